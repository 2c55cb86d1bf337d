"""`wl info`."""

import click

from ..graph import WordGraph
from ..render.objects import to_json
from ..render.reports import info_lines
from . import parsing
from .output import print_lines


@click.command()
@parsing.json_option
@parsing.db_option
def info(as_json: bool, db: str | None) -> None:
    """Show which database is in use, its sources and its counts.

    \b
    Example:
      wl info --json
    """
    with WordGraph(db) as graph:
        found = graph.info()
    print_lines([to_json(found)] if as_json else info_lines(found))
