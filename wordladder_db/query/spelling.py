"""What someone may have meant by a word that is not in the list."""

from difflib import get_close_matches

from ..db.marks import marked_words
from ..db.store import Row, Store
from ..model.moves import ADD_DROP, CHANGE, one_move_spellings
from ..model.words import MAX_LETTERS, is_word, letters, without_accents

_SUGGESTIONS = 4


def suggestions(store: Store, word: str) -> list[str]:
    """Inoffensive words that are spelled much like a normalized word, likeliest first.

    Sensitive words are given only if there is no other.
    """
    parts = [letter for letter in letters(word) if is_word(letter)]
    if not 0 < len(parts) <= MAX_LETTERS:
        return []
    word = "".join(parts)
    swaps = {
        "".join([*parts[:at], parts[at + 1], parts[at], *parts[at + 2 :]])
        for at in range(len(parts) - 1)
    }
    edits = (one_move_spellings(word, move, store.alphabet()) for move in (CHANGE, ADD_DROP))
    near = store.rows_among(swaps.union(*edits, _accented(store, parts)))
    plain = without_accents(word)

    def likelihood(row: Row) -> tuple[bool, float, str]:
        slip = 2 * (row.word in swaps) - 2 * row.is_name
        return without_accents(row.word) != plain, -(row.zipf or 0) - slip, row.word

    sensitive = marked_words("sensitive", store.language)
    found = [row.word for row in sorted(near, key=likelihood) if not row.is_offensive]
    found = found or get_close_matches(word, store.words_around(word, 300), _SUGGESTIONS, 0.75)
    return ([word for word in found if word not in sensitive] or found)[:_SUGGESTIONS]


def _accented(store: Store, parts: list[str]) -> list[str]:
    """The spellings that differ only in accents, grown a letter at a time along real words."""
    plain = [(letter, without_accents(letter)) for letter in store.alphabet()]
    spellings = [""]
    for part in map(without_accents, parts):
        longer = (head + letter for head in spellings for letter, base in plain if base == part)
        spellings = [head for head in longer if store.words_starting(head, 1)]
    return spellings
