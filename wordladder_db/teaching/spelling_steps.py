"""The larger steps of a spelling ladder, and what makes one good to learn from. Lower is better."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterator
from functools import cache
from typing import NamedTuple

from ..model.runs import Run, run_between, run_instruction
from ..model.word_parts import Derived, roots_of
from ..model.wording import Wording

_KEPT = 3  # letters that a step keeps, if the word is long enough
_SHORT = 4  # letters; a word so short need keep only two
_MOST_GONE, _MOST_NEW = 5, 8
_PART_ADDED, _PART_SWAPPED, _PART_TAKEN, _PLURAL = -4, -2.5, 3, 5
_RUN, _PER_LETTER, _INSIDE_WORD, _SPLIT_SOUND, _MOSTLY_NEW = 0.5, 0.55, 0.8, 1.6, 1.5
_WORD_KEPT_WHOLE, _ONLY_COPIED, _SHORTER, _SHOWS_PATTERN = -0.7, 4, 0.9, -2
_ONE_SOUND = re.compile(r"[cstpwg]h|ck|ng|qu|[aeiou]{2}|[aeo][wy]|(.)\1")


class Step(NamedTuple):
    cost: float
    instruction: str


class Steps:
    """Steps for one list. `is_word` says which roots exist."""

    def __init__(self, words: Collection[str], is_word: Container[str], say: Wording) -> None:
        self._say = say
        self._is_word = is_word
        self._patterns = _patterns(words)
        self.roots = cache(self._roots)
        plurals = [w for w in words if any(way.part in ("-s", "-es") for way in self.roots(w))]
        self._plural = 0 if 3 * len(plurals) > len(words) else _PLURAL

    def _roots(self, word: str) -> list[Derived]:
        ways = roots_of(word) if self._say.language == "en" else ()
        return [way for way in ways if way.root in self._is_word]

    def between(self, before: str, after: str) -> Step | None:
        """A word part is always named as one, though a run of letters might cost less."""
        return min(self._by_part(before, after), default=None) or self._by_run(before, after)

    def _by_part(self, before: str, after: str) -> Iterator[Step]:
        say = self._say
        for way in self.roots(after):
            if way.root == before:
                plural = self._plural * (way.part == "-s")
                yield Step(_PART_ADDED + plural, say(way.rule, *way.named))
        for old in self.roots(before):
            if old.rule == "part_add" and old.root == after:
                yield Step(_PART_TAKEN + _ONLY_COPIED, say("part_take", old.part))
            for new in self.roots(after) if old.rule == "part_add" else ():  # else a rule is hidden
                is_same_end = new.part.startswith("-") == old.part.startswith("-")
                if (new.root, new.rule) == (old.root, old.rule) and is_same_end:
                    yield Step(_PART_SWAPPED, say("part_swap", old.part, new.part))

    def _by_run(self, before: str, after: str) -> Step | None:
        run = run_between(before, after)
        if before in after[1:-1] and run.old and len(before) >= _KEPT:
            head, _, tail = after.partition(before)
            cost = _RUN + _INSIDE_WORD + _PER_LETTER * len(head + tail)
            return Step(cost, self._say("run_add_round", head, tail))
        kept = len(run.head + run.tail)
        least = 1 if len(after) < _KEPT else 2 if len(after) <= _SHORT else _KEPT
        if kept < least or len(run.old) > min(_MOST_GONE, kept + 1) or len(run.new) > _MOST_NEW:
            return None
        return Step(self._cost(run, before, after), run_instruction(_readable(run), self._say))

    def _cost(self, run: Run, before: str, after: str) -> float:
        head, old, new, tail = run
        joins = (head[-1:] + one[:1] for one in (old + tail, new + tail) if head)
        rejoins = (one[-1:] + tail[:1] for one in (head + old, head + new) if tail)
        kept = f"^{head} {tail}$"
        return (
            _RUN
            + _PER_LETTER * len(old + new)
            + _INSIDE_WORD
            * bool(head and tail and len(after) > _SHORT)
            * max(1, len(old + new) - 1)
            + _SPLIT_SOUND * any(map(_ONE_SOUND.fullmatch, (*joins, *rejoins)))
            + _MOSTLY_NEW
            * (len(new) > len(head + tail) or len(head + tail) < min(_KEPT, len(after) - 1))
            + _WORD_KEPT_WHOLE * (not old)
            + _ONLY_COPIED * (after in before)
            + _SHORTER * max(0, len(before) - len(after))
            + _SHOWS_PATTERN * any(pattern in kept for pattern in self._patterns.get(after, ()))
        )


def _readable(run: Run) -> Run:
    """A change takes in whole spellings: th to wh, not t to w; consc to caut, not onsc to aut."""
    head, old, new, tail = run
    if not (old and new):
        return run
    is_long = len(old + new) > 4
    if head and (
        any(_ONE_SOUND.fullmatch(head[-1] + one[0]) for one in (old, new))
        or (is_long and len(head) == 1)
    ):
        head, old, new = head[:-1], head[-1] + old, head[-1] + new
    if len(head + tail) > 2 and any(_ONE_SOUND.fullmatch(one[-1] + tail[:1]) for one in (old, new)):
        old, new, tail = old + tail[0], new + tail[0], tail[1:]
    return Run(head, old, new, tail) if head or tail else run


def _patterns(words: Collection[str]) -> dict[str, list[str]]:
    """What the list is teaching: for each word, the longest runs that it shares with two others."""

    def runs(word: str) -> set[str]:
        text = f"^{word}$"
        found = {text[at : at + size] for size in range(2, 7) for at in range(len(text) - size + 1)}
        return {run for run in found if len(run.strip("^$")) > 1}

    uses = Counter(run for word in words for run in runs(word))
    found = {}
    for word in words:
        shared = [run for run in runs(word) if uses[run] >= 3]
        best = max((uses[run] * len(run) for run in shared), default=0)
        found[word] = [run for run in shared if uses[run] * len(run) == best]
    return found
