"""The templates and static files that sheets, the site and a published game share."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..model.moves import changed_positions
from ..model.words import letters
from ..phrases import listed
from ..puzzles.puzzle import Puzzle

TEMPLATES, STATIC = (Path(__file__).with_name(name) for name in ("templates", "static"))


def tiles(word: str, before: str | None = None) -> list[tuple[str, bool]]:
    """Each letter, and whether the move from `before` put it there."""
    changed = changed_positions(before, word) if before else []
    return [(letter, at in changed) for at, letter in enumerate(letters(word))]


def about(puzzle: Puzzle) -> str:
    """The line under a game's heading."""
    day = puzzle.date and f"{puzzle.date.day} {puzzle.date:%b %Y}"
    theme = puzzle.theme and f"Theme: {puzzle.theme}"
    return " · ".join(
        filter(None, [day or f"{len(letters(puzzle.start))} letters", puzzle.difficulty, theme])
    )


def static(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)


JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
JINJA.globals.update(letters=letters, listed=listed, tiles=tiles)
