"""Everyday senses of English words, and of their inflected forms, from WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..db.locate import PathName
from ..errors import InputError

_PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # with their digits in sense keys
_ENDINGS = {
    "noun": {"s": "plural"},
    "verb": {"s": "-s form", "ed": "past tense", "ing": "-ing form"},
    "adj": {"er": "-er form", "est": "-est form"},
}
_ASIDE = re.compile(r"\s*\([^()]*\)")
# Without a comma or an "and", "usually" and the like stand in the middle of a clause.
_AFTERTHOUGHT = re.compile(
    r"(,? (and|but|or)|,| (?=especially|esp\.|such as|e\.g\.)) ?"
    r"(especially|esp\.|usually|often|typically|such as|e\.g\.) "
)
_DANGLING = re.compile(r"\b(a|an|and|are|as|but|by|for|from|is|of|or|that|the|to|which|who|with)$")
_UNSUITABLE = re.compile(r"sex|slang|offensive|obscene|derogat|vulgar|genital|drug|excre|negro")
_THINGS = ("05", "06", "08", "13", "17", "20", "27")  # topics: animal, artifact, body, food, ...
_LONG = 80


class Sense(NamedTuple):
    lemma: str
    text: str


class WordNet:
    def __init__(self, folder: PathName) -> None:
        self._folder = Path(folder)
        self._offsets: dict[tuple[str, str], list[str]] = {}
        self._irregular: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        self._tags: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        try:
            self._data = {part: (self._folder / f"data.{part}").read_bytes() for part in _PARTS}
            self._load()
        except (OSError, ValueError, IndexError, KeyError) as error:
            raise self._incomplete(error) from None

    def _incomplete(self, error: Exception) -> InputError:
        return InputError(f"{self._folder} is not a whole WordNet ({error}). Install it again.")

    def _rows(self, name: str) -> Iterator[list[str]]:
        lines = (self._folder / name).read_text(encoding="latin-1").splitlines()
        return (line.split() for line in lines if line[:1].isalpha())

    def _load(self) -> None:
        for part in _PARTS:
            for row in self._rows(f"index.{part}"):
                self._offsets[row[0], part] = row[-int(row[2]) :]
            for form, *lemmas in self._rows(f"{part}.exc"):
                self._irregular[form, part] += lemmas
        part_of = {digit: part for part, digits in _PARTS.items() for digit in digits}
        for key, _, count in self._rows("cntlist.rev"):
            lemma, _, kind = key.partition("%")
            self._tags[lemma, part_of[kind[0]]].append(int(count))

    def senses(self, word: str, tagged_only: bool) -> Iterator[Sense]:
        """The senses that are nearly as common as the word's commonest, best first.

        WordNet counts how often each sense was tagged in a corpus. The counts are the lemma's,
        so they say less about an inflected form than about the word itself.
        """
        ranked = []
        for lemma, part, form in self._readings(word):
            # Senses are listed commonest first; the sense numbers beside the counts are stale.
            counts = iter(sorted(self._tags.get((lemma, part), []), reverse=True))
            for number, offset in enumerate(self._offsets[lemma, part], 1):
                tags = next(counts, 0)
                text, is_thing = self._gloss(lemma, part, offset)
                # The corpus is written prose, which favours verbs and figures of speech.
                weight = (tags + 1) / number**0.5 / (4 if form else 1) * (4 if is_thing else 1)
                if text and (tags or not tagged_only):
                    ranked.append((weight, Sense(lemma, f"{text} ({form})" if form else text)))
        ranked.sort(key=lambda pair: -pair[0])
        for weight, sense in ranked:
            if weight * 2.5 >= ranked[0][0] and not _UNSUITABLE.search(sense.text.lower()):
                yield sense

    def _readings(self, word: str) -> Iterator[tuple[str, str, str]]:
        """Each lemma that `word` can be a form of, with its part of speech and the form's name."""
        for part in _PARTS:
            if (word, part) in self._offsets and word != "men":  # which it lists as a work force
                yield word, part, ""
            irregular = self._irregular.get((word, part), [])
            for ending, form in _ENDINGS.get(part, {}).items():
                if word.endswith(ending) and not irregular:
                    stems = (stem for stem in _stems(word, ending) if (stem, part) in self._offsets)
                    yield from ((stem, part, form) for stem in stems)
            if (
                part == "noun"
                and word.endswith("men")
                and (word[:-2] + "an", part) in self._offsets
            ):
                yield word[:-2] + "an", part, "plural"
            for lemma in irregular:
                if lemma != word and (lemma, part) in self._offsets and part in _ENDINGS:
                    yield lemma, part, _irregular_form(word, part)

    def _gloss(self, lemma: str, part: str, offset: str) -> tuple[str, bool]:
        """A short definition (none for a name, a symbol or a slur), and whether it is a thing."""
        try:
            start = int(offset)
            line = self._data[part][start : self._data[part].index(b"\n", start)]
            fields, gloss = line.decode("latin-1").split(" | ", 1)
        except ValueError as error:
            raise self._incomplete(error) from None
        if not (f" {lemma} " in fields or f" {lemma}(" in fields):
            return "", False
        if " ;u " in fields and part == "noun":  # a usage note: slang, a slur or a trade name
            return "", False
        text = re.split(r'[;:] |"', _ASIDE.sub("", gloss))[0].strip().strip(" ;:,-")
        if len(text) > _LONG and (cut := _AFTERTHOUGHT.search(text, 20)):
            text = _whole_clause(text[: cut.start()]) or text
        if lemma in text:  # an alternative that gives the answer away can go
            kept, _, rest = text.partition(lemma)[0].rpartition(" or ")
            if kept and (len(kept.split()) > 4 or (not rest and " " not in text[len(kept) + 4 :])):
                text = _whole_clause(kept) or text
        return text if len(text) <= 2 * _LONG else "", fields[9:11] in _THINGS


def _whole_clause(text: str) -> str:
    """`text`, unless it was cut in mid-sentence."""
    text = text.rstrip(" ,")
    return "" if _DANGLING.search(text) else text


def _stems(word: str, ending: str) -> list[str]:
    """What `word` would be a regular form of. WordNet lists doubled consonants as irregular."""
    stem = word.removesuffix(ending)
    if ending == "s":
        if stem.endswith("ie") and len(stem) > 3:
            return [stem, stem[:-2] + "y"]
        if re.search("(s|x|z|ch|sh|o)e$", stem):
            return [stem, stem[:-1]]
        return [stem] if len(stem) > 2 and not stem.endswith("s") else []
    short = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem)  # hop would give hopped, not hoped
    return [s for s in ([stem + "e"] if short else [stem + "e", stem]) if len(s) > 2]


def _irregular_form(word: str, part: str) -> str:
    regular = (form for ending, form in _ENDINGS[part].items() if word.endswith(ending))
    return next(regular, {"noun": "plural", "verb": "past form", "adj": "-er form"}[part])
