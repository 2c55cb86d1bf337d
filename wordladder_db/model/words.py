"""What a word and a letter are. The build and every query normalize with these functions."""

import unicodedata

MAX_LETTERS = 64

_DOTLESS_I_LANGUAGES = ("tr", "az")
_LETTER_APOSTROPHE = "\u02bc"  # Unicode calls it a letter; Ukrainian and others mean an apostrophe
# Accents, and Hebrew and Arabic vowel points. Indic and Thai marks spell the word, so they stay.
_ACCENT_RANGES = ((0x300, 0x370), (0x591, 0x5BE), (0x5C1, 0x5C3), (0x64B, 0x653))
_ACCENTS = {code: None for low, high in _ACCENT_RANGES for code in range(low, high)}


def normalize(text: str, language: str | None = None, strip_accents: bool = False) -> str:
    """`text` in NFC and lower case. Line breaks are kept, so many words can go in one call."""
    text = unicodedata.normalize("NFC", text)
    if language in _DOTLESS_I_LANGUAGES:
        text = text.replace("İ", "i").replace("I", "ı")
    # Composed again, since some letters have a composed form only in lower case.
    text = unicodedata.normalize("NFC", text.lower())
    return without_accents(text) if strip_accents else text


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_ACCENTS))


def is_word(text: str) -> bool:
    """Whether `text` is made only of letters and their combining marks."""
    if text.isascii():
        return text.isalpha()
    if _LETTER_APOSTROPHE in text:
        return False
    return text.isalpha() or (text[:1].isalpha() and all(c.isalpha() or _is_mark(c) for c in text))


def could_be_listed(text: str) -> bool:
    """Whether a build would keep `text`, which is what an unlisted end must be."""
    return is_word(text) and length(text) <= MAX_LETTERS


def letters(word: str) -> list[str]:
    """The letters of `word`: each base character with the marks that follow it."""
    if word.isalpha():
        return list(word)
    found: list[str] = []
    for character in word:
        if found and _is_mark(character):
            found[-1] += character
        else:
            found.append(character)
    return found


def length(word: str) -> int:
    return len(word) if word.isalpha() else len(letters(word))


def word_lengths(texts: list[str]) -> list[int]:
    """The length of each text that is a word, and 0 for each that is not."""
    return [
        len(text)
        if text.isalpha() and _LETTER_APOSTROPHE not in text
        else is_word(text) and length(text)
        for text in texts
    ]


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"
