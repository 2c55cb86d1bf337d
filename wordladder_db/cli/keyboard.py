"""Lines and pairs of words from the keyboard."""

import sys
from collections.abc import Iterator

from ..model.pasted import split_ladder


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
    while words := split_ladder(ask("Two words (Enter to quit): ") or ""):
        if len(words) == 1:
            words += split_ladder(ask("End word: ") or "")
        if len(words) == 2:
            yield words
        else:
            print("Give two words, such as: beer wine", file=sys.stderr)
