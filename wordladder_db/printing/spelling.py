"""A worksheet for a spelling list: a row for each word, so that ten fill a page."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ..errors import OptionError
from ..graph import WordGraph
from ..phrases import printable, sentences
from ..teaching.lesson import SpellingLesson
from .sheet import Order, Sheet


def make(graph: WordGraph, order: Order) -> list[SpellingLesson]:
    """With a sheet for each list, a ladder's theme is the name of its list."""
    assert order.file is not None
    options, how = dict(order.options), {"report": order.report, **order.reading}
    if options.pop("each_list", False):
        order.read = graph.read_spelling_lists(order.file, **how)
    else:
        order.read = {"": graph.read_spellings(order.file, **how)}
    lessons = []
    for name, words in order.read.items():
        own = options | {"clues": words | options.get("clues", {})}
        try:
            made = graph.spelling_lessons(words, **own)
        except OptionError as error:
            where = name and f"In {printable(name, 40)}:"
            raise OptionError(sentences(where, error.args[0])) from None
        lessons += [replace(lesson, theme=name or None) for lesson in made]
    return lessons


def page(lessons: Sequence[SpellingLesson], sheet: Sheet) -> str:
    lists = [list(group) for _, group in groupby(lessons, lambda lesson: lesson.theme)]
    return sheet.render(
        "spelling.html",
        "spelling_title",
        has_font=True,
        lists=lists,
        changes_a_root=_changes_a_root,
    )


def _changes_a_root(lessons: Sequence[SpellingLesson]) -> bool:
    """Whether a child who only adds the ending to some word will be wrong."""
    return any(
        rung.kind == "part" and not rung.rule.startswith("Add")
        for lesson in lessons
        for rung in lesson.rungs
    )
