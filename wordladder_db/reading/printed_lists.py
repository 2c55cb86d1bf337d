"""A list as a school prints it: `1. light; night.`, `busy/business`, `accident(ally)`."""

import re
from collections.abc import Iterator, Sequence

from .entries import bare, most

_LABEL = r"^[^\W\d]+ ?\d+[^:]{0,30}:|(?<!\S)\d{1,3}[.)]"  # Week 4:, or 1.
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_ENDINGS = rf"\({_WORD}\)| ?\([-–][^()]*\)"  # accident(ally), equip (-ped, -ment)
_ITEM = rf"({_WORD}(?: ?/ ?{_WORD})*)({_ENDINGS})?( \([^()]*\))?"
_MOST_LINES, _LONGEST_LINE = 400, 2000


def is_printed_list(lines: Sequence[str]) -> bool:
    """Whether its lines hold only words, some of them in ways that no other shape has."""
    if len(lines) > _MOST_LINES or not most(_items, lines):
        return False
    return any(_is_telling(line) for line in lines if _items(line))


def _is_telling(line: str) -> bool:
    items = _items(line)
    is_punctuated = bool(items[1:]) and bool(re.search(rf"(?:{_LABEL}).*[,;]|[,;].*\.$", line))
    has_forms = any("/" in item[1] or item[2] for item in items)
    return has_forms or is_punctuated or len(re.findall(_LABEL, line)) > 1


def _items(line: str) -> list[re.Match[str]]:
    """None, unless the line is all items."""
    if len(line) > _LONGEST_LINE:
        return []
    text = re.sub(_LABEL, ",", bare(line)).rstrip(" .")
    pieces = [piece.strip() for piece in re.split(r"[,;\t](?![^()]*\))|  +", text)]
    found = [re.fullmatch(_ITEM, piece) for piece in pieces if piece]
    return [item for item in found if item] if all(found) else []


def printed_entries(line: str) -> Iterator[str]:
    """What is not understood is given as it stands, to be dropped and reported."""
    items = _items(line)
    for item in items:
        words = [word.strip() for word in item[1].split("/")]
        yield from words
        yield from (words[-1] + ending for ending in re.findall(r"\w+", item[2] or ""))
        yield from filter(None, [(item[3] or "").strip()])
    if not items:
        yield from filter(None, map(str.strip, re.split("[,;\t]", re.sub(_LABEL, ",", bare(line)))))
