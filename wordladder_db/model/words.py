"""What a word and a letter are. The build and every query normalize with these functions.

`unicodedata` is imported where it is used, since an ASCII query starts sooner without it.
"""

from collections.abc import Iterator

MAX_LETTERS = 64

_VOWELS = frozenset("aeiouıæøœəαεηιουωаеиоуыэюяєі")
_DOTLESS_I_LANGUAGES = ("tr", "az")
_LETTER_APOSTROPHE = "\u02bc"  # Unicode calls it a letter; Ukrainian and others mean an apostrophe
# Accents, and Hebrew and Arabic vowel points. Indic and Thai marks spell the word, so they stay.
_ACCENT_RANGES = ((0x300, 0x370), (0x591, 0x5BE), (0x5C1, 0x5C3), (0x64B, 0x653))
_ACCENTS = {code: None for low, high in _ACCENT_RANGES for code in range(low, high)}


def normalize(text: str, language: str | None = None, strip_accents: bool = False) -> str:
    """`text` in NFC and lower case. Line breaks are kept, so many words can go in one call."""
    if text.isascii() and language not in _DOTLESS_I_LANGUAGES:
        return text.lower()
    import unicodedata

    text = unicodedata.normalize("NFC", text)
    if language in _DOTLESS_I_LANGUAGES:
        text = text.replace("İ", "i").replace("I", "ı")
    # Composed again, since some letters have a composed form only in lower case.
    text = unicodedata.normalize("NFC", text.lower())
    return without_accents(text) if strip_accents else text


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    import unicodedata

    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).translate(_ACCENTS))


def is_word(text: str) -> bool:
    """Whether `text` is made only of letters and their combining marks."""
    if text.isascii():
        return text.isalpha()
    if _LETTER_APOSTROPHE in text:
        return False
    return text.isalpha() or (text[:1].isalpha() and all(kind[0] in "LM" for kind in _kinds(text)))


def may_be_stored(text: str) -> bool:
    """Whether a build may have kept `text`, even under a Python that knows newer letters."""
    if is_word(text):
        return True
    is_newer = [
        kind == "Cn" and c not in "\ufffe\uffff" for c, kind in zip(text, _kinds(text), strict=True)
    ]
    return is_word("".join("a" if newer else c for c, newer in zip(text, is_newer, strict=True)))


def could_be_listed(text: str) -> bool:
    """Whether a build would keep `text`, which is what an unlisted end must be."""
    return is_word(text) and length(text) <= MAX_LETTERS


def letters(word: str) -> list[str]:
    """The letters of `word`: each base character with the marks that follow it."""
    if word.isalpha():
        return list(word)
    found: list[str] = []
    for character, kind in zip(word, _kinds(word), strict=True):
        if found and kind[0] == "M":
            found[-1] += character
        else:
            found.append(character)
    return found


def is_vowel(letter: str) -> bool:
    """In the Latin, Greek and Cyrillic alphabets. As in a phonics class, y is a consonant."""
    return letter != "й" and without_accents(letter) in _VOWELS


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


def _kinds(text: str) -> Iterator[str]:
    """The Unicode category of each character."""
    import unicodedata

    return map(unicodedata.category, text)
