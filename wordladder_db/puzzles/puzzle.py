"""A puzzle, as a value, and how hard it is."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from ..db.store import Row
from ..errors import WordLadderError
from ..model.words import letters


@dataclass(frozen=True)
class Puzzle:
    """`par` and `count`, the number of shortest ladders, hold for the whole database."""

    start: str
    end: str
    par: int
    solution: tuple[str, ...]
    count: int
    difficulty: str
    moves: tuple[str, ...]
    date: datetime.date | None = None


class TooFewPuzzlesError(WordLadderError):
    """The request cannot be met. `puzzles` holds those that were found."""

    def __init__(self, message: str, puzzles: Sequence[Puzzle] = ()) -> None:
        super().__init__(message)
        self.puzzles = list(puzzles)


def difficulty(solution: Sequence[Row], count: int) -> str:
    """The measure that docs/puzzles.md explains. Detours weigh most: they defeat plain greed."""
    par = len(solution) - 1
    differing = sum(
        a != b for a, b in zip_longest(*map(letters, (solution[0].word, solution[-1].word)))
    )
    rarest = min((row.zipf or 5 for row in solution[1:-1]), default=5)
    points = max(0, par - 3) + 2 * max(0, par - differing)
    points += (rarest < 4) + (rarest < 3.5) + (count == 1 and par > 3)
    return "easy" if points <= 3 else "medium" if points <= 7 else "hard"
