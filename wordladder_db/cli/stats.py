"""`wl stats`."""

from collections.abc import Iterable
from typing import Any

import click

from ..graph import WordGraph
from ..render.objects import to_json
from ..render.reports import stats_lines
from ..render.tables import json_lines
from ..render.terminal import mask_for
from . import parsing
from .output import print_lines
from .progress import progress


@click.command()
@click.option("--length", type=int, metavar="N", help="Only the words of N letters.")
@click.option(
    "--list",
    "kind",
    type=click.Choice(["aloof", "cut-words", "bridges"]),
    help="List the words with no neighbour, or the words or edges that hold a component together.",
)
@parsing.moves_option
@parsing.json_option
@parsing.db_option
def stats(kind: str | None, as_json: bool, db: str | None, **options: Any) -> None:
    """Measure the graph: components, hubs, degrees, diameter.

    \b
    Examples:
      wl stats --length 5
      wl stats --length 3 --list aloof
    """
    options = parsing.given(**options)
    with WordGraph(db) as graph:
        mask = mask_for(graph)
        if kind is None:
            with progress() as show:
                found = graph.stats(**options, progress=show)
            print_lines([to_json(found)] if as_json else stats_lines(found, mask))
            return
        rows: Iterable[tuple[str, ...]]
        if kind == "bridges":
            header, rows = ["word", "neighbor"], graph.bridges(**options)
        else:
            words = graph.aloof_words if kind == "aloof" else graph.cut_words
            header, rows = ["word"], zip(words(**options), strict=True)
        print_lines(
            json_lines(header, rows) if as_json else (" ".join(map(mask, row)) for row in rows)
        )
