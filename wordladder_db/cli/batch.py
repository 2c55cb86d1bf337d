"""Answer a pair on each line of a file."""

import codecs
import io
import os
import sys
from collections.abc import Iterator

from ..errors import InputError
from ..phrases import printable
from .answer import Answerer

_LONGEST_LINE = 10_000
_SEPARATORS = str.maketrans(dict.fromkeys(',;"\ufeff→', " "))


def words_in(line: str) -> list[str]:
    return line.replace("->", " ").translate(_SEPARATORS).split()


def answer_batch(answerer: Answerer, name: str) -> None:
    """Every line gets a line, so that results can be pasted beside the questions."""
    is_pipe = name == "-" or not os.path.isfile(name)
    for number, line in enumerate(_lines(name), 1):
        pair = words_in(line)
        if len(pair) == 2 and not line.startswith("#") and "\ufffd" not in line:
            answerer.answer(*pair)
        else:
            from ..query.explain import NoLadder

            fault = "is not UTF-8" if "\ufffd" in line else "is not a pair of words"
            message = f"line {number} {fault}: {printable(line, 40)!r}"
            answerer.refuse(None, None, NoLadder("malformed-line", message))
        if is_pipe:  # the other end may wait for this answer before it asks again
            sys.stdout.flush()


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
