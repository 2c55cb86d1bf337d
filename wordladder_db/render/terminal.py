"""A ladder, as a person at a terminal sees it."""

import os
import sys
from collections.abc import Collection, Sequence

from ..graph import WordGraph
from ..model.ladder import Ladder
from ..model.moves import changed_positions
from ..model.words import letters
from .masking import Mask

_MARK, _DIM, _RESET = "\x1b[1;4;32m", "\x1b[2m", "\x1b[0m"


def wants_color() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not plain


def mask_for(graph: WordGraph, *typed: str) -> Mask:
    """A pipe keeps the true words."""
    return Mask(graph, typed) if sys.stdout.isatty() else Mask()


def arrows(
    words: Sequence[str], starred: Collection[str] = (), note: str = "", mask: Mask | None = None
) -> str:
    """`cold → cord`, with each changed letter marked."""
    color, shown = wants_color(), []
    for before, word in zip([words[0], *words], words, strict=False):
        text = mask(word) if mask else word
        marked = changed_positions(before, word) if color and text == word else []
        parts = (f"{_MARK}{c}{_RESET}" if at in marked else c for at, c in enumerate(letters(text)))
        shown.append("".join(parts) + "*" * (word in starred))
    arrow = " → " if (sys.stdout.encoding or "").lower().startswith("utf") else " -> "
    if note:
        note = f"  {_DIM}({note}){_RESET}" if color else f"  ({note})"
    return arrow.join(shown) + note


def kind_of(alternative: Ladder, best: Ladder) -> str:
    """What `WordGraph.alternative` has that the best ladder lacks."""
    is_merely_clean = best.offensive and alternative.rare
    return "with no offensive word" if is_merely_clean else "in everyday words"
