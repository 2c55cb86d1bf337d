"""Zipf frequencies from wordfreq, and the language codes that select them."""

from collections.abc import Sequence
from importlib.metadata import version

from ..errors import OptionError
from ..phrases import Message


def language_code(name: str) -> str:
    """The plain code of a language: `tr` for `TR`, `tur` or `tr_TR`."""
    import langcodes

    code = langcodes.Language.get(name).language if langcodes.tag_is_valid(name) else None
    if not code:
        raise OptionError(
            Message("{} is not a language code; {language} takes one such as en or tr", repr(name))
        )
    return code


class Frequencies:
    """One language's table. It is empty for a language that wordfreq lacks."""

    def __init__(self, language: str | None) -> None:
        self.origin = ""
        self._language = ""
        self._table: dict[str, float] = {}
        if language is None:
            return
        import langcodes
        import wordfreq

        files = wordfreq.available_languages()
        closest, distance = langcodes.closest_match(language, list(files), max_distance=9)
        if closest in files and distance < 10:
            self._language = closest
            self.origin = f"wordfreq {version('wordfreq')} ({closest})"
            # Band n holds the words whose share is 10^(-n/100).
            for band, words in enumerate(wordfreq.read_cBpack(files[closest])):
                self._table.update(dict.fromkeys(words, (900 - band) / 100))

    def __bool__(self) -> bool:
        return bool(self._table)

    def of(self, words: Sequence[str]) -> list[float | None]:
        if not self._table:
            return [None] * len(words)
        from wordfreq.preprocess import preprocess_text

        # Its keys are case-folded. Its own lookup also tokenizes, which is slow and needless here.
        keys = preprocess_text("\n".join(words), self._language).split("\n")  # type: ignore[arg-type]
        return list(map(self._table.get, keys))
