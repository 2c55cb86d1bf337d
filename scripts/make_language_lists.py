"""Remake data/languages/: the offensive and the sensitive words of languages other than English.

Public lists give the roots, the model-labelled files in scripts/labels/ correct them, and
simplemma's dictionaries give their inflections. Name some languages to remake only those.
"""

import json
import re
import sys
import tempfile
import tomllib
from pathlib import Path

from packages import CUSS, unpack_npm
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from wordladder_db.model.languages import spelling_for
from wordladder_db.model.words import is_word

HERE = Path(__file__).resolve().parent
DATA = HERE.parent / "data"
NAUGHTY_WORDS = "naughty-words@1.2.0"
FILES = {"fr": ("fr", "fr-CA-u-sd-caqc"), "pt": ("pt", "pt-pt")}  # where there are several
SIMPLEMMA_CODES = {"no": "nb", "fil": "tl"}


def normalize(text: str, language: str) -> str:
    return spelling_for(language, strip_accents=False).normalize(text)


def rated_words(language: str, cuss: Path, naughty: Path) -> dict[str, int]:
    """2 for offensive and 1 for sensitive. naughty-words has no ratings, so all of it is 2."""
    ratings: dict[str, int] = {}
    for name in FILES.get(language, (language,)):
        if (file := cuss / f"{name}.js").exists():
            rated = re.findall(r"(?m)^  '?(\w+)'?: (\d)", file.read_text(encoding="utf-8"))
            ratings |= {word: int(rating) for word, rating in rated}
        if (file := naughty / f"{name}.json").exists():
            ratings |= dict.fromkeys(json.loads(file.read_text(encoding="utf-8")), 2)
    return {normalize(word.strip(), language): rating for word, rating in ratings.items()}


def inflected(roots: set[str], language: str) -> set[str]:
    code = SIMPLEMMA_CODES.get(language, language)
    if code not in SUPPORTED_LANGUAGES:
        return roots
    lemmas = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)
    forms = (form for form, lemma in lemmas.items() if lemma.lower() in roots)
    return roots | {normalize(form, language) for form in forms}


def make(language: str, cuss: Path, naughty: Path) -> None:
    table = tomllib.loads((HERE / f"labels/{language}.toml").read_text(encoding="utf-8"))
    more, sensitive, innocent = (
        set(normalize(table.get(label, ""), language).split())
        for label in ("offensive", "sensitive", "innocent")
    )
    ratings = rated_words(language, cuss, naughty)
    worst = {word for word in ratings if ratings[word] == 2} - sensitive | more
    offensive = inflected(worst - innocent, language) - innocent - sensitive
    sensitive |= {word for word in ratings if ratings[word] == 1}
    sensitive = inflected(sensitive - innocent, language) - innocent - offensive
    for label, words in (("offensive", offensive), ("sensitive", sensitive)):
        lines = [f"{word}\n" for word in sorted(words) if is_word(word)]
        (DATA / f"languages/{language}-{label}.txt").write_text("".join(lines), encoding="utf-8")
        print(f"{language}-{label}.txt: {len(lines):,} lines")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        cuss, naughty = (unpack_npm(package, Path(scratch)) for package in (CUSS, NAUGHTY_WORDS))
        (DATA / "licenses/naughty-words.txt").write_bytes((naughty / "LICENSE").read_bytes())
        for language in sys.argv[1:] or sorted(path.stem for path in HERE.glob("labels/*.toml")):
            if language != "en":
                make(language, cuss, naughty)


if __name__ == "__main__":
    main()
