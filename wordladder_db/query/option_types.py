"""The keyword options of `WordGraph`'s methods, for type checkers. No query imports this."""

from collections.abc import Iterable
from typing import TypedDict


class WordOptions(TypedDict, total=False):
    """Which moves may be made, and which words may stand between the ends."""

    moves: str | Iterable[str]
    avoid: str | Iterable[str]
    no_names: bool
    min_zipf: float | None


class DistanceOptions(WordOptions, total=False):
    max_steps: int | None


class EndOptions(WordOptions, total=False):
    unlisted: bool


class LadderOptions(EndOptions, total=False):
    cost: str
    via: str | Iterable[str]
    max_steps: int | None


class PuzzleOptions(TypedDict, total=False):
    length: int | None
    steps: int | tuple[int, int] | str | None
    difficulty: str | None
    unique: bool
    start: str | None
    end: str | None
    min_zipf: float | None
    exclude: str | Iterable[str]  # words, not a file
    moves: str | Iterable[str]
