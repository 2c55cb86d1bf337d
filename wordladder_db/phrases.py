"""Small pieces of English that messages share."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 step`, `1,200 steps`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "or") -> str:
    """`a`, `a or b`, `a, b or c`."""
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final


def printable(text: str, width: int = 80) -> str:
    """Someone's text made safe for one line of a terminal: escaped, and cut to `width`."""
    if len(text) > width:
        text = text[: width - 3] + "..."
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
