"""Someone's clue, made fit to print."""

import re
import unicodedata

from ..model.words import Spelling
from .markup import without_markup

MAX_CLUE = 200


BLANK = "___"


_TELLING_LENGTH = 4  # a shorter word inside another, as hat in that, gives nothing away


# Thai, Chinese and the other scripts that put no space between words.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff]")


_TOKEN = re.compile(r"[^\s\d!-@\[-`{-~\u2010-\u2027«»¡¿]+")


def blanked(clue: str, word: str, spelling: Spelling) -> str:
    """`clue` with a blank for each whole word that gives `word` away."""
    if _UNSPACED.search(word):
        return clue.replace(word, BLANK)

    def shown(token: re.Match[str]) -> str:
        other = spelling.normalize(token[0])
        if len(word) >= _TELLING_LENGTH:
            return BLANK if word in other else token[0]
        return BLANK if other == word or (len(word) > 2 and other.startswith(word)) else token[0]

    return _TOKEN.sub(shown, clue)


def tidy(clue: str) -> str:
    """One short line, free of markup and of the control characters that would act on a terminal."""
    clue = "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs") else c for c in without_markup(clue[:1000])
    )
    clue = unicodedata.normalize("NFC", " ".join(clue.split()))
    return clue if len(clue) <= MAX_CLUE else clue[: MAX_CLUE - 1].rsplit(" ", 1)[0] + "…"
