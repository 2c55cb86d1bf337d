"""What the columns of a table hold: which has the words, which a count, and which a clue."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ..errors import InputError
from ..phrases import Message, printable
from .entries import EVERY_COLUMN, Batch, Reading, in_blocks, is_number, is_phonetic, is_wordlike
from .headings import in_word_list as role
from .report import SourceReport, drop, leave
from .typed import forms_of, pieces_of, without_remark

Row = Sequence[str]

_MISSING = {"", "-", "?", "na", "n/a", "nan", "null", "none", "#n/a"}
_TOP_SCORE = 100
_YEARS = range(1400, 2100)
_WIDEST = 100  # columns
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


@dataclass
class Layout:
    """The place of each column that is used, from 0. Several of `words` are a list each."""

    words: list[int]
    header: Row = ()
    count: int | None = None
    clue: int | None = None
    name: int | None = None  # of the list that each row is in
    decimal_mark: str = ""
    joiner: str = ""  # set when the clue runs to the end of the row, commas and all

    @property
    def is_zipf(self) -> bool:
        return self.count is not None and role(cell(self.header, self.count)) == "zipf"

    def __str__(self) -> str:
        parts = {"Zipf values" if self.is_zipf else "counts": self.count, "clues": self.clue}
        others = [f"{kind} in column {at + 1}" for kind, at in parts.items() if at is not None]
        return ", ".join(
            [f"words in column {', '.join(str(at + 1) for at in self.words)}", *others]
        )

    def batches(self, rows: Iterable[Row], report: SourceReport) -> Iterator[Batch]:
        name = ""
        for block in in_blocks(rows):
            self._leave_other_columns(block, report)
            for named, group in groupby(block, self._name_in):
                name, run = named or name, list(group)
                for at in self.words:
                    batch = self._batch(run, at, report)
                    batch.rival = cell(self.header, at) if len(self.words) > 1 else ""
                    batch.names = tuple(filter(None, [name, batch.rival]))
                    yield batch

    def _name_in(self, row: Row) -> str:
        name = "" if self.name is None else cell(row, self.name)
        return f"{cell(self.header, self.name or 0)} {name}" if name.isdecimal() else name

    def _batch(self, rows: list[Row], at: int, report: SourceReport) -> Batch:
        batch = Batch([], counts_are_zipf=self.is_zipf)
        for row in rows:
            text = row[0] if len(row) == 1 and at == self.words[0] else cell(row, at)
            count = self._count(row, report)
            if row is rows[-1] and text.lower() == "total" and 0 < count == sum(batch.counts):
                drop(report, "title or header", text)
                continue
            clue = "" if self.clue is None else self._clue(row, self.clue)
            for word in [text] if text.isalpha() else self._words_in(text, report):
                batch.entries.append(word)
                batch.counts.append(count)
                batch.clues.append(clue)
        return batch

    def _words_in(self, text: str, report: SourceReport) -> list[str]:
        """A cell that has a count is one entry. Any other may be a list."""
        pieces = pieces_of(text, at_spaces=False) if self.header and self.count is None else [text]
        return [word for piece in filter(None, pieces) for word in forms_of(piece, report)]

    def _clue(self, row: Row, at: int) -> str:
        return self.joiner.join(filter(None, row[at:])) if self.joiner else cell(row, at)

    def _count(self, row: Row, report: SourceReport) -> float:
        """0 for a cell that holds no positive number."""
        text = "0" if self.count is None else cell(row, self.count)
        if not text.isdecimal():
            if not is_number(text):
                leave(
                    report, "counts that are no numbers", "" if text.lower() in _MISSING else text
                )
                return 0.0
            whole, mark, part = text.rpartition(self.decimal_mark or "\0")
            whole, part = (whole, part) if mark else (part, "")
            text = re.sub(r"[^\d\-eE]", "", whole) + (f".{part.rstrip('%')}" if part else "")
        try:
            return value if 0 < (value := float(text)) < 1e100 else 0.0
        except ValueError:
            return 0.0

    def _leave_other_columns(self, rows: list[Row], report: SourceReport) -> None:
        width = min(_WIDEST, max(map(len, rows)))
        if self.joiner and self.clue is not None:
            width = self.clue
        for at in sorted(set(range(width)) - {*self.words, self.count, self.clue, self.name}):
            label = cell(self.header, at) or f"column {at + 1}"
            is_numbering = at == 0 and [cell(row, 0) for row in rows[:2]] == ["1", "2"]
            if label not in report.unread and not is_numbering:
                leave(report, label, [cell(row, at) for row in rows if len(row) > 1])


def find_layout(header: Row, rows: Sequence[Row], reading: Reading, name: str) -> Layout:
    """A heading says what its column holds. Under one that we do not know, the cells say."""
    width = min(_WIDEST, max(map(len, [header, *rows])))
    columns = [
        [row[at] for row in rows if cell(row, at).lower() not in _MISSING] for at in range(width)
    ]
    roles = [role(cell(header, at)) for at in range(width)]
    if reading.column == EVERY_COLUMN:
        return Layout([at for at in range(width) if _has_words(columns[at])] or [0], header)
    chosen = [named_column(header, reading.column, width, name)] if reading.column else []
    layout = Layout(chosen or _word_columns(header, roles, columns), header)
    others = [at for at in range(width) if at not in layout.words and columns[at]]
    numeric = [at for at in others if is_number(columns[at][0])]
    counts = [at for kind in ("zipf", "count") for at in others if roles[at] == kind]
    counts += [at for at in numeric if not header and _are_counts(columns[at])]
    clues = [at for kind in ("clue", "sentence") for at in others if roles[at] == kind]
    clues += [at for at in others if not roles[at] and _has_clues(columns[at])]
    clues += [at for at in others if reading.clued and at not in numeric]
    layout.name = next((at for at in others if roles[at] == "list"), None)
    if not header and (clues or reading.clued):  # so it is no grid of words
        del layout.words[1:]
        clues = clues or list(range(layout.words[0] + 1, width))
    if len(layout.words) == 1:
        layout.count, layout.clue = next(iter(counts), None), next(iter(clues), None)
    if layout.count is not None:
        layout.decimal_mark = _decimal_mark(columns[layout.count], layout.is_zipf)
    return layout


def named_column(header: Row, wanted: str, width: int, name: str) -> int:
    headings = [text.casefold() for text in header]
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    if wanted.casefold() in headings:
        return headings.index(wanted.casefold())
    choices = f"one of {printable(', '.join(header), 200)}, or " if header else ""
    message = "{} has no column {}. {column} takes {}1 to {}."
    raise InputError(Message(message, name, repr(wanted), choices, width))


def _word_columns(header: Row, roles: list[str | None], columns: list[list[str]]) -> list[int]:
    if named := [at for at, kind in enumerate(roles) if kind == "word" and columns[at]]:
        best = header[min(named, key=lambda at: "word" not in header[at].lower())]
        return [at for at in named if header[at] == best]
    worded = [at for at, cells in enumerate(columns) if _has_words(cells)]
    worded = [at for at in worded if not roles[at]] or worded
    first = next((at for at in worded if _has_words(columns[at][:1])), min(worded, default=0))
    return [first, *(at for at in worded if at > first and not _has_clues(columns[at]))]


def _has_words(cells: list[str]) -> bool:
    words = (without_remark(text).split(", ")[0] for text in cells)
    return any(is_wordlike(word) and (word.isupper() or not is_phonetic(word)) for word in words)


def _has_clues(cells: list[str]) -> bool:
    """One has three words, or all have two."""
    sizes = [len(text.split()) * (not is_phonetic(text) and not is_number(text)) for text in cells]
    return bool(sizes) and (max(sizes) > 2 or min(sizes) > 1)


def _are_counts(cells: list[str]) -> bool:
    """Scores stop at 100, ranks and ids only rise, and years keep to a few centuries."""
    numbers = [int(n[:18]) for text in cells if (n := re.sub(r"[.,]\d\d?$|\D", "", text))]
    has_sign = any(re.match(r"-|0[.,]", text) for text in cells)
    falls = any(one > other for one, other in pairwise(numbers))
    are_years = all(number in _YEARS for number in numbers)
    return falls and max(numbers) > _TOP_SCORE and not (has_sign or are_years)


def _decimal_mark(cells: list[str], small: bool) -> str:
    """The mark in a number that cannot be grouping thousands, as in 1,5 or 0.123."""
    for text in cells:
        found = re.search(r"([.,])\d+([eE].*)?%?$", text)
        if found and (small or not _GROUPED.fullmatch(text)):
            return found[1]
    return ""
