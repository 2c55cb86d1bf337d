"""`wl spelling`."""

from typing import Any

import click

from . import parsing
from .output import note, opened, seed_of
from .sheets import LESSON_FORMATS, Delivery, sheet_options
from .status import FOUND


@click.command()
@click.argument("file", type=parsing.PATH)
@parsing.options("spelling")
@parsing.seed_option
@parsing.encoding_option
@click.option("--word-bank", is_flag=True, help="List the words to write on the worksheet.")
@sheet_options(*LESSON_FORMATS)
def spelling(
    file: str,
    age: int | None,
    clues: str | None,
    encoding: str | None,
    word_bank: bool,
    db: str | None,
    **options: Any,
) -> int:
    """Make short ladders that take in every word of a spelling list.

    FILE has a word on each line, with any clue of your own after it. Give - to read stdin.

    \b
    Examples:
      wl spelling week3.txt -o week3.html
      echo "nation, station, motion" | wl spelling - --age 8
    """
    delivery = Delivery(options)
    if word_bank and delivery.format != "html":
        raise click.UsageError("--word-bank is for worksheets; add -o sheet.html.")
    with opened(db) as graph:
        words = graph.read_spellings(file, encoding=encoding, report=note)
        own = {} if clues is None else graph.read_clues(clues, encoding=encoding, report=note)
        seed = seed_of(options)
        lessons = graph.spelling_lessons(words, seed=seed, age=age, clues=words | own)
        delivery.piped = words if file == "-" else ()
        delivery.lessons("spelling", lessons, graph, seed, [file, clues], has_bank=word_bank)
    return FOUND
