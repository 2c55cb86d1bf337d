"""Hints that give away no more than was asked for."""

from dataclasses import dataclass

from ..errors import OptionError
from ..model.ladder import Ladder
from ..model.moves import ANAGRAM, first_difference, move_between
from ..model.options import HINT_LEVELS
from ..model.value import Value
from ..model.words import letters
from ..phrases import counted


@dataclass(frozen=True)
class Hint(Value):
    """Level 1 gives `steps`; 2 adds `move` and `position` (from 1); 3 adds `next_word`."""

    word: str
    end: str
    level: int
    steps: int
    message: str
    move: str | None = None
    position: int | None = None
    next_word: str | None = None


def check_level(level: int) -> None:
    if level not in HINT_LEVELS:
        raise OptionError("A hint's level is 1 (steps left), 2 (which letter) or 3 (next word)")


def hint_from(ladder: Ladder, level: int, goes_round: bool) -> Hint:
    """A hint for the player who stands at the start of a ladder."""
    word, end, steps = ladder.start, ladder.end, ladder.steps
    if not steps:
        return Hint(word, end, level, 0, f"You are already at {end}.")
    round_ = ", going round an offensive word" if goes_round else ""
    message = f"{counted(steps, 'step')} from {word} to {end}{round_}."
    if level == 1:
        return Hint(word, end, level, steps, message)
    following = ladder.words[1]
    old, new, move = letters(word), letters(following), move_between(word, following)
    at = first_difference(old, new)
    if move == ANAGRAM:
        message += " Rearrange the letters."
    elif len(new) > len(old):
        message += f" Add a letter at place {at + 1}."
    else:
        message += f" {'Change' if len(new) == len(old) else 'Drop'} letter {at + 1} ({old[at]})."
    position = None if move == ANAGRAM else at + 1
    if level == 2:
        return Hint(word, end, level, steps, message, move, position)
    return Hint(word, end, level, steps, f"{message} Try {following}.", move, position, following)
