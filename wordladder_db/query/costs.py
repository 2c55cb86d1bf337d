"""How words rank, which decides among ladders that are equally short or cheap."""

from collections.abc import Callable

from ..db.store import Row, Store

# What each fault of a word weighs. Each is a million times the next, so that in any ladder of up
# to a million steps, one of it outweighs all the lesser ones together.
_STEP = 10**33
_OFFENSIVE = 10**27
_SENSITIVE = 10**21
_RARE = 10**15
_NAME = 10**9

_TOP_ZIPF = 999  # in hundredths


def weight(row: Row) -> int:
    """A word's share of a ladder's rank. Lower is better.

    The order is steps, offensive words, names, and then the sum of Zipf values.
    """
    return (
        _STEP + _OFFENSIVE * row.is_offensive + _NAME * row.is_name - round(100 * (row.zipf or 0))
    )


def rank(row: Row) -> tuple[int, str]:
    """Its weight, and its label for the last tie-break."""
    return weight(row), row.word


def is_everyday(row: Row) -> bool:
    """Whether an adult accepts it at sight. A puzzle's words are, and a few that puzzles avoid."""
    if not row.is_common or row.is_name or row.is_offensive:
        return False
    if row.is_ordinary:
        return True
    from ..db.marks import english_words

    return row.word in english_words("mild")


def sensitive_test(language: str | None) -> Callable[[Row], bool]:
    from ..db.marks import marked_words

    sensitive = marked_words("sensitive", language)
    return lambda row: not row.is_ordinary and row.word in sensitive


def kind_of(store: Store, row: Row) -> str:
    if is_everyday(row) if store.has_frequencies else row.is_ordinary:
        return "everyday"
    if row.is_offensive or row.is_name:
        return "offensive" if row.is_offensive else "name"
    return "sensitive" if sensitive_test(store.language)(row) else "rare"


def tactful_rank(language: str | None) -> Callable[[Row], tuple[int, str]]:
    """`rank`, for a ladder that we offer: sensitive and then rare words count before names."""
    is_sensitive = sensitive_test(language)

    def ranked(row: Row) -> tuple[int, str]:
        faults = _SENSITIVE * is_sensitive(row) + _RARE * (not is_everyday(row))
        return weight(row) + faults, row.word

    return ranked


def hint_weight(row: Row, is_sensitive: bool) -> int:
    """`tactful_rank` in smaller numbers, whose sums stay exact in a float up to 1,000 steps."""
    faults = 10**12 * is_sensitive + 10**9 * (not is_everyday(row)) + 10**6 * row.is_name
    return faults + _TOP_ZIPF - round(100 * (row.zipf or 0))
