"""Read text that comes in lines: one word a line, many on a line, or a table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from ..phrases import Message
from .columns import Row, find_layout, is_header, is_table, role
from .decoding import Text
from .entries import Batch, Reading, bare, in_blocks, is_wordlike, share
from .report import SourceReport, drop
from .splitting import (
    DELIMITERS,
    FIRST,
    SPACES,
    TEXT,
    WHOLE,
    find_delimiter,
    find_splitter,
    in_order,
    spaced_table,
    split_lines,
    whole_entry,
)

_COMMENT = re.compile(r"\s*(#(?![,;\t]\w)|//|;;|; |% |-- |/\*|<!--|```)")
_RULE = re.compile(r"[\s,;|]*+(?:[-=_*~+:|]{3,}+[\s,;|]*+)*+")  # a blank row, or a line of dashes
_TITLE_LINES = 6
_SAMPLE = 3000


def read_lines(text: Text, reading: Reading, report: SourceReport) -> Iterator[Batch]:
    shape, column = reading.shape, reading.column
    head = text.head()[: 10 * _SAMPLE]
    titles = _count_titles(head)
    sample = list(filter(_is_content, head[titles:]))
    sample = sample[:50] + sample[50 :: len(sample) // _SAMPLE + 1]
    splitter = _splitter(sample, shape, column)
    if reading.clued and splitter not in DELIMITERS:
        splitter = FIRST
    rows = list(split_lines(sample, splitter))
    above, header = _find_header(rows, splitter, text.source.suffix, column, shape)
    for line in filter(_is_content, head[:titles]):
        drop(report, "title or header", line.strip())
    for row in rows[:above]:
        drop(report, "title or header", " ".join(row).strip())
    rows = rows[above:]
    lines = islice(_content(text, report), sum(map(_is_content, head[:titles])), None)
    if splitter == WHOLE and column in (None, "1", *(header or ())):
        report.shape = "one word a line"
        for block in in_blocks(islice(lines, above, None)):
            yield Batch([line if line.isalpha() else whole_entry(line) for line in block])
        return
    body = (row for row in islice(split_lines(lines, splitter), above, None) if row != header)
    separators = DELIMITERS.get(splitter, "spaces")
    forced = shape or column or reading.clued or header or splitter in (TEXT, FIRST)
    if shape == "words" or not (forced or is_table(rows)):
        report.shape = f"words split by {separators}"
        if not shape and (doubt := _doubt(rows, splitter)):
            report.warnings.append(doubt)
        yield from _every_cell(body)
        return
    joiner = splitter.strip() + " " if splitter in DELIMITERS and splitter != "\t" else None
    layout = find_layout(header, rows, reading, text.source.name, joiner)
    report.shape = f"columns split by {separators}; {layout.describe()}"
    yield from layout.batches(body, report)


def _every_cell(rows: Iterable[Row]) -> Iterator[Batch]:
    cells = (bare(cell.strip("[]{}").rstrip(",")) for row in rows for cell in row)
    return map(Batch, in_blocks(filter(None, cells)))


def _splitter(sample: Sequence[str], shape: str | None, column: str | None) -> str:
    if shape == "lines":
        return WHOLE
    if shape == "words":
        return find_delimiter(sample, ",;\t|") or SPACES
    if shape == "columns":
        return SPACES if column else spaced_table(sample)
    if shape == "csv":
        return find_delimiter(sample, ",;\t|") or ","
    if shape == "tsv":
        return "\t"
    splitter = find_splitter(sample)
    return SPACES if splitter == FIRST and column and column != "1" else splitter


def _is_content(line: str) -> bool:
    return line[:1].isalpha() or not (_RULE.fullmatch(line[:200]) or _COMMENT.match(line))


def _content(text: Text, report: SourceReport) -> Iterator[str]:
    def is_kept(line: str) -> bool:
        if _COMMENT.match(line):
            drop(report, "comment", line.strip())
        return _is_content(line)

    blocks = text.blocks()
    return chain.from_iterable(
        [x for x in block if x[:1].isalpha() or is_kept(x)] for block in blocks
    )


def _count_titles(head: Sequence[str]) -> int:
    """How many lines stand above the list: set off by a gap, a rule or a colon, and unlike it."""
    gaps = [at for at, line in enumerate(head[:200]) if _RULE.fullmatch(line[:200])]
    content = [at for at, line in enumerate(head[:200]) if _is_content(line)]
    count = 0
    for number, at in enumerate(content[: min(_TITLE_LINES, len(content) - 1)]):
        line = head[at].strip().rstrip(",;\t")
        rest = [head[later].strip() for later in content[number + 1 :]]
        if not _is_title(line, rest[-20:]):
            break
        spaced_out = sum(later + 1 in gaps for later in content[number + 1 : -1]) * 2 > len(rest)
        set_off = (
            line.endswith(":") or line.startswith("sep=") or (at + 1 in gaps and not spaced_out)
        )
        if set_off or _heads_rows(line, rest[-20:]):
            count = at + 1
    return count


def _heads_rows(line: str, later: Sequence[str]) -> bool:
    """Whether the lines below are rows of a table, or of many words, and this one is not."""
    if not line[0].isupper() or later[-1][0].isupper():
        return False
    if " " in line and share(lambda other: len(other.split()) > 3, later) > 0.9:
        return True
    return share(lambda other: re.search(r"[\t,;]\s*\w", other), later) > 0.9


def _is_title(line: str, later: Sequence[str]) -> bool:
    if line.endswith(":") or line.startswith("sep="):
        return True
    if any(d in line and share(lambda other: d in other, later) > 0.8 for d in "\t,;|"):  # noqa: B023
        return False
    capital = line[:1].isupper() and share(lambda other: other[:1].isupper(), later) < 0.1
    if share(lambda other: len(other.split()) == 1, later) > 0.5:
        return capital or " " in line
    return capital and not line[-1].isdigit()


def _find_header(
    rows: Sequence[Row], splitter: str, suffix: str, column: str | None, shape: str | None
) -> tuple[int, Row | None]:
    """How many rows stand above the entries, and the header among them."""
    if shape in ("lines", "words"):
        return 0, None
    for at, row in enumerate(rows[: min(_TITLE_LINES, len(rows) - 1)]):
        body, labels = rows[at + 1 : at + 200], list(filter(None, row))
        if column and not column.isdecimal() and column.casefold() in map(str.casefold, row):
            return at + 1, row
        if is_header(row, body) and (splitter != SPACES or is_table(body)):
            if body[1:] and "word" in map(role, body[0]) and is_header(body[0], body[1:]):
                continue  # this row only groups the headings in the next
            return at + 1, row
        alone = len(labels) == 1 and share(lambda other: sum(map(bool, other)) == 1, body) > 0.5
        if alone and _is_lone_heading(labels[0], ["".join(other) for other in body], suffix):
            return at + 1, row
        if (len(labels) > 1 and is_wordlike(row[0])) or (alone and is_wordlike(labels[0])):
            break
    return 0, None


def _is_lone_heading(label: str, words: list[str], suffix: str) -> bool:
    """`word` is a word too, so outside a spreadsheet it is a heading only if it stands out."""
    if role(label) != "word":
        return False
    lengths = set(map(len, words))
    return (
        (suffix in (".csv", ".tsv") and label.lower().startswith(("word", "lemma")))
        or (label[0].isupper() and share(lambda word: word[:1].isupper(), words) < 0.1)
        or (label.istitle() and share(str.isupper, words) > 0.9)
        or (len(words) > 4 and len(lengths) == 1 and len(label) not in lengths)
    )


def _doubt(rows: Sequence[Row], splitter: str) -> str | None:
    """A warning, when several words a line could as well be phrases or words with notes."""
    words = [cell for row in rows for cell in row if cell]
    if (
        len(rows) < 2
        or not len(rows) < len(words) < 5 * len(rows)
        or len(set(map(len, words))) == 1
        or in_order(words)
    ):
        return None
    phrases = Message(", or {format=lines} if they are phrases") if splitter == SPACES else ""
    return Message(
        "every word on each line was taken. Give {column=1} for the first alone{}.", phrases
    )
