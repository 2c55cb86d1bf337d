"""The bundled lists that mark words as offensive, sensitive or common."""

import os
from functools import cache

from ..bundle import bundled_file, bundled_words

_SHARED_LISTS = {"nb": "no", "nn": "no"}


@cache
def english_words(label: str) -> frozenset[str]:
    return bundled_words(f"{label}-words.txt")


@cache
def marked_words(label: str, language: str | None) -> frozenset[str]:
    """A language's `offensive` or `sensitive` words; none, if it has no lists.

    A list of no stated language is most often English, and a needless mark costs little.
    """
    if language is None or language == "en":
        return english_words(label)
    name = f"languages/{_SHARED_LISTS.get(language, language)}-{label}.txt"
    return (
        bundled_words(name)
        if language.isalpha() and os.path.exists(bundled_file(name))
        else frozenset()
    )
