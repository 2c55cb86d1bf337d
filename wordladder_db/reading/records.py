"""A source's lines as records, each with its kind and its place, for any mapper to read."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..text import UNDECODED
from .decoding import Text
from .splitting import joined_lines

# A rule is a line of dashes. An item is a plain JSON array or string, written out as a line.
GAP, RULE, COMMENT, UNREADABLE, LINE, HEADER, FIELDS, ITEM = range(8)
_ERROR = r"#(?:N/A|[A-Z/0]+[!?])"  # as a spreadsheet shows one
_COMMENT = re.compile(rf" *(?:(?!{_ERROR})#(?![\d,;\t])|//|;;? |% |-- |/\*|<!--|```|sep=)")


class Record:
    """`path` has the keys under which JSON holds it."""

    __slots__ = ("fields", "indent", "kind", "number", "path", "taken", "text", "unit")

    def __init__(self, kind: int, number: int, text: str, unit: str = "line") -> None:
        self.kind, self.number, self.text, self.unit = kind, number, text, unit
        self.indent = 0
        self.fields: dict[str, Any] = {}
        self.taken: tuple[str, ...] = ()
        self.path: tuple[str, ...] = ()

    @property
    def place(self) -> str:
        return f"{self.unit} {self.number}"


def records_of(lines: Iterable[str], text: Text, is_csv: bool = False) -> Iterator[Record]:
    """`lines` may have several in one, joined by line breaks, if none needs a closer look."""
    is_sheet = text.source.sheet is not None
    number, unit = 1, "row" if is_sheet else "line"
    for line, spanned in joined_lines(lines, is_csv or text.source.suffix == ".csv"):
        record = Record(_kind(line), number, line.strip(" \xa0"), unit)
        record.indent = len(line) - len(line.lstrip())
        if is_sheet and (error := re.search(_ERROR, line)) and len(text.report.warnings) < 10:
            cause = "a formula with no saved value" if error[0] == "#FORMULA!" else error[0]
            text.report.warnings.append(f"row {number} holds {cause}.")
        number += spanned + line.count("\n")
        yield record


def _kind(line: str) -> int:
    if UNDECODED in line:
        return UNREADABLE
    if line[:1].isalnum() and not line.startswith("sep="):
        return LINE
    if not any(map(str.isalnum, line)):
        return RULE if re.search("---|===|[|:]--", line) else GAP
    return COMMENT if _COMMENT.match(line) else LINE
