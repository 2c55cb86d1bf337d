"""Which words of a build are offensive, and which may stand in a puzzle."""

from ..db.marks import english_words, marked_words
from .lexicon import Settings


class Marks:
    """A language's lists, spelled as this build spells words."""

    def __init__(self, settings: Settings) -> None:
        def spelled(words: frozenset[str]) -> frozenset[str]:
            text = settings.spelling.normalize(" ".join(words))
            return frozenset(text.split())

        self.offensive = spelled(marked_words("offensive", settings.language))
        self.unfit = self.offensive | spelled(marked_words("sensitive", settings.language))
        self._common = spelled(english_words("common")) if settings.language == "en" else None

    def not_ordinary(self, words: list[str], names: set[str]) -> set[str]:
        uncommon = set() if self._common is None else set(words) - self._common
        return uncommon.union(self.unfit, names)
