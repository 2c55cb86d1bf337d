"""Map a word list to a spelling list, which keeps its order, capitals and apostrophes."""

import re
from typing import TextIO

from ..db.locate import PathName
from ..errors import InputError
from .clue_text import tidy
from .decoding import MAX_WHOLE_BYTES, Text
from .entries import Reading, is_wordlike
from .report import Report, drop, not_read
from .sources import Finder, name_of
from .words import read_entries

_MOST_PARTS = 2  # ice cream is a spelling, and anything longer a heading or an instruction


def read_spellings(file: PathName | TextIO, encoding: str | None, report: Report) -> dict[str, str]:
    """Each word as it is written, with any clue that the file gives it."""
    found: dict[str, str] = {}
    with Finder() as finder:
        for source in finder.find(file):
            text = Text(source, encoding)
            text.measure(MAX_WHOLE_BYTES)
            for batch in read_entries(text, Reading()):
                for entry, clue in zip(
                    batch.entries, batch.clues or [""] * len(batch.entries), strict=True
                ):
                    if words := _words_in(entry):
                        found |= {word: found.get(word) or tidy(clue) for word in words}
                    elif entry:
                        drop(text.report, "not a word", entry)
            lost = {why: ", ".join(some.examples) for why, some in text.report.dropped.items()}
            for note in filter(None, [*text.report.warnings, not_read(lost | text.report.unread)]):
                report(f"{source.name}: {note}")
    if skipped := not_read(
        {"other files or sheets": ", ".join(finder.skipped)} if finder.skipped else {}
    ):
        report(f"{name_of(file)}: {skipped}")
    if not found:
        raise InputError(f"{name_of(file)} holds no words. Put one word on each line.")
    return found


def _words_in(entry: str) -> list[str]:
    """Homophones come in pairs, as here/hear, and a star often marks a tricky word."""
    words = [word.strip(" *.,;") for word in re.split("[/,]", entry) if word.strip()]
    parts = [word.split() for word in words]
    is_fit = all(0 < len(some) <= _MOST_PARTS and all(map(is_wordlike, some)) for some in parts)
    return words if is_fit else []
