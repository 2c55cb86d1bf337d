"""Entries, as every reader hands them on, and the tests on a cell's text that readers share."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import TypeVar

from ..model.moves import move_between
from ..model.words import MAX_LETTERS, is_word

T = TypeVar("T")

NUMBER = re.compile(r"[-+#]?(\d+([.,' \xa0\u202f]\d+)*|\.\d+)([eE][-+]?\d+)?[.):%]?")
_QUOTES = {'"': '"', "'": "'", "`": "`", "“": "”", "‘": "’", "„": "“", "«": "»"}
_BULLET = re.compile(r"[-*•–+]\s+")


@dataclass(frozen=True)
class Reading:
    """What the user has said about a file's shape."""

    shape: str | None = None
    column: str | None = None
    clued: bool = False  # a table of clues, in which even a single word is a clue
    expand: bool = False  # a hunspell dictionary's affixes


@dataclass
class Batch:
    """Entries as the file spells them. Each other list is empty or has one item an entry."""

    entries: list[str]
    counts: list[float] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    counts_are_zipf: bool = False


def in_blocks(items: Iterable[T]) -> Iterator[list[T]]:
    iterator = iter(items)
    while block := list(islice(iterator, 20_000)):
        yield block


def bare(cell: str) -> str:
    """A cell without the spaces, bullet or pair of quotes around it."""
    cell = cell.strip()
    if cell[:1].isalpha():
        return cell
    if bullet := _BULLET.match(cell):
        cell = cell[bullet.end() :]
    if len(cell) > 1 and _QUOTES.get(cell[0]) == cell[-1] and cell[0] not in cell[1:-1]:
        return cell[1:-1].strip()
    return cell


def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None


def is_wordlike(cell: str) -> bool:
    """Whether a word list could hold this, even if we would drop it: `beer`, `it's`, `x-ray`."""
    return is_word(cell) or is_word(re.sub("['’-]", "", cell))


def is_prose(cell: str) -> bool:
    """Whether this reads as a definition, not as a word or a pronunciation."""
    tokens = cell.split()
    if len(tokens) < 2 or is_phonetic(cell):
        return False
    return any(len(token) > 2 and is_wordlike(token.strip(".,;:()")) for token in tokens)


def is_phonetic(cell: str) -> bool:
    """Whether this is IPA, or phonemes in capitals as in `B IH1 R`."""
    return bool(re.search("[ɐ-ɘɚ-ʯˈˌː]|^/.*/$|^([A-Z]{1,2}[012]?( +|$)){2,}$", cell))


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(map(bool, map(test, items))) / len(items) if items else 0.0


# The three strengths of evidence that the guesses use. Real files have strays, so none is "all".


def most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return share(test, items) > 0.5


def nearly_all(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return share(test, items) > 0.9


def hardly_any(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return share(test, items) < 0.1


def resembles(word: str, other: str) -> bool:
    """Whether they have half their letters in common, in order, as a ladder's neighbours do."""
    from difflib import SequenceMatcher

    one, two = word[:MAX_LETTERS].lower(), other[:MAX_LETTERS].lower()
    return bool(move_between(one, two)) or SequenceMatcher(None, one, two).ratio() >= 0.5


def is_ladder(words: Sequence[str], least: int = 3) -> bool:
    """`cat cot dot` is one, and `cat a pet` is a word and its clue."""
    steps = list(pairwise(words[:20]))
    return len(words) >= least and share(lambda step: resembles(*step), steps) > 0.7
