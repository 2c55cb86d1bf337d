"""Choose each word's clue: from a table of clues, else from its own list, else from WordNet."""

import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..db.locate import PathName
from ..errors import InputError
from ..model.words import normalize
from ..phrases import Message
from ..reading.entries import Reading
from .lexicon import Lexicon, Settings
from .marks import Marks
from .wordnet import WordNet

MAX_CLUE = 200
OWN_LISTS, WORDNET = "the word lists", "WordNet"
_BLANK = "___"
_GRAMMAR_ZIPF = 5.8  # above this, an untagged sense is a rare twin of a grammar word


class Clues:
    def __init__(
        self, path: PathName | None, listed: Mapping[str, str], settings: Settings
    ) -> None:
        self._given = dict(listed)
        self._wordnet = None
        self._settings = settings
        self.marks = Marks(settings)
        self.has_table = False
        self.origins = [OWN_LISTS] if listed else []
        if path is not None and os.path.isfile(os.path.join(path, "data.noun")):
            self._wordnet = WordNet(path)
            self.origins.append(WORDNET)
        elif path is not None:
            table = Lexicon(replace(settings, reading=Reading(clued=True)))
            table.read(path)
            if not table.clues:
                raise InputError(
                    Message(
                        "{} holds no clues. {clues} takes a table with a word and a clue on "
                        "each line, or a WordNet folder.",
                        path,
                    )
                )
            self._given.update(table.clues)
            self.has_table = True
            self.origins.insert(0, os.path.basename(table.reports[0].name))

    def of(
        self, words: Sequence[str], ids: range, zipfs: Sequence[float | None]
    ) -> list[tuple[int, str]]:
        """The id and the clue of each word that has one."""
        if not (self._given or self._wordnet):
            return []
        clues = zip(ids, map(self._clue, words, zipfs), strict=True)
        return [(id_, clue) for id_, clue in clues if clue]

    def _clue(self, word: str, zipf: float | None) -> str | None:
        offensive, unfit = self.marks.offensive, self.marks.unfit
        if word in offensive:
            return None
        if (given := self._given.get(word)) and offensive.isdisjoint(_tokens(given)):
            clue = self._blanked(_tidy(given), word)
            if _tokens(clue):
                return clue
        if not self._wordnet or word in unfit or len(word) < 3:
            return None
        for sense in self._wordnet.senses(word, tagged_only=(zipf or 0) > _GRAMMAR_ZIPF):
            clue = self._blanked(self._blanked(sense.text, word), sense.lemma)
            enough = _BLANK not in clue or (clue.count(_BLANK) == 1 and len(_tokens(clue)) > 7)
            if enough and unfit.isdisjoint(_tokens(sense.text)):
                return clue
        return None

    def _blanked(self, clue: str, word: str) -> str:
        """`clue` with a blank wherever it spells `word`, in any case and even inside a word."""
        language, strip = self._settings.language, self._settings.strip_accents
        if word in clue.lower():
            clue = re.sub(re.escape(word), _BLANK, clue, flags=re.IGNORECASE)
        if word not in normalize(clue, language, strip):
            return clue
        return " ".join(
            _BLANK if word in normalize(t, language, strip) else t for t in clue.split()
        )


def _tokens(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _tidy(clue: str) -> str:
    """One short line, free of the control characters that would act on a terminal."""
    clue = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in clue[:1000])
    clue = unicodedata.normalize("NFC", " ".join(clue.split()))
    return clue if len(clue) <= MAX_CLUE else clue[: MAX_CLUE - 1].rsplit(" ", 1)[0] + "…"
