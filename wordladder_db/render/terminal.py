"""A ladder, as a person at a terminal sees it."""

import os
import sys
from collections.abc import Collection, Sequence

from ..model.moves import changed_positions
from ..model.words import letters

_MARK, _DIM, _RESET = "\x1b[1;4;32m", "\x1b[2m", "\x1b[0m"


def wants_color() -> bool:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not plain


def arrows(words: Sequence[str], names: Collection[str] = (), note: str = "") -> str:
    """`cold → cord`, with each changed letter marked and a star after each name."""
    color, shown = wants_color(), []
    for before, word in zip([words[0], *words], words, strict=False):
        marked = changed_positions(before, word) if color else []
        parts = (f"{_MARK}{c}{_RESET}" if at in marked else c for at, c in enumerate(letters(word)))
        shown.append("".join(parts) + "*" * (word in names))
    arrow = " → " if (sys.stdout.encoding or "").lower().startswith("utf") else " -> "
    if note:
        note = f"  {_DIM}({note}){_RESET}" if color else f"  ({note})"
    return arrow.join(shown) + note
