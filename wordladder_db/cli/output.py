"""Where results and progress go."""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

import click

from ..errors import OptionError, UnknownWordError
from ..graph import WordGraph
from ..phrases import listed, printable
from .status import NOT_FOUND

_QUIET_SECONDS = 5  # off a terminal, progress is a line this often


def print_lines(lines: Iterable[str]) -> None:
    sys.stdout.writelines(line + "\n" for line in lines)


def write_file(lines: Iterable[str], path: str | None) -> None:
    """Write UTF-8 to stdout, or to a file that is replaced only once the whole is written."""
    data = ((line + "\n").encode(errors="replace") for line in lines)
    if path is None or path == "-":
        sys.stdout.buffer.writelines(data)
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".{os.path.basename(target)}.{os.getpid()}")
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
            with open(path, "wb") as file:
                file.writelines(data)
            return
        _refuse_database(path)
        with open(draft, "xb") as file:
            file.writelines(data)
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        raise OptionError(f"Cannot write {path}: {error.strerror}. Check -o.") from None
    finally:
        with suppress(OSError):
            os.unlink(draft)
    print(f"Wrote {path}", file=sys.stderr)


def _refuse_database(path: str) -> None:
    with suppress(FileNotFoundError), open(path, "rb") as file:
        if file.read(15) == b"SQLite format 3":
            raise OptionError(f"{path} is a database. Give -o another name.")


def format_for(chosen: str | None, path: str | None, suffixes: dict[str, str]) -> str:
    """`--format`, else the one that the file's name implies, else the first."""
    suffix = os.path.splitext(path or "")[1].lower()
    if not chosen and suffix in (".pdf", ".png", ".jpg", ".xlsx", ".docx"):
        raise OptionError(f"This cannot write {suffix}; end the name in {listed(suffixes)}.")
    return chosen or suffixes.get(suffix) or next(iter(suffixes.values()))


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A status line that rewrites itself on a terminal, and is gone when the work is."""
    on_terminal, last = sys.stderr.isatty(), time.monotonic()

    def show(text: str) -> None:
        nonlocal last
        if on_terminal:
            width = max(20, shutil.get_terminal_size().columns - 1)
            print(f"\r{printable(text, width):<{width}}\r", end="", file=sys.stderr, flush=True)
        elif text and time.monotonic() > last + _QUIET_SECONDS:
            last = time.monotonic()
            print(printable(text), file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


@contextmanager
def opened(path: str | None) -> Iterator[WordGraph]:
    """A graph for a command that takes a word: an unknown one ends it, with close spellings."""
    with WordGraph(path) as graph:
        try:
            yield graph
        except UnknownWordError as error:
            close = graph.suggestions(error.word)
            print(f"{error}.{f' Did you mean {listed(close)}?' if close else ''}", file=sys.stderr)
            raise click.exceptions.Exit(NOT_FOUND) from None
