"""Read what is indented under a word as its clue, and not as more entries."""

from collections.abc import Iterable, Iterator

from .entries import is_wordlike
from .headings import in_word_list as role
from .records import Record
from .report import SourceReport, drop
from .typed import pieces_of, unmarked, with_clue, without_remark


def with_clues_raised(lines: Iterable[Record], report: SourceReport) -> Iterator[Record]:
    """The first clue under a word joins that word's line. Lone words are entries at any depth."""
    above, has_shown_clues = None, False
    for line in lines:
        # A count that is aligned to the right only looks indented.
        if above and line.indent > above.indent and not line.text.split()[0].isdecimal():
            word, text = unmarked(above.text), unmarked(line.text)
            label, _, rest = text.partition(": ")
            kind = role(label) if rest else None
            is_labelled = kind in ("clue", "sentence", "other")
            if is_labelled or _is_a_note(text, has_shown_clues):
                if kind != "other" and is_wordlike(without_remark(word)):
                    above.text = f"{word} - {rest if is_labelled else text}"
                    has_shown_clues = True
                    continue
                if with_clue(word) or is_wordlike(without_remark(word)):
                    drop(report, "remark", text)
                    continue
        if above:
            yield above
        above = line
    if above:
        yield above


def _is_a_note(text: str, has_shown_clues: bool) -> bool:
    """Until a list has shown a clue so, two words may be one entry, and commas may part several."""
    if "\t" in text or " " not in without_remark(text):
        return False
    is_one_phrase = pieces_of(text, at_spaces=False) == [text] and not with_clue(text)
    return has_shown_clues or (is_one_phrase and without_remark(text).count(" ") > 1)
