"""Turn a teacher's own ladders into lessons. Nothing is refused; what looks amiss gets a note."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from ..db.relations import Relations
from ..db.store import Store
from ..db.teaching import spelled_clues
from ..errors import InputError
from ..model.claim import Claim, Written
from ..model.instructions import stock_instructions
from ..model.words import MAX_LETTERS
from ..phrases import not_listed, printable
from ..reading.clue_text import blanked, tidy
from ..reading.entries import is_wordlike
from ..reading.ladders import LadderFile, merged
from ..reading.report import Report
from .lesson import Lesson, Rung, rungs_of, unclued_note

_FORMS = (
    "Put a word on each line, with any clue after it, "
    "a blank line between ladders, and # before a title."
)


def own_lessons(
    store: Store, file: LadderFile, clues: Mapping[str, str], report: Report
) -> list[Lesson]:
    relations, clues = Relations(store), spelled_clues(store, clues)
    claims = merged(file.claims(report, clued=True))
    return [_lesson(store, _as_ladder(claim, file.name), relations, clues) for claim in claims]


def _as_ladder(claim: Claim, name: str) -> Claim:
    """A pair is a ladder of one step."""
    rungs = claim.rungs or tuple(map(Written, claim.ends))
    rungs = tuple(rung._replace(place=rung.place or claim.place) for rung in rungs)
    for rung in rungs:
        if not is_wordlike(rung.word) or len(rung.word) > MAX_LETTERS:
            shown = printable(rung.word, 30)
            raise InputError(f"{name}, {rung.place}: {shown!r} is not a word. {_FORMS}")
    if len(rungs) < 2:
        raise InputError(f"{name}, {claim.place}: a ladder needs two words or more. {_FORMS}")
    return claim._replace(rungs=rungs)


def _lesson(store: Store, ladder: Claim, relations: Relations, clues: Mapping[str, str]) -> Lesson:
    words = [store.normalize(line.word) for line in ladder.rungs]
    rungs = list(map(partial(_as_written, store), rungs_of(store, words, clues), ladder.rungs[1:]))
    notes = unclued_note(rungs)
    if unlisted := [word for word in dict.fromkeys(words) if not store.row(word)]:
        notes.append(f"{not_listed(unlisted)}; check the spelling.")
    for line, (before, word) in zip(ladder.rungs, pairwise(words), strict=False):
        if len(set(before) & set(word)) < min(2, len(before) - 1, len(word) - 1):
            notes.append(
                f"{before} ({line.place}) is nothing like {word}. "
                "If it is a heading, begin it with #."
            )
    theme = tidy(ladder.theme) or relations.theme_of(words[0], words[-1])
    return Lesson(words[0], words[-1], theme, tuple(rungs), (), tuple(notes))


def _as_written(store: Store, rung: Rung, line: Written) -> Rung:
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
