"""The kinds of move, and how two words relate under them. Every move is symmetric."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ..errors import OptionError
from ..phrases import listed
from .words import letters

CHANGE = "change"
ADD_DROP = "add-drop"
ANAGRAM = "anagram"
ALL_MOVES = (CHANGE, ADD_DROP, ANAGRAM)

Moves = tuple[str, ...]


def parse_moves(moves: str | Iterable[str]) -> Moves:
    """Move names, given as a list or with commas between them, in their standard order."""
    names = {name.strip() for name in (moves.split(",") if isinstance(moves, str) else moves)}
    if unknown := names.difference(ALL_MOVES) or (set() if names else {""}):
        raise OptionError(f"{min(unknown)!r} is not a move; choose from {listed(ALL_MOVES, 'and')}")
    return tuple(move for move in ALL_MOVES if move in names)


def move_between(word: str, other: str) -> str | None:
    """The move that turns `word` into `other`, if one does. No two moves fit the same pair."""
    short, long = sorted((letters(word), letters(other)), key=len)
    if short == long:
        return None
    at = first_difference(short, long)
    if len(long) - len(short) == 1:
        return ADD_DROP if short[at:] == long[at + 1 :] else None
    if len(long) == len(short) and short[at + 1 :] == long[at + 1 :]:
        return CHANGE
    return ANAGRAM if sorted(short) == sorted(long) else None


def first_difference(one: Sequence[object], other: Sequence[object]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def changed_positions(before: str, after: str) -> list[int]:
    """The places in `after`, from 0, that hold a letter which the move from `before` put there."""
    old, new = letters(before), letters(after)
    if len(old) == len(new):
        return [at for at in range(len(new)) if old[at] != new[at]]
    return [first_difference(old, new)] if len(new) > len(old) else []


def one_move_spellings(word: str, move: str, alphabet: Sequence[str]) -> Iterator[str]:
    """Every string that is one `change` or one `add-drop` from `word`, real word or not."""
    parts = letters(word)
    for at in range(len(parts) + 1):
        head, tail, rest = "".join(parts[:at]), "".join(parts[at:]), "".join(parts[at + 1 :])
        if move == ADD_DROP:
            yield from (head + letter + tail for letter in alphabet)
            if tail:
                yield head + rest
        elif tail:
            yield from (head + letter + rest for letter in alphabet if letter != parts[at])


def why_not_a_move(word: str, other: str, moves: Moves, say: Callable[..., str]) -> str | None:
    """Why `other` may not follow `word` under `moves`; None when it may. `say` is a `Wording`."""
    move = move_between(word, other)
    if move in moves:
        return None
    if word == other:
        return say("same_word", word, other)
    old, new = letters(word), letters(other)
    if len(old) != len(new):
        return say("other_length", word, len(old), other, len(new))
    if move == CHANGE:
        return f"{word} to {other} changes a letter, but the moves are {listed(moves, 'and')}"
    return say("many_changes", word, other, len(changed_positions(word, other)))
