"""`wl publish`."""

import datetime
import os
from typing import Any

import click

from ..errors import OptionError
from ..files import first_bytes, write_output
from ..graph import WordGraph
from ..phrases import counted
from . import parsing
from .output import note

_YEAR = 365
_LARGEST_PAGE = 1 << 30


@click.command()
@click.argument("folder", type=parsing.PATH)
@parsing.calendar_options
@click.option("--title", help="The game's name. Default: as it was, or Word Ladder.")
@parsing.db_option
def publish(
    folder: str,
    puzzles: str | None,
    from_date: datetime.datetime | None,
    title: str | None,
    db: str | None,
    **reading: Any,
) -> None:
    """Write a daily game for any static host.

    It is one file, FOLDER/index.html, which also plays straight from disk. Without --puzzles it
    holds the daily puzzles for a year from today, and any earlier ones that it already had.

    \b
    Examples:
      wl publish site --title "Class 4's Ladder"
      wl publish site --puzzles year.json
    """
    from ..render.published import publication_in, published_page

    parsing.only_with("--puzzles", puzzles, **reading)
    if not os.path.isdir(folder) and (os.path.lexists(folder) or folder.endswith(".html")):
        raise OptionError(f"{folder} is not a folder. Name a folder for the game.")
    path = os.path.join(folder, "index.html")
    old = first_bytes(path, _LARGEST_PAGE)
    earlier = publication_in(old)
    if old and not earlier:
        raise OptionError(
            f"{path} was not written by wl publish, or has been edited since. "
            "Move it, or choose another folder."
        )
    if earlier and earlier.is_own and puzzles is None:
        raise OptionError(
            f"{path} holds your own calendar. Give --puzzles again, or choose another folder."
        )
    title = title or (earlier.title if earlier else "Word Ladder")
    today = datetime.date.today()
    first = from_date.date() if from_date else min(today, earlier.first_day if earlier else today)
    with WordGraph(db) as graph:
        if puzzles is None:
            calendar = graph.calendar(
                from_date=first, days=_YEAR + min(10 * _YEAR, max(0, (today - first).days))
            )
        else:
            calendar = graph.calendar(puzzles, from_date=from_date, report=note, **reading)
        page = published_page(graph, calendar, title, is_own=puzzles is not None)
    os.makedirs(folder, exist_ok=True)
    write_output(path, [page.encode()], filter(None, [puzzles]))
    span = f"{calendar[0].date} to {calendar[-1].date}"
    print(f"Wrote {path}: {counted(len(calendar), 'puzzle')}, {span}.")
    print("After that it replays them, and says so. Open it, or copy it to any static host.")
