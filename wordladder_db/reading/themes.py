"""Read a file of themes: lines like `farm: cow pig` and `opposites: hot/cold`, a table, or JSON."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ..db.locate import PathName
from ..errors import InputError
from ..phrases import printable
from .decoding import whole_text
from .literals import parse_items
from .splitting import possible_headers, split_lines

Entry = tuple[str, ...]  # a word, or a pair

_NAME_HEADINGS = ("theme", "topic", "category", "group")
_FORMS = "Write each as `farm: cow pig hen` or `opposites: hot/cold up/down`."
_LONGEST_NAME = 60


def read_themes(name: PathName, encoding: str | None = None) -> dict[str, list[Entry]]:
    """Each theme's entries, as the file spells them."""
    text = whole_text(name, encoding)
    lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1)]
    lines = [(n, line) for n, line in lines if line.strip(",;\t") and not line.startswith("#")]
    if lines and lines[0][1].startswith(("{", "[")):
        found = _from_json(parse_items(text, str(name)), name)
    else:
        found = _from_table(lines, name) or _from_lines(lines, name)
    themes: defaultdict[str, list[Entry]] = defaultdict(list)
    for place, theme, entries in found:
        theme = " ".join(theme.split())
        if not 0 < len(theme) <= _LONGEST_NAME or not theme.isprintable():
            raise InputError(f"{name}, {place}: a theme needs a short name. {_FORMS}")
        if long := next((entry for entry in entries if len(entry) > 2), None):
            raise InputError(
                f"{name}, {place}: {printable('/'.join(long), 40)} is not a pair. {_FORMS}"
            )
        themes[theme] += entries
    if not any(themes.values()):
        raise InputError(f"{name} holds no themes. {_FORMS}")
    return themes


_Found = Iterator[tuple[str, str, list[Entry]]]  # where, the theme, and some of its entries


def _from_lines(lines: Sequence[tuple[int, str]], name: PathName) -> _Found:
    """A line with no colon carries on the theme above it."""
    theme = None
    for number, line in lines:
        head, *rest = re.split("[:：]", line, maxsplit=1)
        if rest:
            theme = head.strip('"')
        elif theme is None:
            raise InputError(f"{name}, line {number}, names no theme. {_FORMS}")
        yield f"line {number}", theme, _entries(rest[0] if rest else head)


def _from_table(lines: Sequence[tuple[int, str]], name: PathName) -> _Found | None:
    """A row for each word or pair, under a header with a `theme` column."""
    for at, delimiter, labels in possible_headers((line for _, line in lines), "\t;,"):
        header = [label.lower() for label in labels]
        names = [n for n, label in enumerate(header) if label in _NAME_HEADINGS]
        if header[1:] and names:
            return _rows(lines[at + 1 :], delimiter, header, names[0], name)
    return None


def _rows(
    lines: Sequence[tuple[int, str]], delimiter: str, header: list[str], at: int, name: PathName
) -> _Found:
    if "word" not in header and "words" not in header:
        raise InputError(
            f"{name} has no column headed word. Use theme, word and, for pairs, partner."
        )
    for number, line in lines:
        row = dict(zip(header, next(split_lines([line], delimiter)), strict=False))
        word, partner = row.get("word") or row.get("words", ""), row.get("partner")
        entries: list[Entry] = [(word, partner)] if partner else _entries(word)
        yield f"line {number}", row.get(header[at], ""), entries


def _from_json(values: list[Any], name: PathName) -> _Found:
    """An object from each name to its words and pairs, or what `Theme` gives as JSON."""
    for value in values:
        if not isinstance(value, dict):
            raise InputError(f'{name} must be like {{"farm": ["cow", "pig"]}}.')
        if isinstance(value.get("name"), str):
            value = {value["name"]: [*value.get("words", ()), *value.get("pairs", ())]}
        for theme, items in value.items():
            for item in items if isinstance(items, list) else [items]:
                entries = [tuple(map(str, item))] if isinstance(item, list) else _entries(str(item))
                yield printable(repr(theme), 40), theme, entries


def _entries(text: str) -> list[Entry]:
    """Where commas part the entries, a space is inside a phrase, which is then no word."""
    text = re.sub(r"\s*/\s*", "/", text).strip(' \t,;"')
    pieces = re.split(r"[,;，、\t]", text) if re.search("[,;，、]", text) else text.split()
    return [tuple(piece.strip().split("/")) for piece in pieces if piece.strip()]
