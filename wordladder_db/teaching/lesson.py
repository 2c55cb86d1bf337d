"""A lesson, as a value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, cast

from ..db.store import Store
from ..errors import TooFewError
from ..model.instructions import instruction
from ..model.value import Value
from ..model.wording import Wording
from ..phrases import Message, listed


@dataclass(frozen=True)
class Rung(Value):
    word: str
    instruction: str
    clue: str | None


@dataclass(frozen=True)
class Lesson(Value):
    """`rungs` are the words after the start, the end included.

    `notes` holds what its maker should know before printing it. `names` holds, with their
    capitals, any words that need one.
    """

    start: str
    end: str
    theme: str | None
    rungs: tuple[Rung, ...]
    notes: tuple[str, ...] = ()
    names: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return (self.start, *(rung.word for rung in self.rungs))

    @property
    def written(self) -> tuple[str, ...]:
        """`words`, with the capitals of `names`."""
        names = {name.lower(): name for name in self.names}
        return tuple(names.get(word, word) for word in self.words)

    def to_dict(self) -> dict[str, Any]:
        return {
            k: value
            for k, value in super().to_dict().items()
            if k != "notes" and (value != [] or k == "rungs")
        }


@dataclass(frozen=True)
class Chain(Lesson):
    """A lesson that goes by sound. `graphemes` and `sounds` have a list for each of its `words`."""

    graphemes: tuple[tuple[str, ...], ...] = ()
    sounds: tuple[tuple[str, ...], ...] = ()
    start_clue: str | None = None
    more_words: tuple[str, ...] = ()  # for any of the focus that no chain of its set could take in


@dataclass(frozen=True)
class SpellingRung(Rung):
    """`kind` is part, family, compound, contraction or gaps. `rule` is for the teacher's key."""

    kind: str
    rule: str


@dataclass(frozen=True)
class SpellingLesson(Lesson):
    """`pattern` is what its list is teaching, if it has one."""

    rungs: tuple[SpellingRung, ...]
    pattern: str | None = None


class TooFewLessonsError(TooFewError):
    """The request cannot be met. `lessons` holds those that were found."""

    @property
    def lessons(self) -> list[Lesson]:
        return cast(list[Lesson], self.found)


def rungs_of(store: Store, words: Sequence[str], clues: Mapping[str, str]) -> list[Rung]:
    """`clues` come before the database's."""
    say, rungs = Wording(store.language), []
    for before, word in pairwise(words):
        row = store.row(word)
        clue = clues.get(word) or (store.clue(row.id) if row else None)
        rungs.append(Rung(word, instruction(before, word, say), clue))
    return rungs


def unclued_note(rungs: Sequence[Rung]) -> list[str]:
    words = [rung.word for rung in rungs if not rung.clue]
    return (
        [Message("there is no clue for {}; give your own in {clues}.", listed(words, "and"))]
        if words
        else []
    )
