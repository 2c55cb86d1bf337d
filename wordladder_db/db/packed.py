"""A large component as one row of packed arrays, which is far quicker to load than its own rows.

It is only an index: `words` and `edges` are the truth, and any change to them empties `packed`.
Every number is little-endian. `schema.sql` says what each column holds.
"""

import sys
from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, repeat
from zlib import crc32

from . import schema

FEWEST_WORDS, MOST_WORDS, MOST_EDGES = 100, 25_000, 900_000  # the last two fit the caches
MARKS = ("is_name", "is_offensive", "is_ordinary", "is_common")  # from the lowest bit

_BITS = [bytes(value >> bit & 1 for value in range(256)) for bit in range(len(MARKS))]


def checksum(words: str, *arrays: bytes) -> int:
    return crc32(b"".join([words.encode(), *arrays]))


def unpacked(
    path: str, length: int, component: int, words: str, *rest: bytes
) -> tuple[list[Iterable[object]], dict[int, tuple[int, ...]]]:
    """The columns of its words, in the order of a `Row`, and each word's neighbours."""
    try:
        *arrays, stated = rest
        if checksum(words, *arrays) != stated:  # type: ignore[comparison-overlap]
            raise ValueError
        ids, zipfs, marks, degrees, places = map(_numbers, "IdBHH", arrays)
    except (ValueError, TypeError, AttributeError):
        raise schema.damaged(path, "a packed component is garbled") from None
    # Each id is one object, however often it is a neighbour, so that sets match it by identity.
    neighbors = tuple([ids[place] for place in places])
    lists = [neighbors[low:high] for low, high in pairwise(accumulate(degrees, initial=0))]
    columns: list[Iterable[object]] = [
        ids,
        words.split(" "),
        repeat(length, len(ids)),
        repeat(component, len(ids)),
        [zipf if zipf == zipf else None for zipf in zipfs],
        *map(bytes(marks).translate, _BITS),
    ]
    return columns, dict(zip(ids, lists, strict=True))


def _numbers(code: str, data: bytes) -> Sequence[int]:
    numbers = array(code, data)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers.tolist()
