"""`wl book`."""

import sys
from typing import Any

import click

from ..errors import OptionError
from ..extras import extra
from ..files import write_output
from ..model.options import DIFFICULTIES
from ..printing.book import FEWEST_PAGES, Book, book_data, puzzles_for
from ..printing.kinds import KINDS
from ..printing.typesetting import TEMPLATE, typeset
from . import parsing
from .output import note, opened
from .sheets import order_from, prepare
from .status import FOUND

_USUAL_NUMBER = 100


def _print_template(context: click.Context, _option: click.Parameter, is_asked: bool) -> None:
    if is_asked:
        sys.stdout.buffer.write(TEMPLATE.read_bytes())
        context.exit()


@click.command()
@click.option("-o", "--output", type=parsing.PATH, required=True, help="The PDF to write.")
@click.option("--number", "-n", type=int, metavar="N", help="How many puzzles. Default: 100.")
@parsing.options("book")
@parsing.options("book_puzzles")
@parsing.options("puzzle", "unique", "everyday", "theme", "age", "exclude", "used", "clues")
@parsing.seed_option
@parsing.file_option("Print your own puzzles instead.")
@parsing.reading_options
@click.option(
    "--font", type=parsing.PATH, multiple=True, help="More fonts, for letters that ours lack."
)
@click.option(
    "--template", type=parsing.PATH, metavar="FILE", help="Your own copy of the template."
)
@click.option(
    "--print-template",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_template,
    help="Print the Typst template, to copy and change.",
)
@parsing.db_option
def book(
    output: str, font: tuple[str, ...], template: str | None, db: str | None, **flags: Any
) -> int:
    """Make a puzzle book, as a PDF that is ready for the printer.

    It needs the extra: pip install 'wordladder-db[book]'.

    \b
    Examples:
      wl book -o book.pdf --title "Rungs and Riddles" --seed first
      wl book -o book.pdf --file puzzles.csv --trim a5
    """
    if not output.lower().endswith(".pdf"):
        raise OptionError(f"A book is a PDF; end the name {output} in .pdf.")
    extra("typst", "book")
    kind = KINDS["puzzle"]
    order = order_from(kind, flags, "book")
    design = Book(**order.page)
    order.page["rungs"] = design.rungs
    if order.file is None:
        usual: dict[str, Any] = {"number": _USUAL_NUMBER, "captioned": True}
        if order.options.keys().isdisjoint({"steps", "theme"}):
            usual["difficulty"] = DIFFICULTIES
        order.options = usual | order.options
        design.check_number(order.options["number"])
    with opened(db) as graph:
        inputs = prepare(kind, graph, order)
        puzzles = puzzles_for(graph, order)
        design.check_number(len(puzzles))
        if order.file is None:
            puzzles.sort(key=lambda puzzle: (not puzzle.caption, puzzle.par))
        notes = list(kind.notes(graph, order, puzzles))
        pdf, pages = typeset(book_data(graph, puzzles, design), template, font)
    design.check_pages(pages, len(puzzles))
    write_output(output, [pdf], [*inputs, *filter(None, [template])])
    print(f"Wrote {output}: {pages} pages" if pages else f"Wrote {output}", file=sys.stderr)
    for message in notes:
        note(message)
    if 0 < pages < FEWEST_PAGES:
        note(f"most printers need {FEWEST_PAGES} pages or more. Add more puzzles.")
    return FOUND
