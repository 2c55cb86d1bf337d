"""The way round the other readers, for a file that is nothing but pairs of plain words.

Importing them takes longer than solving hundreds of pairs. A test holds the two ways to one result.
"""

import os

from ..db.locate import PathName
from .headings import in_ladder, in_word_list

_LARGEST = 1 << 22  # bytes
_MAY_BE_HEADER = 30  # lines


def plain_pairs(path: PathName) -> list[list[str]] | None:
    """None unless each line is two small words of one length, and none could be a header."""
    try:
        if path == "-" or not os.path.isfile(path) or os.path.getsize(path) > _LARGEST:
            return None
        with open(path, encoding="utf-8") as file:
            text = file.read()
    except (OSError, ValueError):
        return None
    letters = text.replace(" ", "").replace("\n", "")
    pairs = [line.split(" ") for line in text.splitlines()]
    if not (letters.isalpha() and letters.islower() and pairs[_MAY_BE_HEADER:]):
        return None
    if not all(len(pair) == 2 and len(pair[0]) == len(pair[1]) > 0 for pair in pairs):
        return None
    has_headings = (
        all(in_ladder(w) or in_word_list(w) for w in pair) for pair in pairs[:_MAY_BE_HEADER]
    )
    return None if any(has_headings) else pairs
