"""Zipf frequencies from wordfreq, and the language codes that select them."""

import gzip
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version

from ..errors import OptionError
from ..model.words import BRITISH, Spelling
from ..phrases import Message

_FOLLOW_BRITAIN = ("GB", "UK", "AU", "NZ", "IE")


def language_code(name: str) -> str:
    """The plain code of a language: `tr` for `TR`, `tur` or `tr_TR`."""
    import langcodes

    code = langcodes.Language.get(name).language if langcodes.tag_is_valid(name) else None
    if not code:
        raise OptionError(
            Message("{} is not a language code; {language} takes one such as en or tr", repr(name))
        )
    return code


def region_of(name: str) -> str | None:
    """GB for any English that follows British spelling. None if the name has no region."""
    import langcodes

    stated = langcodes.Language.get(name)
    if not stated.territory:
        return None
    return BRITISH if stated.language == "en" and stated.territory in _FOLLOW_BRITAIN else ""


class Frequencies:
    """One language's table. It is empty for a language that wordfreq lacks."""

    def __init__(self, spelling: Spelling) -> None:
        self.origin = ""
        self._asked = spelling.language
        self._language = ""
        self._table: dict[str, float] = {}
        self._was_traditional = False
        if spelling.language is None:
            return
        import langcodes
        import wordfreq

        files = wordfreq.available_languages()
        closest, distance = langcodes.closest_match(spelling.language, list(files), max_distance=9)
        if closest in files and distance < 10:
            self._language = closest
            self.origin = f"wordfreq {version('wordfreq')} ({closest})"
            # Band n holds the words whose share is 10^(-n/100). Where stripping makes two words
            # one, the commoner comes later and so wins.
            for band, words in reversed(list(enumerate(wordfreq.read_cBpack(files[closest])))):
                if spelling.strip_accents:
                    words = spelling.normalize("\n".join(words)).split("\n")
                self._table.update(dict.fromkeys(words, (900 - band) / 100))

    def __bool__(self) -> bool:
        return bool(self._table)

    def of(self, words: Sequence[str]) -> list[float | None]:
        if not self._table:
            return [None] * len(words)
        from wordfreq.preprocess import preprocess_text

        # Its keys are case-folded. Its own lookup also tokenizes, which is slow and needless here.
        keys = preprocess_text("\n".join(words), self._language)  # type: ignore[arg-type]
        if self._language == "zh":
            keys, written = keys.translate(_simplified()), keys
            self._was_traditional |= keys != written
        return list(map(self._table.get, keys.split("\n")))

    def warnings(self) -> list[str]:
        """Said once the words have been looked up."""
        if self._was_traditional:
            return ["Traditional characters take the frequencies of their Simplified forms."]
        if self._table and self._language != self._asked:
            return [f"{self._asked} has no frequencies, so those of {self._language} stand in."]
        return []


@cache
def _simplified() -> dict[int, str]:
    """wordfreq's own table. Its function for this would need a Chinese tokenizer installed."""
    import msgpack
    from wordfreq.util import data_path

    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, raw=False, strict_map_key=False))
