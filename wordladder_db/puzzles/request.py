"""What kind of puzzle is wanted, checked against the database."""

import re
from collections.abc import Iterable

from ..db.store import Row, Store
from ..errors import OptionError
from ..model.choices import DIFFICULTIES
from ..model.moves import ADD_DROP
from ..phrases import Alternatives, Message, listed
from ..query.rules import check_min_zipf, word_list

DEFAULT_MIN_ZIPF = 3.5
_PREFERRED_LENGTHS = (4, 5, 3, 6, 2)


class Request:
    def __init__(
        self,
        store: Store,
        *,
        length: int | None = None,
        steps: int | tuple[int, int] | str | None = None,
        difficulty: str | None = None,
        unique: bool = False,
        start: str | None = None,
        end: str | None = None,
        min_zipf: float | None = None,
        exclude: str | Iterable[str] = (),
        moves: str | Iterable[str] = "change",
    ) -> None:
        check_min_zipf(store, min_zipf)
        if start is not None and end is not None:
            raise OptionError(Message("{start} and {end} do not combine; drop one"))
        if difficulty not in (None, *DIFFICULTIES):
            raise OptionError(f"{difficulty!r} is not a difficulty; choose {listed(DIFFICULTIES)}")
        self.length = length
        self.steps = None if steps is None else _pars(steps)
        self.difficulty = difficulty
        self.unique = unique
        fixed = end if start is None else start
        self.fixed = None if fixed is None else store.find(fixed)
        self.fixed_is_end = end is not None
        default = DEFAULT_MIN_ZIPF if store.has_frequencies else 0
        self.min_zipf = default if min_zipf is None else min_zipf
        self.excluded = frozenset(word_list(store, exclude))
        self.moves = store.built_moves(moves)
        self._store = store
        self._check()

    def _check(self) -> None:
        if self.length is not None:
            self._store.id_ranges(self.length)
        if fixed := self.fixed:
            if fixed.is_offensive or fixed.word in self.excluded:
                raise OptionError(f"{fixed.word} is offensive or excluded; choose another word")
            if self.length not in (None, fixed.length) and ADD_DROP not in self.moves:
                raise OptionError(
                    Message("{} does not have {} letters; drop {length}", fixed.word, self.length)
                )

    def allows(self, row: Row) -> bool:
        """Whether a puzzle may show this word."""
        common = (row.zipf or 0) >= self.min_zipf
        return bool(row.is_ordinary) and common and row.word not in self.excluded

    def shapes(self) -> list[tuple[int, range]]:
        """Word lengths and pars to try in turn, since defaults cannot suit every word list."""
        if self.length is not None:
            lengths = [self.length]
        elif self.fixed:
            lengths = [self.fixed.length]
        else:
            present = list(self._store.id_ranges())
            lengths = [n for n in dict.fromkeys([*_PREFERRED_LENGTHS, *present]) if n in present]
        if self.steps:
            pars = [self.steps]
        else:
            pars = [range(3, 9) if self.difficulty else range(4, 7), range(2, 4)]
        return [(length, par) for par in pars for length in lengths[: len(_PREFERRED_LENGTHS)]]

    def loosenings(self) -> Alternatives:
        advice = {
            Message("widen {steps}"): True,
            Message("drop {unique}"): self.unique,
            Message("drop {difficulty}"): self.difficulty,
            Message("lower {min_zipf} from {}", f"{self.min_zipf:g}"): self.min_zipf > 0,
            Message("shorten {exclude}"): self.excluded,
            Message("choose another word" if self.fixed else "try another {length}"): True,
        }
        return Alternatives(fix for fix, applies in advice.items() if applies)


def _pars(steps: int | tuple[int, int] | str) -> range:
    text = "-".join(map(str, steps)) if isinstance(steps, tuple | list) else str(steps)
    found = re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:-|–|\.\.)\s*(\d{1,9})\s*)?", text)
    pars = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not pars or not pars.start:
        raise OptionError(Message("{steps} takes a number from 1 up, or a range such as 4-6"))
    return pars
