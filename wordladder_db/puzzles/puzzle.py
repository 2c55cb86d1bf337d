"""A puzzle, as a value, and how hard it is."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import WordLadderError


@dataclass(frozen=True)
class Puzzle:
    """`par` and `count`, the number of shortest ladders, hold for the whole database.

    `theme` relates the two ends. `clues` has one, or None, for each word between them.
    """

    start: str
    end: str
    par: int
    solution: tuple[str, ...]
    count: int
    difficulty: str
    moves: tuple[str, ...]
    date: datetime.date | None = None
    theme: str | None = None
    clues: tuple[str | None, ...] = ()


class TooFewPuzzlesError(WordLadderError):
    """The request cannot be met. `puzzles` holds those that were found."""

    def __init__(self, message: str, puzzles: Sequence[Puzzle] = ()) -> None:
        super().__init__(message)
        self.puzzles = list(puzzles)
