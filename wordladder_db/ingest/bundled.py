"""The clues, ages and themes that come with the package. They are English."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ..bundle import bundled_file
from ..reading.themes import Entry, read_themes

LONGEST_TELLING_WORD = 5  # nearly all our words are this short
_ENOUGH_TO_TELL = 50


class Taught(NamedTuple):
    age: int
    is_grown_up: int
    clue: str


@cache
def taught_words() -> dict[str, Taught]:
    with open(bundled_file("clues.tsv"), encoding="utf-8") as file:
        _header, *rows = (line.rstrip("\n").split("\t") for line in file)
    return {word: Taught(int(age), int(grown_up), clue) for word, age, grown_up, clue in rows}


@cache
def bundled_themes() -> dict[str, list[Entry]]:
    return read_themes(bundled_file("themes.txt"))


def looks_english(short_words: Collection[str]) -> bool:
    """For a list of no stated language: are most of its short words ours, or most of ours in it?

    A few shared spellings prove nothing: Spanish has pie, pan and red.
    """
    lengths = set(map(len, short_words))
    ours = {word for word in taught_words() if len(word) in lengths}
    shared = len(ours.intersection(short_words))
    return shared >= _ENOUGH_TO_TELL and shared * 2 >= min(len(ours), len(short_words))
