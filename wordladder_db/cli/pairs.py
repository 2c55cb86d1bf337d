"""Pairs of words from a batch file or from the keyboard."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from typing import cast

from ..errors import InputError

_LONGEST_LINE = 10_000
_SEPARATORS = re.compile(r"(?:[\s,;\"\ufeff→]|->)+")


def words_in(line: str) -> list[str]:
    return list(filter(None, _SEPARATORS.split(line)))


def batch_lines(name: str) -> Iterator[str]:
    """Each line as it arrives. Bytes that are not UTF-8 spoil only their own line."""
    with ExitStack() as stack:
        try:
            data = cast(
                io.BufferedReader,
                sys.stdin.buffer if name == "-" else stack.enter_context(open(name, "rb")),
            )
            wide = data.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        except OSError as error:
            raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from None
        text = stack.enter_context(io.TextIOWrapper(data, "utf-16" if wide else "utf-8", "replace"))
        while line := text.readline(_LONGEST_LINE):
            yield line.strip()
            while line and not line.endswith("\n"):
                line = text.readline(_LONGEST_LINE)


def ask(prompt: str) -> str | None:
    """A line from the keyboard, or None at the end of input. Prompts are not results."""
    sys.stdout.flush()
    on_terminal = sys.stdin.isatty()
    if on_terminal:
        print(prompt, end="", file=sys.stderr, flush=True)
    line = sys.stdin.buffer.readline().decode(sys.stdin.encoding, "replace")
    if on_terminal and not line:
        print(file=sys.stderr)
    return line.strip() if line else None


def typed_pairs() -> Iterator[list[str]]:
    """Two words on one line or on two, until an empty line."""
    while words := words_in(ask("Two words (Enter to quit): ") or ""):
        if len(words) == 1:
            words += words_in(ask("End word: ") or "")
        if len(words) == 2:
            yield words
        else:
            print("Give two words, such as: beer wine", file=sys.stderr)
