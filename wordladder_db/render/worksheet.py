"""Puzzles or lessons as one self-contained page to print."""

import os
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..errors import OptionError
from ..model.moves import ANAGRAM, changed_positions, move_between
from ..model.options import RUNGS
from ..model.wording import Wording
from ..model.words import length
from ..phrases import Option, listed
from ..puzzles.puzzle import Puzzle
from ..teaching.lesson import Lesson
from .flags import flag
from .page_fit import lesson_size
from .pages import JINJA, static

STYLE = static("sheet.css")

_WIDE_WORD = 7  # from this length on, a puzzle with clues takes a whole row of the page
_FILE_OPTIONS = ("clues", "exclude", "file", "words")


@dataclass(frozen=True)
class Sheet:
    """What a page has besides its ladders. `options` are those that would make it again."""

    language: str | None = None
    title: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    toolbar: str = ""  # markup, for the screen only; with it, clues can be edited in place

    def render(self, command: str, **values: object) -> str:
        say = Wording(self.language)
        return JINJA.get_template(f"{command}s.html").render(
            sheet=self,
            style=STYLE,
            say=say,
            title=say("title") if self.title is None else self.title,
            seed=self.options.get("seed"),
            recipe=self._recipe(command),
            **values,
        )

    def _recipe(self, command: str) -> str:
        """A file goes by its bare name, since the sheet is handed round."""
        words = ["wl", command]
        for name, given in self.options.items():
            for value in given if isinstance(given, tuple) else [given]:
                shown = os.path.basename(str(value)) if name in _FILE_OPTIONS else str(value)
                words += [flag(Option(name)), *([] if value is True else [shown])]
        return shlex.join(words)


class _Blank(NamedTuple):
    """A rung to fill in: its word, whether each of its boxes is shaded, and its clue."""

    word: str
    shaded: list[bool]
    clue: str


def puzzle_sheet(puzzles: Sequence[Puzzle], sheet: Sheet, rungs: str = "clues") -> str:
    """`rungs` is `clues` (or a mark, where a word has no clue), `marks` or `blank`."""
    if rungs not in RUNGS:
        raise OptionError(f"{rungs!r} is not a kind of rung; choose {listed(RUNGS)}")
    blanks = [_blanks(puzzle, rungs, Wording(sheet.language)) for puzzle in puzzles]
    has_clues = rungs == "clues" and any(any(puzzle.clues) for puzzle in puzzles)
    longest = max(length(word) for puzzle in puzzles for word in puzzle.solution)
    is_wide = longest >= (_WIDE_WORD if has_clues else 10)
    return sheet.render(
        "puzzle",
        puzzles=list(zip(puzzles, blanks, strict=True)),
        columns=1 if is_wide else 2 if has_clues or longest > 5 else 3,
        has_marks=any(any(blank.shaded) for some in blanks for blank in some),
    )


def _blanks(puzzle: Puzzle, rungs: str, say: Wording) -> list[_Blank]:
    blanks = []
    for (before, word), given in zip(pairwise(puzzle.solution), puzzle.clues, strict=False):
        clue = given if given and rungs == "clues" else ""
        marked = [] if clue or rungs == "blank" else changed_positions(before, word)
        if marked and move_between(before, word) == ANAGRAM:
            marked, clue = [], say("rearrange")
        blanks.append(_Blank(word, [at in marked for at in range(length(word))], clue))
    return blanks


def lesson_sheet(lessons: Sequence[Lesson], sheet: Sheet) -> str:
    return sheet.render("lesson", lessons=[(lesson, lesson_size(lesson)) for lesson in lessons])
