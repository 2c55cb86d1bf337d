"""A pair of words on each line of a file, read as the lines arrive."""

import codecs
import io
import os
import sys
from collections.abc import Iterator

from ..db.locate import PathName
from ..errors import InputError
from ..model.pasted import split_ladder
from ..phrases import printable

_LONGEST_LINE = 10_000
_TITLE_LINES = 3


def read_pairs(name: PathName) -> Iterator[list[str] | str]:
    """For each line: its two words, or else what is wrong with it."""
    columns = None
    for number, line in enumerate(_lines(os.fspath(name)), 1):
        if number <= _TITLE_LINES and not columns and (columns := _pair_columns(line)):
            yield f"line {number} is the header"
            continue
        pair = _cells(line, *columns) if columns else split_ladder(line)
        if len(pair) == 2 and (columns or not line.startswith("#")) and "\ufffd" not in line:
            yield pair
        else:
            fault = "is not UTF-8" if "\ufffd" in line else "is not a pair of words"
            yield f"line {number} {fault}: {printable(line, 40)!r}"


def _pair_columns(line: str) -> tuple[str, int, int] | None:
    """If this is a table's header: its delimiter, and the places of the two ends."""
    for delimiter in filter(line.__contains__, "\t;,"):
        from .puzzle_keys import meaning  # slow to import, and a plain batch never needs it

        fields = [meaning(cell) for cell in line.split(delimiter)]
        if "start" in fields and "end" in fields:
            return delimiter, fields.index("start"), fields.index("end")
    return None


def _cells(line: str, delimiter: str, *places: int) -> list[str]:
    import csv

    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [row[at].strip() for at in places if row[at:] and row[at].strip()]


def _lines(name: str) -> Iterator[str]:
    """Each line as it arrives. Bytes that are not UTF-8 spoil only their own line."""
    try:
        with sys.stdin.buffer if name == "-" else open(name, "rb") as data:
            assert isinstance(data, io.BufferedReader)
            wide = data.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            text = io.TextIOWrapper(data, "utf-16" if wide else "utf-8", "replace")
            while line := text.readline(_LONGEST_LINE):
                yield line.strip(" \r\n")
                while line and not line.endswith("\n"):
                    line = text.readline(_LONGEST_LINE)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from None
