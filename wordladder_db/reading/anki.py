"""Read the notes that Anki exports as text. Its first lines say how."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from .columns import cell, named_column
from .decoding import Text
from .entries import Batch, Reading, in_blocks
from .markup import without_markup
from .report import SourceReport
from .splitting import strict_rows

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def is_anki(lines: Sequence[str]) -> bool:
    settings = dict(_settings(lines))
    return "separator" in settings or "html" in settings


def _settings(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    return ((found[1], found[2]) for found in takewhile(bool, map(_SETTING.match, lines)) if found)


def read_anki(text: Text, reading: Reading, report: SourceReport) -> Iterator[Batch]:
    """The first field is the word, and the next its clue. Ids, types and decks are no fields."""
    settings, name = dict(_settings(text.head())), text.source.name
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.lower()) or named[:1] or "\t"
    others = {at.strip() for key, at in settings.items() if key.endswith(" column")}
    fields = [at for at in range(100) if str(at + 1) not in others]
    header = settings["columns"].split(separator) if "columns" in settings else None
    word = named_column(header, reading.column, len(fields), name) if reading.column else fields[0]
    clue = next(at for at in fields if at != word)
    report.shape = f"Anki notes; words in column {word + 1}, clues in column {clue + 1}"
    for block in in_blocks(strict_rows(dropwhile(_SETTING.match, text.lines()), separator, name)):
        yield Batch(
            [without_markup(cell(row, word)) for row in block],
            clues=[cell(row, clue) for row in block],
        )
