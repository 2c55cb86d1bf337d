"""`wl lesson`."""

import sys
from collections.abc import Iterable
from typing import Any

import click

from .. import TooFewLessonsError
from ..render.flags import with_flags
from ..render.lessons import lesson_json, lesson_notes, lesson_text
from . import parsing
from .output import draw_seed, format_for, note, opened, write_file
from .status import FOUND, NOT_FOUND

_SUFFIXES = {".txt": "text", ".json": "json", ".html": "html", ".htm": "html"}


@click.command()
@parsing.number_option
@parsing.options("lesson")
@parsing.seed_option
@click.option(
    "--file", type=parsing.PATH, metavar="LADDERS", help="Print your own ladders instead."
)
@parsing.reading_options
@click.option(
    "--format",
    type=click.Choice(["text", "json", "html"]),
    help="html is a worksheet to print. Default: by -o's name, else text.",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@parsing.title_option
@parsing.output_option
@parsing.db_option
def lesson(
    file: str | None,
    clues: str | None,
    encoding: str | None,
    keys: dict[str, str] | None,
    format: str | None,
    as_json: bool,
    title: str | None,
    output: str | None,
    db: str | None,
    **options: Any,
) -> int:
    """Make teaching ladders, with an instruction and a clue on each rung.

    \b
    Examples:
      wl lesson --theme farm --age 7 -o farm.html
      wl lesson --pattern CVC --steps 6
      wl lesson --words spellings.txt --steps 12
      wl lesson --file mine.txt -o mine.html
    """
    options = parsing.given(**options)
    for name, value in options.items():
        parsing.refuse_together(file=file, **{name: value})
    format = format_for(format, output, _SUFFIXES, as_json)
    if format != "html" and title is not None:
        raise click.UsageError("--title is for worksheets; add --format html, or -o sheet.html.")
    parsing.only_with("--file", file, keys=keys)
    with opened(db) as graph:
        own_clues = (
            None if clues is None else graph.read_clues(clues, encoding=encoding, report=note)
        )
        try:
            if file is not None:
                lessons = graph.lessons_from(
                    file, encoding=encoding, keys=keys, report=note, clues=own_clues
                )
            else:
                options["seed"] = options["seed"] if "seed" in options else draw_seed()
                words = None
                if paths := options.get("words"):
                    words = sorted(graph.read_words(*paths, encoding=encoding, report=note))
                lessons = graph.lessons(**options | {"words": words}, clues=own_clues)
        except TooFewLessonsError as error:
            print(with_flags(error), file=sys.stderr)
            return NOT_FOUND
        language = graph.info().language
    lines: Iterable[str] = lesson_json(lessons) if format == "json" else lesson_text(lessons)
    if format == "html":
        from ..render.worksheet import Sheet, lesson_sheet

        sheet = Sheet(language, title, options | parsing.given(clues=clues))
        lines = [lesson_sheet(lessons, sheet)]
    write_file(lines, output, filter(None, [file, clues, *options.get("words", ())]))
    for message in lesson_notes(lessons):
        note(message)
    return FOUND
