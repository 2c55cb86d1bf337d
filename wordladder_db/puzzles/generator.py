"""Choose a varied, repeatable set of puzzles.

Puzzles come as an endless stream that does not know how many are wanted, so asking for more keeps
the earlier ones. Every choice is made by a hash of the seed and the words, never by `random`,
whose sequences may change between Python versions.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice

from ..db.store import Row, Store
from ..errors import OptionError
from ..phrases import Message, counted
from .candidates import Candidate, CandidateFinder
from .puzzle import Puzzle, TooFewPuzzlesError, difficulty
from .request import Request

MAX_PUZZLES = 10_000
_KEPT_CANDIDATES = 64  # candidates kept in memory for each start
_WORK_LIMIT = 25_000_000  # edges to look at for one more puzzle
_PLURAL_PENALTY = 3


def generate(
    store: Store, request: Request, number: int, seed: str, first_day: datetime.date | None
) -> list[Puzzle]:
    if not 1 <= number <= MAX_PUZZLES:
        raise OptionError(Message("{number} must be 1 to {}", f"{MAX_PUZZLES:,}"))
    if first_day and (datetime.date.max - first_day).days < number - 1:
        raise OptionError(
            Message("The series would run past the year 9999; choose an earlier {from_date}")
        )
    finder, found = CandidateFinder(store, request), list[Candidate]()
    for length, pars in request.shapes():
        chooser = _Chooser(store, request, finder, seed, length, pars)
        if found := list(islice(chooser.stream(), number)):
            break
    puzzles = []
    for day, (rows, count) in enumerate(found):
        words = tuple(row.word for row in (rows[::-1] if request.fixed_is_end else rows))
        date = first_day + datetime.timedelta(day) if first_day else None
        level = difficulty(rows, count)
        puzzles.append(
            Puzzle(words[0], words[-1], len(words) - 1, words, count, level, request.moves, date)
        )
    if len(puzzles) < number:
        tally = f"only {counted(len(puzzles), 'such puzzle')}" if puzzles else "no such puzzle"
        stopped = " before the search reached its limit" if finder.work > _WORK_LIMIT else ""
        shortfall = f"Found {tally}{stopped}; {number:,} wanted."
        message = Message("{} To get more, {}.", shortfall, request.loosenings())
        raise TooFewPuzzlesError(message, puzzles)
    return puzzles


def daily(store: Store, day: datetime.date | None) -> Puzzle:
    day = day or datetime.date.today()
    return generate(store, Request(store), 1, day.isoformat(), day)[0]


class _Chooser:
    def __init__(
        self,
        store: Store,
        request: Request,
        finder: CandidateFinder,
        seed: str,
        length: int,
        pars: range,
    ) -> None:
        self._store = store
        self._request = request
        self._finder = finder
        self._seed = blake2b(seed.encode(errors="backslashreplace"), digest_size=16).digest()
        self._length = length
        self._pars = pars
        self._uses: Counter[int] = Counter()
        self._pairs: set[frozenset[int]] = set()
        self._kept: dict[Row, list[Candidate]] = {}
        self._penalties: dict[Row, int] = {}

    def stream(self) -> Iterator[Candidate]:
        """For variety, no word is used more than `most` times until no puzzle is left that way."""
        fixed = self._request.fixed
        pool = filter(
            self._request.allows, self._store.scan(self._store.ids_of_length(self._length))
        )
        starts = [fixed] if fixed else sorted(pool, key=lambda row: self._hash(row.word))
        most = 0
        while starts:
            before = len(self._pairs)
            for start in starts:
                self._store.check_time()
                if self._finder.work > _WORK_LIMIT:
                    return
                if (fixed or self._use_count(start) <= most) and (
                    chosen := self._choose(start, most)
                ):
                    self._finder.work = 0
                    yield chosen
            starts = [start for start in starts if self._kept.get(start) != []]
            if len(self._pairs) == before:
                most += 1 + most // 4

    def _choose(self, start: Row, most: int) -> Candidate | None:
        kept = [c for c in self._kept.get(start, ()) if _pair(c) not in self._pairs]
        # The last one is chosen and then found used, so an empty list means that none is left.
        self._kept[start] = kept = kept or self._unused_candidates(start)
        for candidate in kept:
            rows = candidate.solution
            if self._use_count(rows[-1]) <= most and all(
                self._uses[r.id] <= most for r in rows[1:-1]
            ):
                self._pairs.add(_pair(candidate))
                self._uses.update(row.id for row in rows)
                return candidate
        return None

    def _unused_candidates(self, start: Row) -> list[Candidate]:
        """Some unused candidates. Pars take turns, or the commonest would crowd out the rest."""
        request, by_par = self._request, defaultdict(list)
        for candidate in self._finder.candidates(start, self._pars):
            rows, count = candidate
            if (
                rows[-1].length == self._length
                and (count == 1 or not request.unique)
                and _pair(candidate) not in self._pairs
                and (not request.difficulty or difficulty(rows, count) == request.difficulty)
            ):
                by_par[len(rows)].append((self._hash(start.word, rows[-1].word), candidate))
        turns = (
            (turn, self._hash(start.word, str(par)), candidate)
            for par, drawn in by_par.items()
            for turn, (_, candidate) in enumerate(sorted(drawn)[:_KEPT_CANDIDATES])
        )
        return [candidate for _, _, candidate in sorted(turns)[:_KEPT_CANDIDATES]]

    def _use_count(self, row: Row) -> int:
        """How often a word counts as used. A plural is a dull end, so it starts above zero."""
        if row not in self._penalties:
            plural = self._store.language == "en" and row.word[-1] == "s" and row.word[-2:] != "ss"
            stem = self._store.row(row.word[:-1]) if plural else None
            self._penalties[row] = _PLURAL_PENALTY if stem and stem.is_ordinary else 0
        return self._uses[row.id] + self._penalties[row]

    def _hash(self, *words: str) -> bytes:
        return blake2b(" ".join(words).encode(), key=self._seed, digest_size=16).digest()


def _pair(candidate: Candidate) -> frozenset[int]:
    return frozenset((candidate.solution[0].id, candidate.solution[-1].id))
