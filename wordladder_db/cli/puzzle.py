"""`wl puzzle`."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any

import click

from .. import Puzzle, TooFewPuzzlesError
from ..graph import WordGraph
from ..model.options import RUNGS
from ..phrases import Message, printable, updating
from ..render.flags import with_flags
from ..render.puzzles import puzzle_csv, puzzle_json, puzzle_text
from . import parsing
from .output import draw_seed, format_for, note, opened, write_file
from .status import FOUND, NOT_FOUND

_SUFFIXES = {".txt": "text", ".json": "json", ".csv": "csv", ".html": "html", ".htm": "html"}
_WRITERS = {"text": puzzle_text, "json": puzzle_json, "csv": puzzle_csv}


@click.command()
@parsing.number_option
@parsing.options("puzzle")
@parsing.seed_option
@click.option(
    "--file",
    type=parsing.PATH,
    metavar="PAIRS",
    help="Make a puzzle of each pair in this file.",
)
@parsing.reading_options
@click.option("--partial", is_flag=True, help="If there are too few, print those that were found.")
@parsing.from_date_option
@click.option(
    "--format",
    type=click.Choice([*_WRITERS, "html"]),
    help="html is a worksheet to print. Default: by -o's name, else text.",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@parsing.title_option
@click.option(
    "--rungs",
    type=click.Choice(RUNGS),
    help="What helps on a worksheet's rungs. Default: clues, or marks where there is no clue.",
)
@parsing.output_option
@parsing.db_option
def puzzle(
    seed: str | None,
    exclude: tuple[str, ...],
    file: str | None,
    clues: str | None,
    encoding: str | None,
    keys: dict[str, str] | None,
    partial: bool,
    format: str | None,
    as_json: bool,
    title: str | None,
    rungs: str | None,
    output: str | None,
    db: str | None,
    **options: Any,
) -> int:
    """Make puzzles, as text, JSON, CSV or a worksheet.

    \b
    Examples:
      wl puzzle
      wl puzzle --number 12 --difficulty easy --seed class4 -o sheet.html
      wl puzzle --theme farm --age 7
      wl puzzle --start head --end tail
      wl puzzle --number 365 --steps 5 --unique --from-date 2027-01-01 -o year.json
    """
    format = format_for(format, output, _SUFFIXES, as_json)
    if format != "html" and (title is not None or rungs):
        raise click.UsageError("--title and --rungs are for worksheets; add --format html.")
    for name, value in {"number": options["number"], "seed": seed}.items():
        parsing.refuse_together(file=file, **{name: value})
    parsing.only_with("--file", file, keys=keys)
    wants_clues = format == "html" and rungs in (None, "clues")
    day = options["from_date"] and options["from_date"].date()
    recipe = parsing.given(
        **options | {"from_date": day}, exclude=exclude, clues=clues, rungs=rungs
    )
    with opened(db) as graph:
        options["exclude"] = (
            graph.read_words(*exclude, encoding=encoding, report=note) if exclude else None
        )
        options = parsing.given(
            **options,
            clues=None
            if clues is None
            else graph.read_clues(clues, encoding=encoding, report=note),
        )
        if "start" in options and "end" in options:  # there is nothing to choose
            seed = None
        elif file is None and seed is None:
            seed = draw_seed()
        options["clued"], shortfall = wants_clues, None
        try:
            if file is None:
                puzzles = graph.puzzles(seed=seed or "", **options)
            else:
                puzzles = graph.puzzles_from(
                    file, encoding=encoding, keys=keys, report=note, **options
                )
        except TooFewPuzzlesError as error:
            shortfall, puzzles = error, error.puzzles if partial else []
        if puzzles:
            if format == "html":
                from ..render.worksheet import Sheet, puzzle_sheet

                recipe |= parsing.given(seed=seed or None)
                sheet = Sheet(graph.info().language, title, recipe)
                lines: Iterable[str] = [puzzle_sheet(puzzles, sheet, rungs or "clues")]
            else:
                lines = _WRITERS[format](puzzles)
            write_file(lines, output, [*exclude, *filter(None, [file, clues])])
            for message in _notes(graph, puzzles if wants_clues else []):
                note(message)
    if shortfall:
        print(with_flags(shortfall), file=sys.stderr)
        if shortfall.puzzles and not partial:
            print("--partial prints those that were found.", file=sys.stderr)
    return NOT_FOUND if shortfall else FOUND


def _notes(graph: WordGraph, on_sheet: list[Puzzle]) -> Iterator[str]:
    info = graph.info()
    if not info.words_with_zipf:
        yield Message(
            "with no word frequencies, rare words may appear. {} adds them.",
            updating(graph.path, "language"),
        )
    if not info.marks_offensive:
        yield "this database marks no words as offensive, so read the puzzles before use."
    rungs = (pair for p in on_sheet for pair in zip(p.solution[1:], p.clues, strict=False))
    if unclued := list(dict.fromkeys(word for word, clue in rungs if not clue)):
        words = printable(", ".join(unclued), 60)
        yield f"there is no clue for {words}, so those rungs have marks. Give --clues FILE."
    if unclued and not info.clues and info.language in (None, "en"):
        yield Message("{} would add our own clues.", updating(graph.path, "language", "en"))
