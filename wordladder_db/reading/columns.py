"""What the columns of a table hold: which is the word, which a count, and which a clue."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isclose
from statistics import median

from ..errors import InputError
from ..phrases import Message, printable
from .clue_text import without_grammar
from .entries import (
    Batch,
    Reading,
    in_blocks,
    is_ladder,
    is_number,
    is_phonetic,
    is_prose,
    is_wordlike,
    most,
    nearly_all,
    share,
)
from .headings import in_word_list as role
from .report import SourceReport, drop, leave

Row = list[str]

_MISSING = {"", "-", "?", "na", "n/a", "nan", "null", "none", "#n/a"}
_ENOUGH_FOR_A_TAIL = 50  # numbers
_LONG_TAIL = 8  # the greatest count, over the median
_TOP_SCORE = 100
_WIDEST = 100  # columns
_LABEL_VARIETY = 0.7  # different cells, over all: words repeat less than this, and labels more
_TOTALS = ("total", "totals", "sum")
_VARIANT = re.compile(r"\(\d+\)$")  # read(2), in a dictionary of pronunciations
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def columns_of(rows: Sequence[Row]) -> list[list[str]]:
    """The cells of each column, leaving out those that are empty or stand for nothing."""
    width = min(_WIDEST, max(map(len, rows), default=0))
    return [
        [row[at] for row in rows if cell(row, at).lower() not in _MISSING] for at in range(width)
    ]


def is_header(row: Row, body: Sequence[Row]) -> bool:
    labels = [text for text in row if text]
    if labels and not row[0] and body and all(other[0].isdecimal() for other in body if other):
        return True  # R and pandas leave the heading of their row numbers empty
    if len(labels) < 2 or any(is_number(text) or len(text.split()) > 4 for text in labels):
        return False
    columns = columns_of(body)
    pairs = list(zip(row, columns, strict=False))
    if any(text.lower() not in _MISSING and nearly_all(is_number, cells) for text, cells in pairs):
        return True
    roles = {role(text) for text in labels} - {None}
    if len(roles) > 1 and (len(roles) * 2 >= len(labels) or is_table(body)):
        return True
    if not all(len(text.split()) == 1 for text in labels):
        return False
    # Unknown headings still stand out above definitions, or by capitals that the words lack.
    capitals = all(text[0].isupper() for text in labels) and nearly_all(str.islower, columns[0])
    return bool(roles and capitals) or (bool(roles or capitals) and is_table(body))


def is_table(rows: Sequence[Row]) -> bool:
    """Whether some column holds something other than more words."""
    if len(rows) == 1:
        return any(map(is_number, rows[0])) or (len(rows[0]) == 2 and len(rows[0][1].split()) > 2)
    if most(lambda row: all(map(str.isalpha, row)) and is_ladder(row), rows[:50]):
        return False  # ladders between the same ends repeat words as labels do
    columns = [cells for cells in columns_of(rows) if len(cells) * 2 >= len(rows)]
    return len(columns) > 1 and any(
        share(is_wordlike, cells) < 0.5
        or _are_labels(cells)
        or abs(share(is_phonetic, cells) - share(is_phonetic, columns[0])) > 0.5
        or abs(share(str.isupper, cells) - share(str.isupper, columns[0])) > 0.9
        for cells in columns
    )


def _are_labels(cells: list[str]) -> bool:
    """Such as noun and verb, which repeat."""
    return len(cells) > 2 and len(set(cells)) <= _LABEL_VARIETY * len(cells)


@dataclass
class Layout:
    """The place of each column that the build uses, from 0."""

    word: int
    count: int | None = None
    clue: int | None = None
    counts_are_zipf: bool = False
    decimal_mark: str = ""
    joiner: str | None = None  # set when the clue runs to the end of the row, commas and all
    header: Row | None = None

    def describe(self, keys: Row | None = None) -> str:
        counts = "Zipf values" if self.counts_are_zipf else "counts"
        parts = {"words": self.word, counts: self.count, "clues": self.clue}
        return ", ".join(
            f"{kind} in " + (repr(printable(keys[at], 20)) if keys else f"column {at + 1}")
            for kind, at in parts.items()
            if at is not None
        )

    def batches(self, rows: Iterable[Row], report: SourceReport) -> Iterator[Batch]:
        total, unread = 0.0, list[str]()
        for block in in_blocks(rows):
            words = (cell(row, self.word) for row in block)
            batch = Batch(
                [without_grammar(_VARIANT.sub("", w)) if w[-1:] in ")]}" else w for w in words]
            )
            self._leave_other_columns(block, report)
            if self.count is not None:
                batch.counts = [_number(cell(row, self.count), self.decimal_mark) for row in block]
                batch.counts_are_zipf = self.counts_are_zipf
                texts = (cell(row, self.count) for row in block)
                unread += [t for t in texts if t.lower() not in _MISSING and not is_number(t)][:1]
                total += sum(batch.counts)
                if batch.entries[-1].lower() in _TOTALS and isclose(total, 2 * batch.counts[-1]):
                    drop(report, "title or header", batch.entries.pop())
                    del batch.counts[-1], block[-1]
            if self.clue is not None:
                stop = None if self.joiner else self.clue + 1
                joiner = self.joiner or ""
                batch.clues = [joiner.join(filter(None, r[self.clue : stop])) for r in block]
            yield batch
        if unread:
            report.warnings.append(f"counts such as {printable(unread[0], 30)!r} are not numbers.")

    def _leave_other_columns(self, rows: list[Row], report: SourceReport) -> None:
        width = self.clue or 0 if self.joiner else min(_WIDEST, max(map(len, rows)))
        for at in set(range(width)) - {self.word, self.count, self.clue}:
            label = cell(self.header or [], at) or f"column {at + 1}"
            if label not in report.unread:
                leave(report, label, [cell(row, at) for row in rows])


def find_layout(
    header: Row | None, rows: Sequence[Row], reading: Reading, name: str, joiner: str | None = None
) -> Layout:
    """The layout of a table, from its header and a sample of its rows."""
    columns = columns_of(rows)
    roles = [role(text) for text in header or []]
    roles += [None] * (len(columns) - len(roles))
    columns += [[] for _ in range(len(roles) - len(columns))]
    wanted = reading.column
    word = named_column(header, wanted, len(columns), name) if wanted else None
    layout = Layout(_word_column(header, roles, columns) if word is None else word, header=header)
    others = [at for at, cells in enumerate(columns) if at != layout.word and cells]
    numeric = [at for at in others if most(is_number, columns[at])]
    counts = [at for kind in ("zipf", "count") for at in numeric if roles[at] == kind]
    counts += [at for at in numeric if not roles[at] and _are_counts(columns[at], at < layout.word)]
    if counts:
        layout.count = counts[0]
        layout.counts_are_zipf = roles[counts[0]] == "zipf"
        layout.decimal_mark = _decimal_mark(columns[counts[0]], layout.counts_are_zipf)
    clues = [at for at in others if roles[at] == "clue"]
    clues += [at for at in others if not roles[at] and share(is_prose, columns[at]) >= 0.5]
    clues += [at for at in others if reading.clued and at not in numeric]
    if clues:
        layout.clue = clues[0]
        width = len(header) if header else min(Counter(map(len, rows)).most_common(2))[0]
        layout.joiner = joiner if clues[0] >= width - 1 else None
    return layout


def named_column(header: Row | None, wanted: str, width: int, name: str) -> int:
    headings = [text.casefold() for text in header or []]
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    if wanted.casefold() in headings:
        return headings.index(wanted.casefold())
    choices = f"one of {printable(', '.join(header), 200)}, or " if header else ""
    raise InputError(
        Message(
            "{} has no column {}. {column} takes {}1 to {}.", name, repr(wanted), choices, width
        )
    )


def _word_column(header: Row | None, roles: list[str | None], columns: list[list[str]]) -> int:
    variety = [len(set(filter(is_wordlike, cells))) for cells in columns]
    named = [at for at, kind in enumerate(roles) if kind == "word" and variety[at]]
    if header and named:
        return min(named, key=lambda at: "word" not in header[at].lower())
    free = [at for at, kind in enumerate(roles) if not kind and variety[at]]
    choices = free or range(len(columns))
    best = max((variety[at] for at in choices), default=0)
    return next((at for at in choices if variety[at] * 2 >= best), 0)


def _are_counts(cells: list[str], before_the_word: bool) -> bool:
    """Word counts have a long tail, which scores, ranks and line numbers lack."""
    mark = _decimal_mark(cells, False)
    numbers = [number for text in cells if (number := _number(text, mark))]
    if len(numbers) < 2 or any(text.startswith("-") for text in cells):
        return False
    if len(numbers) >= _ENOUGH_FOR_A_TAIL:
        return max(numbers) >= _LONG_TAIL * median(numbers) and not 1 < max(numbers) <= _TOP_SCORE
    numbered = before_the_word and all(a < b for a, b in pairwise(numbers))
    return not numbered and max(numbers) > _TOP_SCORE and max(numbers) >= 2 * min(numbers)


def _decimal_mark(cells: list[str], small: bool) -> str:
    """The mark in a number that cannot be grouping thousands, as in 1,5 or 0.123."""
    for text in cells:
        if (found := re.search(r"([.,])\d+([eE].*)?%?$", text)) and (
            small or not _GROUPED.fullmatch(text)
        ):
            return found[1]
    return ""


def _number(text: str, decimal_mark: str) -> float:
    """The value of a cell, or 0 when it holds no positive number."""
    if not text.isdecimal():
        if not is_number(text):
            return 0.0
        whole, mark, fraction = text.rpartition(decimal_mark or "\0")
        whole, fraction = (whole, fraction) if mark else (fraction, "")
        text = re.sub(r"[^\d\-eE]", "", whole) + (f".{fraction.rstrip('%')}" if fraction else "")
    try:
        return value if 0 < (value := float(text)) < 1e100 else 0.0
    except ValueError:
        return 0.0
