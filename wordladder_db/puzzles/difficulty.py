"""How hard a puzzle is, by the measure that docs/puzzles.md explains."""

from collections.abc import Sequence
from itertools import zip_longest

from ..db.store import Row
from ..model.words import letters


def difficulty(solution: Sequence[Row], count: int) -> str:
    ends = map(letters, (solution[0].word, solution[-1].word))
    differing = sum(a != b for a, b in zip_longest(*ends))
    rarest = min((row.zipf or 5 for row in solution[1:-1]), default=5)
    return _level(len(solution) - 1, differing, rarest, count)


def can_be(wanted: str, length: int, pars: range) -> bool:
    """Whether any word list could have such a puzzle."""
    return any(
        _level(par, differing, rarest, count) == wanted
        for par in pars[:20]  # all that are longer are hard, as these last ones are
        for differing in range(1, length + 1)
        for rarest in (3, 3.7, 5)
        for count in (1, 2)
        if differing > 1 or par == 1
    )


def _level(par: int, differing: int, rarest: float, count: int) -> str:
    """Detours weigh most: they defeat plain greed."""
    points = max(0, par - 3) + 2 * max(0, par - differing)
    points += (rarest < 4) + (rarest < 3.5) + (count == 1 and par > 3)
    return "easy" if points <= 3 else "medium" if points <= 7 else "hard"
