"""`wl draw`."""

from typing import Any

import click

from .. import NoLadder
from ..render.masking import Mask
from ..render.picture import dot_lines, svg_lines
from . import parsing
from .answer import Answerer
from .output import format_for, note_unknown, opened, write_file
from .progress import CLOCK
from .status import FOUND, NOT_FOUND

_SUFFIXES = {".svg": "svg", ".dot": "dot", ".gv": "dot"}


@click.command()
@parsing.word_argument("start")
@parsing.word_argument("end")
@click.option(
    "--format", type=click.Choice(["svg", "dot"]), help="Default: by -o's name, else svg."
)
@parsing.output_option
@parsing.options("ends")
@parsing.db_option
def draw(
    start: str, end: str, format: str | None, output: str | None, db: str | None, **options: Any
) -> int:
    """Draw all the shortest ladders as one picture.

    \b
    Example:
      wl draw cold warm -o ladders.svg
    """
    as_svg = format_for(format, output, _SUFFIXES) == "svg"
    options = parsing.given(**options)
    with opened(db) as graph:
        note_unknown(graph, options.get("avoid", ()))
        if isinstance(answer := graph.solve(start, end, **options), NoLadder):
            Answerer(graph, options, clock=CLOCK).refuse(answer)
            return NOT_FOUND
        diagram = graph.diagram(start, end, **options)
        assert diagram is not None
        clean = graph.alternative(start, end, **options) if answer.offensive else None
        lines = svg_lines if as_svg else dot_lines
        write_file(lines(diagram, Mask(graph, (start, end)), clean), output)
    return FOUND
