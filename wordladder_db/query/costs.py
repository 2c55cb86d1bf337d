"""How words rank, which decides among ladders that are equally short or cheap."""

from collections.abc import Callable

from ..db.store import Row

# Each term outweighs any sum of those after it, for ladders of up to a million steps.
_NAME, _RARE, _SENSITIVE, _OFFENSIVE, _STEP = (1 << bits for bits in range(32, 113, 20))

EVERYDAY_ZIPF = 2.3  # takes in sty and gnat; below it come odd forms such as weer and wanner
_TOP_ZIPF = 999  # in hundredths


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
