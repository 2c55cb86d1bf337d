"""Hints that give away no more than was asked for."""

from dataclasses import dataclass

from ..errors import OptionError
from ..model.ladder import Ladder
from ..model.moves import ANAGRAM, first_difference, move_between
from ..model.options import HINT_LEVELS
from ..model.value import Value
from ..model.wording import Wording
from ..model.words import letters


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


def hint_from(ladder: Ladder, level: int, goes_round: bool, say: Wording) -> Hint:
    """A hint for the player who stands at the start of a ladder."""
    word, end, steps = ladder.start, ladder.end, ladder.steps
    if not steps:
        return Hint(word, end, level, 0, say("hint_there", end))
    message = say("hint_round" if goes_round else "hint_steps", say.steps(steps), word, end)
    if level == 1:
        return Hint(word, end, level, steps, message)
    following = ladder.words[1]
    old, new, move = letters(word), letters(following), move_between(word, following)
    at = first_difference(old, new)
    if move == ANAGRAM:
        message += f" {say('rearrange')}."
    elif len(new) > len(old):
        message += " " + say("hint_add", at + 1)
    else:
        message += " " + say(
            "hint_change" if len(new) == len(old) else "hint_drop", at + 1, old[at]
        )
    position = None if move == ANAGRAM else at + 1
    if level == 2:
        return Hint(word, end, level, steps, message, move, position)
    message += " " + say("hint_try", following)
    return Hint(word, end, level, steps, message, move, position, following)
