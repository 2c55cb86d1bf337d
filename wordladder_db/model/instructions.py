"""What to tell a child to do, to get from one word to the next. Any two words can be described."""

from collections.abc import Sequence
from functools import cache

from .wording import LANGUAGES, Wording
from .words import is_vowel, letters

_MOST_LETTERS = 20  # of any instruction that we recognise as our own


def instruction(before: str, after: str, say: Wording) -> str:
    old, new = letters(before), letters(after)
    if old == new:
        return say("keep")
    if sorted(old) == sorted(new):
        return say("rearrange")
    kept = _longest_shared(old, new)
    dropped, added = len(old) - kept, len(new) - kept
    if not dropped or not added:
        return say("add" if added else "drop", _letters(added or dropped, say))
    changed = [at for at, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]]
    if len(old) != len(new) or len(changed) > dropped:
        return say("swap", _letters(dropped, say), _letters(added, say))
    return _change(old, new, changed, say)


def _change(old: list[str], new: list[str], changed: list[int], say: Wording) -> str:
    first, last, places = changed[0], changed[-1], say("places").split()
    if first != last:
        is_run = last - first < len(changed) < len(old)
        if is_run and (first == 0 or last == len(old) - 1):
            return say("last_few" if first else "first_few", _number(len(changed), say))
    elif all([at for at, c in enumerate(word) if is_vowel(c)] == changed for word in (old, new)):
        return say("vowel")  # only where there is no doubt which vowel is meant
    elif first == len(old) - 1 > 0:
        return say("place", say("last"))
    elif first < len(places):
        return say("place", places[first])
    return say("change", _letters(len(changed), say))


def _number(number: int, say: Wording) -> str:
    return dict(enumerate(say("numbers").split(), 2)).get(number, str(number))


def _letters(number: int, say: Wording) -> str:
    return say("letter") if number == 1 else say("letters", _number(number, say))


def _longest_shared(old: Sequence[str], new: Sequence[str]) -> int:
    """How many letters of one word stand in the other, in the same order."""
    row = [0] * (len(new) + 1)
    for letter in old:
        above, row = row, [0]
        for at, other in enumerate(new):
            row.append(above[at] + 1 if letter == other else max(above[at + 1], row[-1]))
    return row[-1]


@cache
def stock_instructions() -> frozenset[str]:
    """All that `instruction` gives, so that a file's stale ones can be told from a teacher's."""
    found = set()
    for say in map(Wording, LANGUAGES):
        amounts = [_letters(number, say) for number in range(1, _MOST_LETTERS)]
        numbers = [_number(number, say) for number in range(2, _MOST_LETTERS)]
        found |= {say(key) for key in ("keep", "rearrange", "vowel")}
        found |= {say("place", place) for place in (*say("places").split(), say("last"))}
        found |= {say(key, amount) for key in ("add", "drop", "change") for amount in amounts}
        found |= {say(key, number) for key in ("first_few", "last_few") for number in numbers}
        found |= {say("swap", one, other) for one in amounts for other in amounts}
    return frozenset(found)
