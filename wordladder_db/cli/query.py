"""`wl query`, which is also `wl-query`."""

import sys
from contextlib import nullcontext
from typing import Any

import click

from ..graph import WordGraph
from . import parsing
from .answer import Answerer
from .keyboard import typed_pairs
from .output import note_unknown
from .progress import CLOCK
from .status import FOUND, NOT_FOUND


@click.command(context_settings=parsing.SETTINGS)
@parsing.word_argument("words", nargs=-1, metavar="[START END]")
@parsing.switch("--all")
@click.option(
    "--limit",
    type=click.IntRange(1, sys.maxsize),
    metavar="N",
    help="Like --all, but stop after N.",
)
@parsing.switch("--count")
@click.option("--batch", type=parsing.PATH, metavar="FILE|-", help="Answer each pair in a file.")
@parsing.reading_options
@parsing.options("ladder")
@parsing.json_option
@parsing.db_option
@click.version_option(package_name="wordladder-db")
def query(
    words: tuple[str, ...],
    every: bool,
    limit: int | None,
    count: bool,
    batch: str | None,
    encoding: str | None,
    keys: dict[str, str] | None,
    as_json: bool,
    db: str | None,
    **options: Any,
) -> int:
    """Find the best ladder between two words.

    With no words, it asks for them.

    \b
    Examples:
      wl-query beer wine
      wl-query cold warm --all --no-names
      wl-query cat mouse --moves change,add-drop
    """
    for other in ({"count": count}, {"batch": batch}):
        parsing.refuse_together(**({"all": every} if every else {"limit": limit}), **other)
    if len(words) not in (0, 2) or (words and batch is not None):
        raise click.UsageError("Give two words, or --batch FILE, or nothing to be asked for words.")
    parsing.only_with("--batch", batch, encoding=encoding, keys=keys)
    with WordGraph(db) as graph:
        note_unknown(graph, options.get("avoid", ()))
        answerer = Answerer(
            graph,
            parsing.given(**options),
            every=every or limit is not None,
            limit=limit,
            count=count,
            as_json=as_json,
            clock=CLOCK,
        )
        if words:
            with CLOCK.running():
                return FOUND if answerer.answer(*words) else NOT_FOUND
        if batch is not None:
            with nullcontext() if batch == "-" else CLOCK.running():  # stdin may be waited for
                answerer.answer_file(batch, encoding=encoding, keys=keys)
        else:
            for pair in typed_pairs():
                answerer.answer(*pair)
    return FOUND
