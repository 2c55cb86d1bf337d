"""British data is the American data, with the few differences that `data/british/` lists."""

import re
from functools import cache

from ..bundle import bundled_rows, bundled_words
from ..reading.themes import Entry

_WORD = re.compile("[A-Za-z]+")


@cache
def _british_for() -> dict[str, str]:
    return {american: british for american, british, _ in bundled_rows("british/words.tsv")}


def _translated(text: str) -> str:
    def british(found: re.Match[str]) -> str:
        other = _british_for().get(found[0].lower())
        return (other.capitalize() if found[0].istitle() else other) if other else found[0]

    return _WORD.sub(british, text)


def clue_rows(american: list[list[str]]) -> list[list[str]]:
    """A respelled word takes its clue along. A different word keeps any clue of its own."""
    rows = {word: [age, mark, _translated(clue)] for word, age, mark, clue in american}
    for old, new, kind in bundled_rows("british/words.tsv"):
        if (row := rows.pop(old, None)) and (kind == "spelling" or new not in rows):
            rows[new] = row
    rows |= {word: row for word, *row in bundled_rows("british/clues.tsv")}
    return sorted([word, *row] for word, row in rows.items() if row[-1])


def themes(american: dict[str, list[Entry]]) -> dict[str, list[Entry]]:
    changes = {(theme, old): new for theme, old, new in bundled_rows("british/themes.tsv")}
    found = {}
    for name, entries in american.items():
        changed = (tuple(changes.get((name, w), _translated(w)) for w in e) for e in entries)
        if new_name := changes.get((name, ""), _translated(name)):
            found[new_name] = list(filter(all, changed))
    return found


def common_words(american: frozenset[str]) -> frozenset[str]:
    clued = {word for word, *_, clue in bundled_rows("british/clues.tsv") if clue}
    added = bundled_words("british/added-words.txt").union(_british_for().values(), clued)
    return (american | added) - bundled_words("british/removed-words.txt") - _british_for().keys()
