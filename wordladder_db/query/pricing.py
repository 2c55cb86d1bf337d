"""The costs other than steps: what each step is charged, and the search for the cheapest."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import pairwise
from operator import ne, sub

from ..db.store import Row
from ..model.words import letters
from ..search.cheapest import cheapest_dag
from ..search.shortest import Dag, Expand

_FREE_ZIPF = 5
_HALVING = 0.3010299956639812  # in Zipf: log10(2)
_OFFENSIVE_RARITY = 1000  # these words are frequent, but never friendly
_TIE_BREAK_SCALE = 1 << 32  # more than any ladder has steps, so that steps only break ties


class Rarity:
    """Each word costs 1 if it is very common, and 1 more each time that its frequency halves."""

    def measure(self, row: Row) -> int:
        if row.is_offensive:
            return _OFFENSIVE_RARITY
        zipf = 0 if row.is_name else row.zipf or 0
        return 1 + max(0, int((_FREE_ZIPF - zipf) / _HALVING))

    def prices(self, _here: int, others: Iterable[int]) -> Iterable[int]:
        return others

    def least_left(self, _row: Row) -> int:
        return 0


class Alphabet:
    """A change costs how far the letter moves in Unicode's order, accents aside; at least 1.

    A great many ladders can tie, since a long move costs what its short parts do. With
    `fewest_steps` a step costs a little more, which leaves only the shortest of them.
    """

    def __init__(self, end: Row, fewest_steps: bool = False) -> None:
        self._end = _places(end)
        self._scale, self._per_step = (_TIE_BREAK_SCALE, 1) if fewest_steps else (1, 0)

    def measure(self, row: Row) -> int:
        """The letters that two words share cancel out of this."""
        return self._scale * sum(_places(row))

    def prices(self, here: int, others: Iterable[int]) -> Iterable[int]:
        least, per_step = self._scale, self._per_step
        return [(abs(here - other) or least) + per_step for other in others]

    def least_left(self, row: Row) -> int:
        """Every letter has yet to reach the end's."""
        places = _places(row)
        distance, changes = sum(map(abs, map(sub, places, self._end))), map(ne, places, self._end)
        return self._scale * distance + self._per_step * sum(changes)


def _places(row: Row) -> Collection[int]:
    if row.word.isascii():
        return row.word.encode()
    import unicodedata

    return [ord(unicodedata.normalize("NFD", letter)[0]) for letter in letters(row.word)]


def total_cost(name: str, ladder: list[Row]) -> int:
    if name == "rarity":  # the ends are not a choice, so they are not charged
        return sum(map(Rarity().measure, ladder[1:-1]))
    cost = Alphabet(ladder[-1])
    return sum(sum(cost.prices(a, [b])) for a, b in pairwise(map(cost.measure, ladder)))


def cheapest(
    cost: Rarity | Alphabet,
    expand: Expand,
    rows: Callable[[Collection[int]], list[Row]],
    start: int,
    end: int,
    limit: int | None,
) -> Dag | None:
    measures: dict[int, int] = {}  # each word is measured once, however many edges it has
    least_left: dict[int, int] = {}

    def priced(frontier: Collection[int]) -> Iterator[Iterable[tuple[int, int]]]:
        lists = list(expand(frontier))
        for row in rows(set(frontier).union(*lists).difference(measures)):
            measures[row.id], least_left[row.id] = cost.measure(row), cost.least_left(row)
        for node, near in zip(frontier, lists, strict=True):
            prices = cost.prices(measures[node], map(measures.__getitem__, near))
            yield zip(near, prices, strict=True)

    return cheapest_dag(priced, least_left.__getitem__, start, end, limit)
