"""Read text that comes in lines, by the shape that was guessed or stated."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise

from .columns import Row, role
from .decoding import Text
from .entries import Batch, Reading, bare, in_blocks
from .guessing import COMMENT, Shape, guess_shape, is_content
from .markup import without_markup
from .report import SourceReport, drop
from .sources import CHUNK
from .splitting import split_lines, strict_rows, whole_entry

_HEAD_LINES = 30_000
_MARKDOWN_RULE = re.compile(r"(?=.*\|)[\s|:]*-{2,}[\s|:-]*")


def read_lines(text: Text, reading: Reading, report: SourceReport) -> Iterator[Batch]:
    head, name = text.head(), text.source.name
    is_whole = text.size <= CHUNK and reading.shape is None
    tables = _tables(head, report) if is_whole else []
    for lines in tables or [head]:
        shape = guess_shape(lines[:_HEAD_LINES], reading, name, text.source.suffix)
        report.shape = report.shape or str(shape)
        report.warnings += filter(None, [shape.doubt])
        yield from read_by(shape, lines if tables else text.lines(), reading, report)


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
        for delimiter in "\t;," if is_first else "":
            labels = (
                list(filter(None, map(bare, line.split(delimiter)))) if delimiter in line else []
            )
            is_styled = all(label.istitle() for label in labels) or all(map(role, labels))
            if labels[1:] and is_styled and {"word", "words"} & {label.lower() for label in labels}:
                yield at, delimiter
