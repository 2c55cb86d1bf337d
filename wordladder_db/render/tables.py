"""Rows as an aligned table, as CSV or as JSON, a line at a time."""

import csv
import io
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from ..phrases import printable
from .objects import to_json

Rows = Iterable[Sequence[object]]

_MEASURED_ROWS = 200  # columns are sized from these, so that a long result can stream
_WIDEST = 60
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def table_lines(header: Sequence[str], rows: Rows, thousands: bool = False) -> Iterator[str]:
    rest = iter(rows)
    first = list(islice(rest, _MEASURED_ROWS))
    texts = [[_text(value, thousands) for value in row] for row in (header, *first)]
    widths = [min(_WIDEST, max(map(text_width, column))) for column in zip(*texts, strict=True)]
    numeric = [any(isinstance(row[at], int | float) for row in first) for at in range(len(header))]
    texts.insert(1, ["-" * width for width in widths])
    for row in chain(texts, ([_text(value, thousands) for value in row] for row in rest)):
        pads = (" " * (width - text_width(text)) for width, text in zip(widths, row, strict=True))
        cells = zip(row, pads, numeric, strict=True)
        yield "  ".join(pad + text if right else text + pad for text, pad, right in cells).rstrip()


def csv_lines(header: Sequence[str], rows: Rows) -> Iterator[str]:
    for row in chain([header], rows):
        line = io.StringIO()
        csv.writer(line).writerow(map(_not_a_formula, row))
        yield line.getvalue().removesuffix("\r\n")


def json_lines(header: Sequence[str], rows: Rows) -> Iterator[str]:
    keys, seen = [], Counter[str]()
    for name in header:  # a repeated name would hide a column
        seen[name] += 1
        keys.append(name if seen[name] == 1 else f"{name}:{seen[name]}")
    return (to_json(dict(zip(keys, map(_plain, row), strict=True))) for row in rows)


def _plain(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value.hex() if isinstance(value, bytes) else value


def _not_a_formula(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless a quote comes first."""
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return "'" + value
    return _plain(value)


def _text(value: object, thousands: bool) -> str:
    if thousands and isinstance(value, int):
        return f"{value:,}"
    text = "NULL" if value is None else str(_plain(value))
    return text if text.isprintable() else printable(text, len(text))


def text_width(text: str) -> int:
    """Columns on a terminal: none for a combining mark, and two for a wide character."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(0, wcswidth(text))
