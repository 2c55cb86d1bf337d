"""Find the words in parsed JSON: arrays, objects keyed by word, and arrays of objects."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any

from ..errors import InputError
from ..model.moves import move_between
from ..phrases import Message
from .columns import Row, find_layout, is_header, is_table
from .decoding import Text
from .entries import Batch, Reading, in_blocks, is_wordlike, most, share
from .headings import in_ladder
from .headings import in_word_list as role
from .literals import MAX_DEPTH, parse_literals, too_deep
from .report import SourceReport, leave

MAX_JSON_BYTES = 1 << 28  # JSON is parsed whole, and takes several times its size
_SAMPLE = 3000
_FEW_KEYS = 50
_LIST_KEY = re.compile(r"(?i).*(word|list|dictionary|answer|solution|guess).*|data|entries|items")
_ABOUT_KEY = re.compile(r"(?i)meta(data)?|info|tags|keywords|authors?|sources?|licen[cs]es?")


def read_json(text: Text, reading: Reading, report: SourceReport) -> Iterator[Batch]:
    name = text.source.name
    if re.search(rf"(?:[\[{{]\s*){{{MAX_DEPTH}}}", next(text.pieces(), "")):
        raise too_deep(name)
    if text.size > MAX_JSON_BYTES:
        raise InputError(f"{name} is past the limit of 256 MiB for JSON. Save it as plain lines.")
    values = parse_literals("".join(text.pieces()), name)
    return _Reader(name, reading, report).read(values[0] if len(values) == 1 else values, 0)


class _Reader:
    def __init__(self, name: str, reading: Reading, report: SourceReport) -> None:
        self.name = name
        self.reading = reading
        self.report = report

    def read(self, value: Any, depth: int) -> Iterator[Batch]:
        if depth > MAX_DEPTH:
            raise too_deep(self.name)
        if isinstance(value, dict):
            return self._object(value, depth + 1)
        return self._array(value if isinstance(value, list) else [value], depth + 1)

    def _array(self, items: list[Any], depth: int) -> Iterator[Batch]:
        objects = [item for item in items if isinstance(item, dict)]
        arrays = [item for item in items if isinstance(item, list)]
        if len(objects) > 1 and share(lambda item: len(item) == 1, objects) == 1:
            merged = {key: value for item in objects for key, value in item.items()}
            objects = [merged] if len(merged) * 2 > len(objects) + 1 else objects
        if most(_holds_a_list, objects):  # such as weeks, each with a label and its words
            lists = [{k: v for k, v in o.items() if _is_list(k, v)} for o in objects]
            for whole, kept in zip(objects, lists, strict=True):
                self._leave(whole, kept)
            yield from chain.from_iterable(self.read(v, depth) for k in lists for v in k.values())
            objects = []
        if objects and most(_has_text, objects) and (objects[1:] or self._is_record(objects[0])):
            yield from self._records(objects, "JSON objects")
            objects = []
        if len(arrays) > 1 and max(map(len, arrays)) < 20:
            rows = [list(map(_cell, array)) for array in arrays]
            header = rows.pop(0) if is_header(rows[0], rows[1:200]) else None
            if header or self.reading.column or is_table(rows[:_SAMPLE]):
                yield from self._table(header, rows, "JSON arrays")
                arrays = []
        for inner in (*objects, *arrays):
            yield from self.read(inner, depth)
        if entries := [_cell(item) for item in items if not isinstance(item, dict | list)]:
            if self.reading.column not in (None, "1"):
                raise InputError(
                    Message("{} is a plain array, with no columns; drop {column}.", self.name)
                )
            self.report.shape = self.report.shape or "JSON array"
            yield from map(Batch, in_blocks(entries))

    def _object(self, mapping: dict[str, Any], depth: int) -> Iterator[Batch]:
        values = list(mapping.values())
        if self._is_record(mapping):
            yield from self._records([mapping], "JSON object")
        elif _is_puzzle(mapping):
            self._leave(mapping, ())
        elif share(is_wordlike, list(mapping)) == 0 and not any(map(_is_group, values)):
            yield from self._array(values, depth)  # keyed by number
        elif groups := _groups(mapping):
            self._leave(mapping, groups)
            for key in filter(groups.__contains__, mapping):
                yield from self.read(mapping[key], depth)
        elif most(lambda value: isinstance(value, dict), values):
            records = [
                v | {"word": k} if isinstance(v, dict) else {"word": k} for k, v in mapping.items()
            ]
            yield from self._records(records, "JSON object keyed by word")
        else:
            rows = [[key.strip(), _cell(value)] for key, value in mapping.items()]
            yield from self._table(None, rows, "JSON object keyed by word", "1")

    def _leave(self, mapping: dict[str, Any], used: Container[str]) -> None:
        for key in mapping:
            if key not in used:
                leave(self.report, key, mapping[key] or key)

    def _is_record(self, mapping: dict[str, Any]) -> bool:
        """`{"word": "beer", "count": 5}`, as against an object that has `word` among its words."""
        if len(mapping) > 10 or any(
            _LIST_KEY.fullmatch(k) and _is_group(mapping[k]) for k in mapping
        ):
            return False
        keys = [key for key, value in mapping.items() if type(value) is str and is_wordlike(value)]
        return self.reading.column in keys or "word" in map(role, keys)

    def _records(self, records: list[dict[str, Any]], shape: str) -> Iterator[Batch]:
        header = list(dict.fromkeys(key for record in records for key in record))[:100]
        for record in records[:_SAMPLE]:
            for key, value in record.items():  # `_cell` gives only a list's first item
                if isinstance(value, list | dict):
                    leave(self.report, key, value[1:] if isinstance(value, list) else value)
        rows = [[_cell(record.get(key)) for key in header] for record in records]
        return self._table(header, rows, shape)

    def _table(
        self, header: Row | None, rows: list[Row], shape: str, column: str | None = None
    ) -> Iterator[Batch]:
        sample = rows[:: len(rows) // _SAMPLE + 1]
        if rows:
            reading = replace(self.reading, column=self.reading.column or column)
            layout = find_layout(header, sample, reading, self.name)
            self.report.shape = f"{shape}; {layout.describe(header)}"
            yield from layout.batches(rows, self.report)


def _is_puzzle(mapping: dict[str, Any]) -> bool:
    """`{start: "cold", end: "warm"}`, which a game's script may hold beside its words."""
    fields = (in_ladder(k) for k, v in mapping.items() if type(v) is str and is_wordlike(v))
    return len(mapping) <= 10 and {"start", "end"} <= set(fields) and not _groups(mapping)


def _has_text(record: dict[str, Any]) -> bool:
    return any(isinstance(value, str) for value in record.values())


def _is_list(key: str, value: Any) -> bool:
    """Of words, by its key; or of records that each have a word."""
    if not (isinstance(value, list) and value):
        return False
    return (
        "word" in map(role, value[0])
        if isinstance(value[0], dict)
        else bool(_LIST_KEY.fullmatch(key))
    )


def _holds_a_list(record: dict[str, Any]) -> bool:
    """As against the record of one word, which may list related ones."""
    own = (
        key for key, value in record.items() if type(value) is str and key not in ("name", "text")
    )
    return "word" not in map(role, own) and any(map(_is_list, record, record.values()))


def _is_group(value: Any) -> bool:
    return isinstance(value, list | dict) and bool(value)


def _groups(mapping: dict[str, Any]) -> set[str]:
    """The keys that only label lists of words, as in `{"words": [...]}` or `{"4": [...]}`."""
    groups = {k: v for k, v in mapping.items() if _is_group(v) and not _ABOUT_KEY.fullmatch(k)}
    if any(_is_list(k, v) and isinstance(v[0], dict) for k, v in groups.items()):
        return {k for k, v in groups.items() if _is_list(k, v) or isinstance(v, dict)}
    if share(is_wordlike, list(groups)) < 0.2:
        return set(groups)
    if len(mapping) > _FEW_KEYS:
        return set()
    members = [(k, item) for k, v in groups.items() if type(v) is list for item in v[:50]]
    words = [(key, item) for key, item in members if type(item) is str and is_wordlike(item)]
    if share(lambda pair: pair[1] in mapping or move_between(*pair), words) > 0.8:
        return set()  # each word with its neighbours
    labelled = any(map(_LIST_KEY.fullmatch, groups)) and len(groups) < 6
    return set(groups) if labelled or len(words) * 2 > len(members) > 0 else set()


def _cell(value: Any) -> str:
    if isinstance(value, list):
        value = value[0] if value else None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip() if type(value) in (str, int, float) else ""
