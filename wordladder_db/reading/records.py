"""Lines, tables, workbooks and JSON, all as records: some fields or a line of text, and a place.

A mapper takes the fields that it understands. The document keeps account, so whatever is left is
reported whichever mapper left it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import zip_longest
from typing import Any, TextIO

from ..db.locate import PathName
from ..text import UNDECODED, not_text
from .decoding import MAX_WHOLE_BYTES, Text
from .json_parts import parts_of
from .literals import is_literal, json_line, parse_literals
from .report import SourceReport, leave, not_read
from .sources import Finder, name_of
from .splitting import TITLE_LINES, cells_of, header_in, joined_lines

# The kinds of record. An item is a plain JSON array or string, written out as a line would be.
GAP, COMMENT, HEADER, UNREADABLE, LINE, ITEM, FIELDS = range(7)


class Record:
    def __init__(
        self, kind: int, number: int, place: str, text: str, fields: dict[str, Any] | None = None
    ) -> None:
        self.kind = kind
        self.number = number
        self.place = place
        self.text = text
        self.fields = fields or {}
        self.taken: set[str] = set()
        self.key = ""  # under which JSON has it


class Document:
    """`is_header` and `is_record` are the mapper's tests of a row's labels and a JSON object."""

    def __init__(
        self,
        file: PathName | TextIO,
        encoding: str | None,
        is_header: Callable[[list[str]], bool],
        is_record: Callable[[Mapping[str, Any]], bool],
    ) -> None:
        self.name = name_of(file)
        self.is_live = False
        self.keys_read: dict[str, str] = {}  # each key, with the field that it gave
        self.fields_found: set[str] = set()  # even if every one is empty
        self.strays: list[dict[str, Any]] = []  # objects in JSON arrays that hold no record
        self.origin = file, encoding
        self._is_header, self._is_record = is_header, is_record
        self._report = SourceReport(self.name)
        self._untaken: Counter[str] = Counter()

    def take(self, record: Record, key: str | None, field: str) -> Any:
        """A field's value; None if the record has no key for it."""
        if key is None:
            return None
        self.fields_found.add(field)
        if key not in record.taken and is_filled(record.fields[key]):
            record.taken.add(key)
            self._untaken[key] -= 1
            self.keys_read[key] = field
        return record.fields[key]

    def leave(self, label: str, value: object) -> None:
        """For a part of a line or a field."""
        leave(self._report, label, value)
        self._untaken[label] += 1

    def unread(self) -> str:
        return not_read({k: text for k, text in self._report.unread.items() if self._untaken[k]})

    def notes(self) -> list[str]:
        return [f"{self.name}: {unread}"] if (unread := self.unread()) else []

    def whole(self) -> list[Record]:
        """Every record, less the titles that stand above a table."""
        records = list(self.records(live=False))
        for at, record in enumerate(records):
            if record.kind == UNREADABLE:
                raise not_text(self.name, record.number, record.text)
            if record.kind == HEADER:
                for title in reversed(records[max(0, at - record.number + 1) : at]):
                    if title.kind in (HEADER, FIELDS):
                        break
                    self.leave("the title", title.text if title.kind == LINE else "")
                    title.kind = GAP
        return records

    def records(self, live: bool) -> Iterator[Record]:
        """With `live`, lines are given as they arrive, and there may be any number of them."""
        file, encoding = self.origin
        with Finder() as finder:
            sources = finder.find(file, live)
            for source in sources:
                self.is_live = source.arrived is not None
                within = source.name.removeprefix(self.name).strip(",/ ") if sources[1:] else ""
                for record in self._of_source(Text(source, encoding), live):
                    record.place = f"{within}, {record.place}" if within else record.place
                    for key, value in record.fields.items():
                        if is_filled(value):
                            self.leave(key, value)
                    yield record
            self.leave("other files or sheets", finder.skipped)

    def _of_source(self, text: Text, live: bool) -> Iterator[Record]:
        source, opening = text.source, text.opening()
        if source.is_sheet or not is_literal(opening, source.suffix):
            if not live:
                text.measure(MAX_WHOLE_BYTES)
            return self._of_lines(text.arriving(), text)
        if live and json_line(opening.partition("\n")[0]) is not None:
            lines = enumerate(text.arriving(), 1)
            return (r for n, line in lines for r in self._of_json([json_line(line) or line], n))
        if not self.is_live:
            text.measure(MAX_WHOLE_BYTES)
        return self._of_json(parse_literals("".join(text.pieces()), source.name))

    def _of_lines(self, lines: Iterable[str], text: Text) -> Iterator[Record]:
        """A header stands near the top, or below another table."""
        number, seen, delimiter, labels = 1, 0, "", list[str]()
        word = "row" if text.source.is_sheet else "line"
        for line, spanned in joined_lines(lines, text.source.suffix == ".csv"):
            record = Record(LINE, number, f"{word} {number}", line.strip(" \xa0\n"))
            if UNDECODED in line:
                record.kind, record.text = UNREADABLE, text.report.encoding
            elif not any(map(str.isalnum, line)):
                is_rule = "|" in line  # as under a header in Markdown, which ends nothing
                record.kind = COMMENT if is_rule else GAP
            elif record.text[0] == "#" and record.text[1:2] not in "0123456789,;\t":
                record.kind = COMMENT
            elif (labels or seen < TITLE_LINES) and (found := header_in(line, self._is_header)):
                record.kind, (delimiter, labels) = HEADER, found
            elif labels:
                record.kind, record.fields = FIELDS, _labelled(cells_of(line, delimiter), labels)
            seen += record.kind == LINE
            number += spanned
            yield record

    def _of_json(self, values: list[Any], line: int = 0) -> Iterator[Record]:
        """Records are numbered in order, unless they are those of one `line`."""
        number = 0
        for part in parts_of(values, self._is_record, self.name):
            if part.kind == "stray":
                self.strays.append(part.value)
            elif part.kind == "other" and not (line and part.value is values[0]):
                self.leave(part.key or "values", part.value)
            else:
                number = line or number + 1
                fields = part.value if part.kind == "record" else None
                text = "" if part.kind == "record" else str(part.value).strip()
                kind = FIELDS if part.kind == "record" else ITEM
                record = Record(kind, number, f"record {number}", text, fields)
                record.key = part.key
                yield record


def _labelled(cells: list[str], labels: list[str]) -> dict[str, str]:
    """A cell with no heading of its own goes by its column's number."""
    fields: dict[str, str] = {}
    for at, (label, cell) in enumerate(zip_longest(labels, cells, fillvalue=""), 1):
        if label or cell:
            fields[label if label and label not in fields else f"column {at}"] = cell
    return fields


def is_filled(value: object) -> bool:
    return value not in (None, "", [], {})
