"""Find every pair of words one move apart, and the components, without comparing pairs.

Words of one length are rows of a matrix of letter codes. Words that agree once a position is
blanked form a group, and every two members of a group are an edge. Groups take little room and
their sizes give the number of edges, so edges are spelled out only as they are written.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..analysis.arrays import Ints, lowest_reachable
from ..model.words import letters

_BLOCK_ROWS = 100_000
_FIRST_COMPOUND = 0x110000  # past Unicode: codes for letters of several characters


class Alphabet:
    """Gives each letter one code, the same for words of every length."""

    def __init__(self) -> None:
        self._codes: dict[str, int] = {}

    @property
    def letters(self) -> list[str]:
        return sorted(self._codes)

    def matrix(self, words: Sequence[str], length: int) -> Ints:
        text = "".join(words)
        if len(text) == len(words) * length:
            codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)
            seen = np.zeros(int(codes.max()) + 1, bool)
            seen[codes] = True
            self._codes.update((chr(code), code) for code in np.flatnonzero(seen).tolist())
        else:
            codes = np.fromiter(map(self._code, letters(text)), np.uint32)
        return codes.astype(np.min_scalar_type(codes.max())).reshape(-1, length)

    def _code(self, letter: str) -> int:
        new = ord(letter) if len(letter) == 1 else _FIRST_COMPOUND + len(self._codes)
        return self._codes.setdefault(letter, new)


@dataclass
class Groups:
    """Sets of word ids, end to end in `members`. No two sets share a pair."""

    members: Ints
    sizes: Ints

    @classmethod
    def joined(cls, parts: Sequence["Groups"]) -> "Groups":
        nothing = np.empty(0, np.int32)
        return cls(
            np.concatenate([nothing, *(part.members for part in parts)]),
            np.concatenate([nothing, *(part.sizes for part in parts)]),
        )

    @property
    def pairs(self) -> int:
        sizes = self.sizes.astype(np.int64)
        return int((sizes * (sizes - 1) // 2).sum())

    def starts(self) -> Ints:
        """For each member, where its group starts."""
        return np.repeat(np.cumsum(self.sizes, dtype=np.int32) - self.sizes, self.sizes)

    def edges(self) -> Iterator[Ints]:
        """Every pair in both directions, as `source << 32 | target`, in order, in blocks."""
        order = np.argsort(self.members, kind="stable")
        sources, starts = self.members[order], self.starts()[order]
        sizes = np.repeat(self.sizes, self.sizes)[order]
        rows = np.cumsum(sizes, dtype=np.int64)
        low = 0
        while low < len(sources):
            last = min(int(np.searchsorted(rows, rows[low] + _BLOCK_ROWS)), len(sources) - 1)
            high = int(np.searchsorted(sources, sources[last], "right"))
            counts = sizes[low:high]
            source = np.repeat(sources[low:high], counts).astype(np.int64)
            offsets = np.repeat(starts[low:high] - (np.cumsum(counts) - counts), counts)
            target = self.members[offsets + np.arange(len(source))]
            yield np.sort((source << 32 | target)[source != target])
            low = high


def change_groups(matrix: Ints, first_id: int) -> Groups:
    """Words share a group when they share what comes before a position and what comes after."""
    count, length = matrix.shape
    before, after = _Prefixes(matrix), _Prefixes(matrix[:, ::-1])
    parts = []
    for at in range(length):
        prefix, suffix = before.classes(at), after.classes(length - 1 - at)
        rows = np.flatnonzero((prefix >= 0) & (suffix >= 0))
        parts.append(_equal(prefix[rows] * count + suffix[rows], rows + first_id))
    return Groups.joined(parts)


class _Prefixes:
    """In sorted order, the rows that begin alike stand together."""

    def __init__(self, matrix: Ints) -> None:
        self._order = np.lexsort(matrix.T[::-1])
        rows = matrix[self._order]
        self._shared = (rows[1:] != rows[:-1]).argmax(axis=1)  # letters, with the row above

    def classes(self, letters: int) -> Ints:
        """For each row, a number for its first few letters; -1 if no other row has them."""
        opens = np.concatenate([[True], self._shared < letters, [True]])
        classes = np.empty(len(self._order), np.int64)
        classes[self._order] = np.where(opens[:-1] & opens[1:], -1, np.cumsum(opens[:-1]) - 1)
        return classes


def anagram_groups(matrix: Ints, first_id: int) -> Groups:
    return _equal(_keys(np.sort(matrix, axis=1)), np.arange(len(matrix)) + first_id)


def add_drop_groups(shorter: Ints, longer: Ints, longer_first_id: int) -> Groups:
    """A group of two for each pair. The shorter words' ids end where the longer words' begin."""
    keys = _keys(shorter)
    order = np.argsort(keys)
    keys = keys[order]
    parts = []
    for at in range(longer.shape[1]):
        dropped = _keys(np.delete(longer, at, axis=1))
        places = np.minimum(np.searchsorted(keys, dropped), len(keys) - 1)
        found = keys[places] == dropped
        if at:  # dropping either of a doubled letter gives the same word
            found &= longer[:, at] != longer[:, at - 1]
        rows = np.flatnonzero(found)
        ids = np.stack([order[places[rows]] - len(shorter), rows], axis=1) + longer_first_id
        parts.append(Groups(ids.ravel().astype(np.int32), np.full(len(rows), 2, np.int32)))
    return Groups.joined(parts)


def _keys(matrix: Ints) -> Ints:
    """Each row as one value that can be sorted and compared."""
    return np.ascontiguousarray(matrix, np.uint32).view(f"S{4 * matrix.shape[1]}").ravel()


def _equal(keys: Ints, ids: Ints) -> Groups:
    """The groups of two or more ids with equal keys."""
    order = np.argsort(keys)
    keys = keys[order]
    sizes = np.diff(np.flatnonzero(np.concatenate([[True], keys[1:] != keys[:-1], [True]])))
    members = ids[order][np.repeat(sizes > 1, sizes)] if len(ids) else ids
    return Groups(members.astype(np.int32), sizes[sizes > 1].astype(np.int32))


def components(groups: Groups, ids: range) -> Ints:
    """For each id, the lowest id that it can reach."""
    members = groups.members - ids.start
    return lowest_reachable(len(ids), members, members[groups.starts()]) + ids.start
