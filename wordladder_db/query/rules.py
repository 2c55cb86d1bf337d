"""The options of a ladder question, checked against each other and against the database."""

import math
from collections.abc import Iterable

from ..db.store import Row, Store
from ..errors import OptionError
from ..model.moves import CHANGE
from ..phrases import listed, printable
from .costs import COSTS


class Rules:
    """Which moves a ladder may make, which words it may use, and how it is measured."""

    def __init__(
        self,
        store: Store,
        *,
        moves: str | Iterable[str] = CHANGE,
        cost: str = "steps",
        avoid: str | Iterable[str] = (),
        via: str | Iterable[str] = (),
        no_names: bool = False,
        min_zipf: float | None = None,
        unlisted: bool = False,
        max_steps: int | None = None,
    ) -> None:
        self.moves = store.built_moves(moves)
        self.cost = cost
        self.avoid = frozenset(word_list(store, avoid))
        self.via = word_list(store, via)
        self.no_names = no_names
        self.min_zipf = min_zipf
        self.unlisted = unlisted
        self.max_steps = max_steps
        self._check(store)

    def _check(self, store: Store) -> None:
        if self.cost not in COSTS:
            raise OptionError(f"{self.cost!r} is not a cost; choose {listed(COSTS)}")
        if self.cost == "alphabet" and self.moves != (CHANGE,):
            raise OptionError("--cost alphabet prices only the change move; drop --moves")
        if self.cost == "rarity":
            need_frequencies(store, "--cost rarity")
        check_min_zipf(store, self.min_zipf)
        if self.max_steps is not None and self.max_steps < 0:
            raise OptionError("--max-steps cannot be negative")
        if self.via and self.max_steps is not None and self.cost != "steps":
            raise OptionError("--via, --cost and --max-steps do not combine; drop one")
        if both := self.avoid.intersection(self.via):
            raise OptionError(f"{printable(min(both))} is in both --avoid and --via; drop one")

    @property
    def filters_words(self) -> bool:
        return bool(self.avoid) or self.no_names or self.min_zipf is not None

    def objection(self, row: Row) -> str | None:
        """Why a word may not stand between the ends; None when it may."""
        if row.word in self.avoid:
            return "is to be avoided"
        if self.no_names and row.is_name:
            return "is a name"
        if self.min_zipf is not None and (row.zipf or 0) < self.min_zipf:
            return "is too rare"
        return None


def word_list(store: Store, words: str | Iterable[str]) -> tuple[str, ...]:
    """Normalized words from a string or from several; commas and spaces split each."""
    text = words if isinstance(words, str) else " ".join(words)
    return tuple(store.normalize(text).replace(",", " ").split()) if text else ()


def check_min_zipf(store: Store, min_zipf: float | None) -> None:
    if min_zipf is not None and not math.isfinite(min_zipf):
        raise OptionError("--min-zipf must be a number; about 3 is rare and 5 is everyday")
    if min_zipf is not None and min_zipf > 0:
        need_frequencies(store, "--min-zipf")


def need_frequencies(store: Store, option: str) -> None:
    if not store.has_frequencies:
        raise OptionError(
            f"{option} needs word frequencies, and {store.path} has none. "
            "Build it again with --language CODE, or from a list with counts."
        )
