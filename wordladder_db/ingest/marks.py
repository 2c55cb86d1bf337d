"""The bundled English lists that mark words as offensive, sensitive or common."""

from functools import cache

from ..db.locate import bundled_file


@cache
def labelled(label: str) -> frozenset[str]:
    with open(bundled_file(f"{label}-words.txt"), encoding="utf-8") as file:
        return frozenset(file.read().split())


def offensive_words(language: str | None) -> frozenset[str]:
    """A list of no stated language is most often English, and a needless mark costs little."""
    return labelled("offensive") if language in (None, "en") else frozenset()


@cache
def unfit_words(language: str | None) -> frozenset[str]:
    """The words that stay out of puzzles and clues."""
    offensive = offensive_words(language)
    return offensive | labelled("sensitive") if offensive else offensive
