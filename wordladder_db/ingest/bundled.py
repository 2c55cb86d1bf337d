"""The clues, ages, themes and common words that come with the package, for each language."""

import os
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ..bundle import bundled_file, bundled_rows, bundled_words
from ..model.words import BRITISH
from ..reading.themes import Entry, read_themes
from . import british

LONGEST_TELLING_WORD = 5  # nearly all our words are this short
_ENOUGH_TO_TELL = 50
_STOCKED_LENGTHS = range(3, 7)  # in languages other than English


class Taught(NamedTuple):
    age: int
    is_grown_up: int
    clue: str


class Stock(NamedTuple):
    """The words that are fit for puzzles, of those `lengths` that were vetted, or of any.

    `plain` ones are everyday words even if they are seldom written.
    """

    words: frozenset[str]
    plain: frozenset[str]
    lengths: range | None = None


@cache
def taught_words(region: str = "") -> dict[str, Taught]:
    rows = bundled_rows("clues.tsv")
    rows = british.clue_rows(rows) if region == BRITISH else rows
    return {word: Taught(int(age), int(grown_up), clue) for word, age, grown_up, clue in rows}


@cache
def bundled_themes(language: str | None = "en", region: str = "") -> dict[str, list[Entry]]:
    if language != "en":
        return read_themes(bundled_file(name)) if (name := _file_for(language, "themes")) else {}
    themes = read_themes(bundled_file("themes.txt"))
    return british.themes(themes) if region == BRITISH else themes


def stock_for(language: str | None, region: str) -> Stock | None:
    if language != "en":
        name = _file_for(language, "common")
        return Stock(bundled_words(name), bundled_words(name), _STOCKED_LENGTHS) if name else None
    common = bundled_words("common-words.txt")
    if region == BRITISH:
        common = british.common_words(common)
    return Stock(common, bundled_words("plain-words.txt"))


def _file_for(language: str | None, kind: str) -> str | None:
    name = f"languages/{language}-{kind}.txt"
    return name if language and language.isalpha() and os.path.exists(bundled_file(name)) else None


def looks_english(short_words: Collection[str]) -> bool:
    """For a list of no stated language: are most of its short words ours, or most of ours in it?

    A few shared spellings prove nothing: Spanish has pie, pan and red.
    """
    lengths = set(map(len, short_words))
    ours = {word for word in taught_words() if len(word) in lengths}
    shared = len(ours.intersection(short_words))
    return shared >= _ENOUGH_TO_TELL and shared * 2 >= min(len(ours), len(short_words))
