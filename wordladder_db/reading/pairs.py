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


def read_pairs(name: PathName) -> Iterator[list[str] | str]:
    """For each line: its two words, or else what is wrong with it."""
    for number, line in enumerate(_lines(os.fspath(name)), 1):
        pair = split_ladder(line)
        if len(pair) == 2 and not line.startswith("#") and "\ufffd" not in line:
            yield pair
        else:
            fault = "is not UTF-8" if "\ufffd" in line else "is not a pair of words"
            yield f"line {number} {fault}: {printable(line, 40)!r}"


def _lines(name: str) -> Iterator[str]:
    """Each line as it arrives. Bytes that are not UTF-8 spoil only their own line."""
    try:
        with sys.stdin.buffer if name == "-" else open(name, "rb") as data:
            assert isinstance(data, io.BufferedReader)
            wide = data.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            text = io.TextIOWrapper(data, "utf-16" if wide else "utf-8", "replace")
            while line := text.readline(_LONGEST_LINE):
                yield line.strip()
                while line and not line.endswith("\n"):
                    line = text.readline(_LONGEST_LINE)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from None
