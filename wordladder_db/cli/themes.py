"""`wl themes`."""

import click

from ..graph import WordGraph
from ..render.objects import to_json
from ..render.reports import theme_lines
from . import parsing
from .output import print_lines


@click.command()
@parsing.json_option
@parsing.db_option
def themes(as_json: bool, db: str | None) -> None:
    """List the themes that puzzles and lessons can take, with their words.

    \b
    Example:
      wl themes
    """
    with WordGraph(db) as graph:
        found = graph.themes()
    print_lines(map(to_json, found) if as_json else theme_lines(found))
