"""`wl hint`."""

import sys
from typing import Any

import click

from .. import NoLadder
from ..graph import WordGraph
from ..render.objects import to_json
from . import parsing
from .answer import Answerer
from .output import note_unknown
from .status import FOUND, NOT_FOUND


@click.command()
@parsing.word_argument("word")
@parsing.word_argument("end")
@click.option(
    "--level",
    type=click.IntRange(1, 3),
    default=1,
    metavar="1|2|3",
    help="1: the steps left (the default). 2: which letter to change. 3: the next word.",
)
@parsing.options("ends")
@parsing.json_option
@parsing.db_option
def hint(word: str, end: str, level: int, as_json: bool, db: str | None, **options: Any) -> int:
    """Give a hint from where you stand, and spoil no more than asked.

    \b
    Example:
      wl hint cord warm --level 2
    """
    options = parsing.given(**options)
    with WordGraph(db) as graph:
        note_unknown(graph, options.get("avoid", ()))
        if isinstance(answer := graph.solution(word, end, **options), NoLadder):
            Answerer(graph, options, as_json=as_json).refuse(answer)
            return NOT_FOUND
        found = graph.hint(word, end, level=level, **options)
    assert found is not None
    print(to_json(found) if as_json else found.message)
    if found.steps and level < 3 and not as_json and sys.stdout.isatty():
        print(f"For more, add --level {level + 1}.", file=sys.stderr)
    return FOUND
