"""Pack each large component of one word length, as `db/packed.py` reads it."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..analysis.arrays import Ints
from ..db import packed
from .edges import Groups


def packed_rows(
    ids: range,
    words: Sequence[str],
    components: Ints,
    zipfs: Sequence[float],
    marks: Sequence[Sequence[int]],
    groups: Groups,
) -> Iterator[tuple[object, ...]]:
    """`zipfs` has NaN for none, and `marks` a column for each of `packed.MARKS`."""
    names, sizes = np.unique(components, return_counts=True)
    large = names[(sizes >= packed.FEWEST_WORDS) & (sizes <= packed.MOST_WORDS)]
    if not len(large):
        return
    bits = sum(np.array(column, np.uint8) << bit for bit, column in enumerate(marks))
    frequencies = np.array(zipfs, "<f8")
    of_member = components[groups.members - ids.start]
    of_group = of_member[np.cumsum(groups.sizes) - 1]
    for component in large.tolist():
        own = Groups(groups.members[of_member == component], groups.sizes[of_group == component])
        if 2 * own.pairs > packed.MOST_EDGES:
            continue
        at = np.flatnonzero(components == component)
        members, edges = at + ids.start, np.concatenate(list(own.edges()))
        arrays = [
            members.astype("<u4").tobytes(),
            frequencies[at].tobytes(),
            np.asarray(bits)[at].tobytes(),
            np.bincount(np.searchsorted(members, edges >> 32)).astype("<u2").tobytes(),
            np.searchsorted(members, edges & 0xFFFFFFFF).astype("<u2").tobytes(),
        ]
        text = " ".join([words[place] for place in at.tolist()])
        yield component, text, *arrays, packed.checksum(text, *arrays)
