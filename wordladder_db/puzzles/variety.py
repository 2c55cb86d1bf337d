"""What a set of puzzles has used so far."""

from collections import Counter
from collections.abc import Iterator

from ..db.store import Row, Store
from ..db.teaching import is_plural
from .candidates import Candidate

_RUN = 4  # words in a row that make two solutions feel alike
_PLURAL_PENALTY = 3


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
