"""A set of lessons as text or JSON. `wl lesson --file` reads both back."""

import json
from collections.abc import Iterator, Sequence

from ..phrases import Message
from ..teaching.lesson import Lesson
from .tables import text_width


def lesson_text(lessons: Sequence[Lesson]) -> Iterator[str]:
    for number, lesson in enumerate(lessons, 1):
        theme = f" ({lesson.theme})" if lesson.theme else ""
        yield f"{chr(10) * (number > 1)}# {number}. {lesson.start} to {lesson.end}{theme}"
        yield lesson.start
        width = max(map(text_width, lesson.words))
        for rung in lesson.rungs:
            gap = " " * (width - text_width(rung.word) + 2)
            yield f"{rung.word}{gap}{rung.instruction}. {rung.clue or ''}".rstrip()


def lesson_json(lessons: Sequence[Lesson]) -> Iterator[str]:
    """Indented, and with letters as they are, since it is there to be edited."""
    yield json.dumps([lesson.to_dict() for lesson in lessons], indent=2, ensure_ascii=False)


def lesson_notes(lessons: Sequence[Lesson]) -> Iterator[str]:
    for number, lesson in enumerate(lessons, 1):
        which = f"in lesson {number}, " if lessons[1:] else ""
        yield from (Message("{}{}", which, note) for note in lesson.notes)
