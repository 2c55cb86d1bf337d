"""Progress, for work that takes a while."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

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


class Clock:
    """For work that has no steps to name: after a second, a terminal is shown that it goes on."""

    def __init__(self) -> None:
        self._stop, self._thread = Event(), Thread()

    @contextmanager
    def running(self) -> Iterator[None]:
        if sys.stderr.isatty():
            self._stop.clear()
            self._thread = Thread(target=self._tick, daemon=True)
            self._thread.start()
        try:
            yield
        finally:
            self.stop()

    def stop(self) -> None:
        """Called before results go to the terminal, so that its line is gone by then."""
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join()

    def _tick(self) -> None:
        began = time.monotonic()
        with progress() as show:
            while not self._stop.wait(1):
                show(f"Working: {time.monotonic() - began:.0f} s")


CLOCK = Clock()
