"""What words and steps cost: the ranking of equally short ladders, and the other measures."""

from collections.abc import Callable, Iterable

from ..db.store import Row
from ..model.words import letters

# Each term outweighs any sum of those after it, for ladders of up to a million steps.
_NAME, _RARE, _SENSITIVE, _OFFENSIVE, _STEP = (1 << bits for bits in range(32, 113, 20))

EVERYDAY_ZIPF = 2.3  # takes in sty and gnat; below it come odd forms such as weer and wanner
_TOP_ZIPF = 999  # in hundredths
_FREE_ZIPF = 5
_HALVING = 0.3010299956639812  # in Zipf: log10(2), without the time that importing math takes
_OFFENSIVE_RARITY = 1000  # these words are frequent, but never friendly


def rank(row: Row) -> tuple[int, str]:
    """A word's share of a ladder's rank, and its label for the last tie-break. Lower is better.

    The order is steps, offensive words, names, and then the sum of Zipf values.
    """
    weight = _STEP + _OFFENSIVE * row.is_offensive + _NAME * row.is_name
    return weight - round(100 * (row.zipf or 0)), row.word


def is_everyday(row: Row) -> bool:
    """Whether an adult accepts it at sight. A puzzle's words are, and a few that puzzles avoid."""
    if (row.zipf or 0) < EVERYDAY_ZIPF or row.is_name or row.is_offensive:
        return False
    if row.is_ordinary:
        return True
    from ..db.marks import english_words

    return row.word in english_words("mild")


def tactful_rank(language: str | None) -> Callable[[Row], tuple[int, str]]:
    """`rank`, for a ladder that we offer: sensitive and then rare words count before names."""
    from ..db.marks import marked_words

    sensitive = marked_words("sensitive", language)

    def ranked(row: Row) -> tuple[int, str]:
        weight, label = rank(row)
        is_sensitive = not row.is_ordinary and row.word in sensitive
        return weight + _SENSITIVE * is_sensitive + _RARE * (not is_everyday(row)), label

    return ranked


def small_weight(weight: int) -> int:
    """A weight whose sums keep their order, and stay exact in a float, up to a thousand steps."""
    weight, small = weight - _STEP + _TOP_ZIPF, 0
    for term in (_SENSITIVE, _RARE, _NAME):
        has_it, weight = divmod(weight, term)
        small = small * 1000 + has_it
    return small * 10**6 + weight


def _rarity(row: Row) -> int:
    """1 for a very common word, and 1 more each time that the frequency halves."""
    if row.is_offensive:
        return _OFFENSIVE_RARITY
    zipf = 0 if row.is_name else row.zipf or 0
    return 1 + max(0, int((_FREE_ZIPF - zipf) / _HALVING))


def _alphabet_distances(here: int, others: Iterable[int]) -> list[int]:
    """How far the changed letter moves in Unicode's order, accents aside; at least 1."""
    return [abs(here - other) or 1 for other in others]


def _places(row: Row) -> int:
    """The sum of the letters' places. Those that two words share cancel out."""
    if row.word.isascii():
        return sum(row.word.encode())
    import unicodedata

    return sum(ord(unicodedata.normalize("NFD", letter)[0]) for letter in letters(row.word))


# Each cost's measure of a word, and the prices of the steps from one measure to some others.
_Prices = Callable[[int, Iterable[int]], Iterable[int]]
STEP_COSTS: dict[str, tuple[Callable[[Row], int], _Prices]] = {
    "rarity": (_rarity, lambda _here, others: others),
    "alphabet": (_places, _alphabet_distances),
}
