"""Read text that comes in lines, by the shape that was guessed or stated."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise

from .clue_text import without_markup
from .columns import Row
from .decoding import Text
from .entries import Batch, Reading, bare, in_blocks
from .guessing import COMMENT, Shape, guess_shape, is_content
from .headings import in_word_list
from .printed_lists import printed_entries
from .report import SourceReport, drop
from .sources import CHUNK
from .splitting import DELIMITERS, header_in, joined_lines, split_lines, strict_rows, whole_entry

_HEAD_LINES = 30_000
_MARKDOWN_RULE = re.compile(r"(?=.*\|)[\s|:]*-{2,}[\s|:-]*")


def read_lines(text: Text, reading: Reading, report: SourceReport) -> Iterator[Batch]:
    def rows(lines: Iterable[str]) -> Iterator[str]:
        return (line for line, _ in joined_lines(lines, text.source.suffix == ".csv"))

    head = text.head() if reading.shape == "csv" else list(rows(text.head()))
    tables = _tables(head, report) if text.size <= CHUNK and reading.shape is None else []
    for table in tables or [head]:
        shape = guess_shape(table[:_HEAD_LINES], reading, text.source.name, text.source.suffix)
        report.shape = report.shape or str(shape)
        report.warnings += filter(None, [shape.doubt])
        may_span = shape.splitter in DELIMITERS and not shape.is_strict
        lines = table if tables else rows(text.lines()) if may_span else text.lines()
        yield from read_by(shape, lines, reading, report)


def read_by(
    shape: Shape, lines: Iterable[str], reading: Reading, report: SourceReport
) -> Iterator[Batch]:
    lines = iter(lines)
    for title in filter(_content_test(shape, reading, report), islice(lines, shape.titles)):
        drop(report, "title or header", title.strip())
    if shape.is_strict:
        rows = strict_rows(lines, shape.splitter, report.name)
    else:
        is_kept = _content_test(shape, reading, report)
        lines = (line for line in lines if line[:1].isalpha() or is_kept(line))
        rows = split_lines(lines, shape.splitter)
    for row in islice(rows, shape.above):
        drop(report, "title or header", " ".join(row).strip())
    if shape.kind == "printed":
        return map(Batch, in_blocks(entry for line in lines for entry in printed_entries(line)))
    if shape.kind == "lines":
        blocks = in_blocks(lines)
        return (Batch([x if x.isalpha() else whole_entry(x) for x in block]) for block in blocks)
    body = (row for row in rows if row != shape.header)
    return shape.layout.batches(body, report) if shape.layout else _every_cell(body)


def _content_test(shape: Shape, reading: Reading, report: SourceReport) -> Callable[[str], bool]:
    def is_kept(line: str) -> bool:
        if not COMMENT.match(line):
            return is_content(line)
        # In a table whose words are not in the first column, a full row may begin with anything.
        word = shape.layout.word if shape.layout else 0
        width = len(shape.header or [""] * (word + 1))
        if (
            (word or reading.shape == "tsv")
            and shape.splitter in line
            and line.count(shape.splitter) >= width - 1
        ):
            return True
        drop(report, "comment", line.strip())
        return False

    return is_kept


def _every_cell(rows: Iterable[Row]) -> Iterator[Batch]:
    cells = (bare(cell.strip("[]{}").rstrip(",")) for row in rows for cell in row)
    return map(Batch, in_blocks(filter(None, cells)))


def _tables(lines: Sequence[str], report: SourceReport) -> list[list[str]]:
    """Each table's lines, if there are several, or one in Markdown. What is between is dropped."""
    headers = {
        at: "|" for at, (_, below) in enumerate(pairwise(lines)) if _MARKDOWN_RULE.fullmatch(below)
    }
    if not headers and len(headers := dict(_headers(lines))) < 2:
        return []
    tables: list[list[str]] = []
    delimiter = ""
    for at, line in enumerate(lines):
        if at in headers:
            tables.append([])
            delimiter = headers[at]
        is_row = (
            tables
            and delimiter in line
            and line.strip(f"{delimiter} ").count(delimiter) >= (delimiter != "|")
        )
        if is_row or (
            tables and (line.strip(f"{delimiter} ").isalpha() and _follows_a_row(lines, at))
        ):
            tables[-1].append(without_markup(line) if delimiter == "|" else line)
        elif line.strip(",;\t "):
            drop(report, "title or header", line.strip())
    return tables


def _follows_a_row(lines: Sequence[str], at: int) -> bool:
    return bool(lines[at - 1].strip(",;\t "))


def _headers(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Rows of several cells, one of them a heading for words, that stand first or after a gap."""
    for at, line in enumerate(lines):
        is_first = at < 2 or not all(other.strip(",;\t ") for other in lines[at - 2 : at])
        if is_first and (found := header_in(line, _is_header)):
            yield at, found[0]


def _is_header(row: Row) -> bool:
    labels = list(filter(None, row))
    is_styled = all(map(str.istitle, labels)) or all(map(in_word_list, labels))
    return bool(labels[1:] and is_styled and {"word", "words"} & set(map(str.lower, labels)))
