"""What makes a chain good to teach from, as a cost for each step. Lower is better."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from ..db.teaching import read_ages, sound_neighbors
from ..model.phonics import VOWEL_SOUNDS, Units, difference, shape_of
from ..model.seeds import luck
from ..search.beam import Path
from .chain_request import ChainRequest, has_any

_NOT_EASY, _PLURAL, _TWO_SYLLABLES, _PER_YEAR, _EASY_AGE = 4, 8, 5, 1.2, 5
_SAME_PLACE_TWICE, _SAME_PLACE_THRICE, _NEW_PLACE = 3.5, 30, -2.5
_LONGER_OR_SHORTER, _FEATURED, _USED_BEFORE, _CHANCE = 1, -2, 2.5, 4


class ChainStyle:
    """At least half of a chain's words have one of `featured`, unless that is empty."""

    def __init__(
        self, request: ChainRequest, words: Mapping[int, tuple[Units, int]], featured: set[str]
    ) -> None:
        self._request = request
        self.units = {id_: units for id_, (units, _) in words.items()}
        self.spelled = {row.id: row.word for row in request.store.rows(words)}
        self.featured = {i for i in words if not featured or has_any(self.units[i], featured)}
        self._near = sound_neighbors(request.store, words)
        ages = read_ages(request.store)
        self._prices = {i: self._dullness(i, ease, ages) for i, (_, ease) in words.items()}
        self._said = {i: [unit.sound for unit in units] for i, units in self.units.items()}
        self._steps = cache(self._steps_from)
        self.uses: Counter[int] = Counter()
        self.salt = 0

    def _dullness(self, id_: int, ease: int, ages: Mapping[int, int]) -> float:
        units = self.units[id_]
        is_plural = units[-1].grapheme == "s" and shape_of(units).endswith("CC")
        flaws = _NOT_EASY * (ease < 2) + _PLURAL * is_plural
        flaws += _TWO_SYLLABLES * (shape_of(units).count("V") > 1)
        years = max(0, ages.get(id_, _EASY_AGE) - _EASY_AGE)
        return flaws + _PER_YEAR * years + _FEATURED * (id_ in self.featured)

    def price(self, id_: int) -> float:
        chance = _CHANCE * luck(self.spelled[id_], self.salt)
        return self._prices[id_] + _USED_BEFORE * self.uses[id_] + chance

    def starts(self) -> list[int]:
        return [id_ for id_ in self.featured if self._near[id_]]

    def edges(self, steps: int, path: Path) -> Iterator[tuple[int, float]]:
        self._request.store.check_time()
        may_be_plain = sum(id_ not in self.featured for id_ in path) < (steps + 1) // 2
        places = [self._steps(one)[other] for one, other in pairwise(path)]
        must_vary = len(self._request.places) != 1
        said = [self._said[id_] for id_ in path]  # a listener cannot tell tail from tale
        for id_, place in self._steps(path[-1]).items():
            if not (may_be_plain or id_ in self.featured) or self._said[id_] in said:
                continue
            cost = self.price(id_) + _NEW_PLACE * (place not in places)
            if len(self.units[id_]) != len(self.units[path[-1]]):
                cost += _LONGER_OR_SHORTER
            if must_vary and places[-1:] == [place]:
                cost += _SAME_PLACE_THRICE if places[-2:] == [place] * 2 else _SAME_PLACE_TWICE
            yield id_, cost

    def _steps_from(self, id_: int) -> dict[int, str]:
        """Each next word, and the place of the change. A drill of one place only changes it."""
        old, wanted = self.units[id_], self._request.places
        steps = {other: _place(old, self.units[other]) for other in self._near[id_]}
        return {
            other: place
            for other, place in steps.items()
            if not wanted or (place in wanted and len(self.units[other]) == len(old))
        }


def _place(old: Units, new: Units) -> str:
    at, longer = difference(old, new) or 0, max(old, new, key=len)
    if longer[at].sound in VOWEL_SOUNDS:
        return "vowel"
    return "first" if at == 0 else "last" if at == len(longer) - 1 else "inside"
