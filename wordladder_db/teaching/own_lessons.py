"""Turn a teacher's own ladders into lessons. Nothing is refused; what looks amiss gets a note."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from ..db.relations import Relations
from ..db.store import Store
from ..db.teaching import spelled_clues
from ..model.instructions import stock_instructions
from ..phrases import not_listed
from ..reading.clue_text import blanked, tidy
from ..reading.lessons import Line, Written, read_ladders
from .lesson import Lesson, Rung, rungs_of, unclued_note


def own_lessons(store: Store, text: str, name: str, clues: Mapping[str, str]) -> list[Lesson]:
    relations, clues = Relations(store), spelled_clues(store, clues)
    return [_lesson(store, ladder, relations, clues) for ladder in read_ladders(text, name)]


def _lesson(
    store: Store, ladder: Written, relations: Relations, clues: Mapping[str, str]
) -> Lesson:
    words = [store.normalize(line.word) for line in ladder.lines]
    rungs = list(map(partial(_as_written, store), rungs_of(store, words, clues), ladder.lines[1:]))
    notes = unclued_note(rungs)
    if unlisted := [word for word in dict.fromkeys(words) if not store.row(word)]:
        notes.append(f"{not_listed(unlisted)}; check the spelling.")
    for line, (before, word) in zip(ladder.lines, pairwise(words), strict=False):
        if len(set(before) & set(word)) < min(2, len(before) - 1, len(word) - 1):
            notes.append(
                f"{before} ({line.place}) is nothing like {word}. "
                "If it is a heading, begin it with #."
            )
    theme = tidy(ladder.theme) or relations.theme_of(words[0], words[-1])
    return Lesson(words[0], words[-1], theme, tuple(rungs), (), tuple(notes))


def _as_written(store: Store, rung: Rung, line: Line) -> Rung:
    """One of our own instructions is worked out afresh, since the words may have been edited."""
    clue, instruction = tidy(line.clue), tidy(line.instruction).rstrip(".")
    first_sentence, _, rest = clue.partition(".")
    if first_sentence in stock_instructions():
        clue = rest.strip()
    if instruction in stock_instructions():
        instruction = ""
    return Rung(
        rung.word,
        instruction or rung.instruction,
        blanked(clue, rung.word, store.spelling) or rung.clue,
    )
