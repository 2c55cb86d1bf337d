"""`wl chain`."""

from textwrap import wrap
from typing import Any

import click

from ..model.phonics import PROGRAMMES
from . import parsing
from .output import opened, seed_of
from .sheets import LESSON_FORMATS, Delivery, sheet_options
from .status import FOUND


def _stages() -> str:
    blocks = [
        "Each stage includes those above it in its group. The phases follow England's Letters and "
        "Sounds. A grapheme's second sound goes by a word that has it, as in oo:book."
    ]
    for programme in PROGRAMMES:
        lines = (
            line
            for stage, added in programme.items()
            for line in wrap(added, 76, initial_indent=f"{stage:14}", subsequent_indent=" " * 14)
        )
        blocks.append("\n".join(["\b", *lines]))
    return "\n\n".join(blocks)


@click.command(epilog=_stages())
@parsing.number_option
@parsing.options("chain")
@parsing.seed_option
@sheet_options(*LESSON_FORMATS)
def chain(db: str | None, **options: Any) -> int:
    """Make phonics chains, in which one sound changes at each step.

    The worksheet has sound boxes and letter cards for the child, and a script for the teacher.

    \b
    Examples:
      wl chain --taught "s a t p i n"
      wl chain --stage phase-3 --focus sh --number 4 -o chains.html
      wl chain --stage short-vowels --shape CVC --change vowel --steps 3
    """
    delivery = Delivery(options)
    options = parsing.given(**options)
    with opened(db) as graph:
        options["seed"] = seed_of(options)
        delivery.lessons("chain", graph.chains(**options), graph, options["seed"])
    return FOUND
