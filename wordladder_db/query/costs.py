"""What words and steps cost: the ranking of equally short ladders, and the other measures."""

from collections.abc import Callable

from ..db.store import Row
from ..model.words import letters

# Each term outweighs any sum of those after it, for ladders of up to a million steps.
_STEP, _OFFENSIVE, _NAME = 1 << 72, 1 << 52, 1 << 32

_EVERYDAY_ZIPF = 5
_HALVING = 0.3010299956639812  # in Zipf: log10(2), without the time that importing math takes
_OFFENSIVE_RARITY = 1000  # these words are frequent, but never friendly


def rank(row: Row) -> tuple[int, str]:
    """A word's share of a ladder's rank, and its label for the last tie-break. Lower is better.

    The order is steps, offensive words, names, and then the sum of Zipf values.
    """
    weight = _STEP + _OFFENSIVE * row.is_offensive + _NAME * row.is_name
    return weight - round(100 * (row.zipf or 0)), row.word


def rarity(_before: Row, after: Row) -> int:
    """1 for an everyday word, and 1 more each time that the frequency halves."""
    if after.is_offensive:
        return _OFFENSIVE_RARITY
    zipf = 0 if after.is_name else after.zipf or 0
    return 1 + max(0, int((_EVERYDAY_ZIPF - zipf) / _HALVING))


def alphabet_distance(before: Row, after: Row) -> int:
    """How far the changed letter moves in Unicode's order, accents aside; at least 1."""
    return abs(_places(before.word) - _places(after.word)) or 1


def _places(word: str) -> int:
    """The sum of the letters' places. Those that two words share cancel out."""
    if word.isascii():
        return sum(word.encode())
    import unicodedata

    return sum(ord(unicodedata.normalize("NFD", letter)[0]) for letter in letters(word))


STEP_COSTS: dict[str, Callable[[Row, Row], int]] = {"rarity": rarity, "alphabet": alphabet_distance}
