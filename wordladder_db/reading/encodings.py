"""Advice for a file that will not decode: which encodings turn it into real words."""

import re
from functools import cache

from ..phrases import printable

_WESTERN = ("fr", "de", "es", "pt", "it", "sv", "en")
_CENTRAL = ("pl", "cs", "hu", "sh")
_CANDIDATES = {  # each with the languages that it is used for; ties go to the earlier
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "iso8859-2": _CENTRAL,
    "cp1251": ("ru", "uk"),
    "koi8-r": ("ru",),
    "cp866": ("ru",),
    "cp1253": ("el",),
    "cp1254": ("tr",),
    "cp1255": ("he",),
    "cp1256": ("ar",),
    "cp1257": ("lt", "lv"),
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "gb18030": ("zh",),
    "big5": ("zh",),
    "cp932": ("ja",),
    "euc-jp": ("ja",),
    "iso2022-jp": ("ja",),
    "cp949": ("ko",),
    "cp874": (),
}
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x7f]")
COLOR_CODE = re.compile("\x1b\\[[0-9;]*[mK]")  # left by `grep --color` and the like
_SAMPLE = 1 << 14


def looks_binary(text: str) -> bool:
    return len(_CONTROL.findall(COLOR_CODE.sub("", text))) > len(text) // 100 + 1


def suggest_encodings(data: bytes, failed: str) -> list[tuple[str, str]] | None:
    """The likeliest encodings, each with a few words as it reads them. None: it is not text."""
    if looks_binary(data[:_SAMPLE].replace(b"\x1b", b"").decode("latin-1")):
        wide = [(name, _wide_words(data[:_SAMPLE], name)) for name in _WIDE if name != failed]
        name, words = max(wide, key=lambda pair: sum(map(str.isalpha, pair[1])))
        return [(name, _preview(words))] if any(map(str.isalpha, words)) else None
    unusual = b"\n".join(w for w in data.split() if not w.isascii() or b"\x1b" in w)[:_SAMPLE]
    scored = []
    for name, languages in _CANDIDATES.items():
        text = unusual.decode(name, "replace")
        words = [word for word in re.findall(r"[^\s\d,;:/\"']+", text) if not word.isascii()]
        if words and name != failed and "\ufffd" not in text[:-1]:
            lowered = {word.lower().replace("’", "'") for word in words}
            known = max((len(lowered & _vocabulary(code)) for code in languages), default=0)
            scored.append((known, sum(map(str.isalpha, words)), name, _preview(words)))
    scored.sort(key=lambda entry: entry[:2], reverse=True)
    by_preview: dict[str, str] = {}
    for _, _, name, preview in scored:
        by_preview.setdefault(preview, name)
    return [(name, preview) for preview, name in by_preview.items()][:3]


def _wide_words(data: bytes, encoding: str) -> list[str]:
    """The words under a UTF-16 or UTF-32 reading, if it gives short pieces of clean text."""
    text = data.decode(encoding, "replace")[:-1]
    words = re.split(r"[\s,]+", text.strip())
    clean = text and "\ufffd" not in text and "\0" not in text and not looks_binary(text)
    return words if clean and len(text) < 30 * len(words) else []


@cache
def _vocabulary(language: str) -> frozenset[str]:
    import wordfreq

    return frozenset(wordfreq.top_n_list(language, 20_000, wordlist="small"))


def _preview(words: list[str]) -> str:
    return printable(" ".join(words[:: max(1, len(words) // 4)][:4]), 50)
