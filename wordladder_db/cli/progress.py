"""Progress, for work that takes a while."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..phrases import printable

_QUIET_SECONDS = 5  # off a terminal, progress is a line this often


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A status line that rewrites itself on a terminal, and is gone when the work is."""
    on_terminal, last, shown = sys.stderr.isatty(), time.monotonic(), False

    def show(text: str) -> None:
        nonlocal last, shown
        if on_terminal and (text or shown):
            shown = bool(text)
            width = max(20, shutil.get_terminal_size().columns - 1)
            print(f"\r{printable(text, width):<{width}}\r", end="", file=sys.stderr, flush=True)
        elif text and time.monotonic() > last + _QUIET_SECONDS:
            last = time.monotonic()
            print(printable(text), file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")
