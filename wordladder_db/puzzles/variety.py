"""What a set of puzzles has used so far, and the seeded order in which it chooses.

Every choice is made by a hash of the seed and the words, never by `random`, whose sequences may
change between Python versions.
"""

from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b

from ..db.store import Row, Store
from .candidates import Candidate

_RUN = 4  # words in a row that make two solutions feel alike
_PLURAL_PENALTY = 3


class Shuffler:
    """Call it with some words, for their place in the seed's order."""

    def __init__(self, seed: str) -> None:
        self._key = blake2b(seed.encode(errors="backslashreplace"), digest_size=16).digest()

    def __call__(self, *words: str) -> bytes:
        return blake2b(" ".join(words).encode(), key=self._key, digest_size=16).digest()


def is_plural(store: Store, row: Row) -> bool:
    """Or a verb with an s: either way, an ordinary English word with an ending stuck on."""
    if store.language != "en" or row.word[-1] != "s" or row.word[-2:] == "ss":
        return False
    stem = store.row(row.word[:-1])
    return bool(stem and stem.is_ordinary)


class Usage:
    """While `bars_runs` holds, a solution may not share a run of words with an earlier one."""

    def __init__(self, store: Store) -> None:
        self.bars_runs = False
        self.pairs: set[frozenset[int]] = set()
        self._store = store
        self._uses: Counter[int] = Counter()
        self._runs: set[tuple[int, ...]] = set()
        self._penalties: dict[Row, int] = {}

    def add(self, candidate: Candidate) -> None:
        self.pairs.add(candidate.pair)
        self._uses.update(row.id for row in candidate.solution)
        self._runs.update(_runs(candidate))

    def is_new(self, candidate: Candidate) -> bool:
        repeats_a_run = self.bars_runs and not self._runs.isdisjoint(_runs(candidate))
        return candidate.pair not in self.pairs and not repeats_a_run

    def as_end(self, row: Row) -> int:
        """How often a word counts as used. A plural is a dull end, so it starts above zero."""
        if row not in self._penalties:
            self._penalties[row] = _PLURAL_PENALTY if is_plural(self._store, row) else 0
        return self._uses[row.id] + self._penalties[row]

    def between_ends(self, candidate: Candidate) -> int:
        return max((self._uses[row.id] for row in candidate.solution[1:-1]), default=0)


def _runs(candidate: Candidate) -> Iterator[tuple[int, ...]]:
    ids = tuple(row.id for row in candidate.solution)
    runs = (ids[at : at + _RUN] for at in range(len(ids) - _RUN + 1))
    return (min(run, run[::-1]) for run in runs)
