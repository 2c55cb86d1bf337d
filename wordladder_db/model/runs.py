"""Steps that change a run of letters, and instructions that name those letters."""

from typing import NamedTuple

from .moves import first_difference
from .wording import Wording
from .words import letters


class Run(NamedTuple):
    """`head + old + tail` becomes `head + new + tail`."""

    head: str
    old: str
    new: str
    tail: str


def run_between(before: str, after: str) -> Run:
    """The shortest. Where it could stand in two places, one at an end of the word is chosen."""
    old, new = letters(before), letters(after)
    tail = first_difference(old[::-1], new[::-1])
    head = 0 if tail == min(len(old), len(new)) else first_difference(old, new)
    tail = min(tail, len(old) - head, len(new) - head)
    parts = old[:head], old[head : len(old) - tail], new[head : len(new) - tail]
    return Run(*map("".join, (*parts, old[len(old) - tail :])))


def run_instruction(run: Run, say: Wording) -> str:
    """Followed to the letter, it can give only one word."""
    head, old, new, tail = run
    word = head + old + tail
    if not old:
        if not (head and tail):
            return say("run_add_end" if head else "run_add_start", new)
        marks = (head[-size:] for size in range(1, len(head) + 1))
        return say("run_add_after", new, next((m for m in marks if word.count(m) == 1), head))
    is_first, is_last = word.find(old) == len(head), word.rfind(old) == len(head)
    if not (is_first or is_last):  # take in a neighbouring letter, to tell it from the others
        return run_instruction(Run(head[:-1], head[-1] + old, head[-1] + new, tail), say)
    which = "" if is_first and is_last else "_first" if is_first else "_last"
    return say(f"run_change{which}", old, new) if new else say(f"run_drop{which}", old)


def named_letters(instruction: str, say: Wording) -> list[tuple[int, int]] | None:
    """Where an instruction of ours names letters. None if it is not of that kind."""
    for key in (*say.section("runs"), *(k for k in say.section("english") if k.startswith("part"))):
        if found := say.values_in(key, instruction):
            return [found.span(group + 1) for group in range(len(found.groups()))]
    return None
