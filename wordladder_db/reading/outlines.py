"""What indenting says in a list: a phrase over words is a heading, and under one is its clue."""

import re
from collections.abc import Iterable, Iterator

from .entries import is_wordlike
from .headings import in_word_list as role
from .records import Record
from .report import SourceReport, drop
from .typed import pieces_of, unmarked, with_clue, without_remark

_PHRASE = re.compile(r"\w+( [-\w/]+)+")


def heading_in(item: Record, below: Record) -> str:
    """The item's phrase, if a lone word is indented under it."""
    if below.indent <= item.indent or not is_wordlike(unmarked(below.text)):
        return ""
    text = unmarked(item.text)
    return text if _PHRASE.fullmatch(text) and not with_clue(text) else ""


def with_clues_raised(lines: Iterable[Record], report: SourceReport) -> Iterator[Record]:
    """The first clue under a word joins that word's line. Lone words are entries at any depth."""
    lines, has_shown_clues = iter(lines), False
    if not (above := next(lines, None)):
        return
    for line in lines:
        note = _note_under(above, line, has_shown_clues)
        if note is None:
            yield above
            above = line
        elif note:
            above.text, has_shown_clues = f"{unmarked(above.text)} - {note}", True
        else:
            drop(report, "remark", unmarked(line.text))
    yield above


def _note_under(above: Record, line: Record, has_shown_clues: bool) -> str | None:
    """The clue that a line gives; empty if it is only a remark, and None if it is an entry."""
    # A count that is aligned to the right only looks indented.
    if line.indent <= above.indent or line.text.split()[0].isdecimal():
        return None
    word, text = unmarked(above.text), unmarked(line.text)
    label, _, rest = text.partition(": ")
    kind = role(label) if rest else None
    is_labelled = kind in ("clue", "sentence", "other")
    if not (is_labelled or _is_a_note(text, has_shown_clues)):
        return None
    if not is_wordlike(without_remark(word)):
        return "" if with_clue(word) else None
    if kind == "other":
        return ""
    return rest if is_labelled else text


def _is_a_note(text: str, has_shown_clues: bool) -> bool:
    """Until a list has shown a clue so, two words may be one entry, and commas may part several."""
    if "\t" in text or " " not in without_remark(text):
        return False
    is_one_phrase = pieces_of(text, at_spaces=False) == [text] and not with_clue(text)
    return has_shown_clues or (is_one_phrase and without_remark(text).count(" ") > 1)
