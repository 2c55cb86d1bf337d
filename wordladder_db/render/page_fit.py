"""Choose the largest type with which a ladder fits its page. Lengths are in millimetres.

A browser lays the page out, so this only estimates. The measures follow sheet.css.
"""

from math import ceil
from typing import NamedTuple

from ..model.words import length
from ..teaching.lesson import Lesson, Rung

_PAGE_WIDTH, _LADDER_HEIGHT = 184, 205
_GAP_BETWEEN_BOXES, _PADDING = 0.8, 0.5
_CHARACTER_WIDTH, _LINE_HEIGHT, _INDENT = 0.2, 0.43, 2.7  # for each point of the type's size
_BEAM = 1 / 5  # of a box: the rung that is drawn under it
_SHORTEST_LINE = 20  # characters


class _Size(NamedTuple):
    name: str
    box: float
    points: int
    clue_has_own_line: bool


_SIZES = (
    _Size("large", 13.5, 14, True),
    _Size("medium", 10, 12, True),
    _Size("small", 7, 10, False),
)


def lesson_size(lesson: Lesson) -> str:
    return next((size.name for size in _SIZES if _fits(lesson, size)), "tiny")


def _fits(lesson: Lesson, size: _Size) -> bool:
    boxes = max(map(length, lesson.words)) * (size.box + _GAP_BETWEEN_BOXES)
    per_line = (_PAGE_WIDTH - boxes - _INDENT * size.points) / (_CHARACTER_WIDTH * size.points)
    if per_line <= _SHORTEST_LINE:
        return False
    return size.box + sum(_height(rung, size, per_line) for rung in lesson.rungs) < _LADDER_HEIGHT


def _height(rung: Rung, size: _Size, per_line: float) -> float:
    clue = len(rung.clue or " ")
    if size.clue_has_own_line:
        lines = 1 + ceil(clue / per_line)
    else:
        lines = ceil((len(f"{rung.instruction}. ") + clue) / per_line)
    return max(size.box, lines * _LINE_HEIGHT * size.points) + size.box * _BEAM + _PADDING
