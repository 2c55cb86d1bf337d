"""Guess the shape of text that comes in lines, from its first lines, for `word_lines` to read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ..phrases import Message
from .columns import Layout, Row, find_layout, is_header, is_table
from .entries import (
    Reading,
    hardly_any,
    is_ladder,
    is_wordlike,
    most,
    nearly_all,
    share,
)
from .headings import in_word_list as role
from .printed_lists import is_printed_list
from .splitting import (
    DELIMITERS,
    FIRST,
    SPACES,
    TEXT,
    TITLE_LINES,
    WHOLE,
    find_delimiter,
    find_splitter,
    in_order,
    spaced_table,
    split_lines,
    strict_rows,
)

COMMENT = re.compile(r"\s*(#(?![,;\t]\w)|//|;;|; |% |-- |/\*|<!--|```)")
RULE = re.compile(r"[\s,;|]*+(?:[-=_*~+:|]{3,}+[\s,;|]*+)*+")  # a blank row, or a line of dashes
_TITLE_SEARCH = 200  # lines; the last few of them stand for the list's own
_TYPICAL = 20
_SAMPLE = 3000
_HEADER_BODY = 200  # rows under a possible header that are compared with it


@dataclass(frozen=True)
class Shape:
    """`kind` is `lines`, with one entry on each; `words`, with one in every cell; `table`; or
    `printed`, as a school prints a list."""

    kind: str
    splitter: str
    titles: int = 0  # lines above the rows
    above: int = 0  # rows above the entries, the header included
    header: Row | None = None
    layout: Layout | None = None
    is_strict: bool = False  # by RFC 4180, with no comments
    doubt: str | None = None

    def __str__(self) -> str:
        separators = DELIMITERS.get(self.splitter, "spaces")
        if self.layout:
            return f"columns split by {separators}; {self.layout.describe()}"
        if self.kind == "printed":
            return "a printed list"
        return "one word a line" if self.kind == "lines" else f"words split by {separators}"


def guess_shape(head: Sequence[str], reading: Reading, name: str, suffix: str = "") -> Shape:
    """What the user has stated is never guessed at."""
    stated, column = reading.shape, reading.column
    titles = 0 if stated in ("csv", "tsv") else _count_titles(head)
    sample = list(filter(is_content, head[titles:]))
    sample = sample[:50] + sample[50 :: len(sample) // _SAMPLE + 1]
    splitter = _splitter(sample, stated, column)
    if not (stated or column or reading.clued) and is_printed_list(sample):
        return Shape("printed", SPACES, titles)
    if reading.clued and splitter not in DELIMITERS:
        splitter = FIRST
    if is_strict := stated == "csv":
        rows = list(islice(strict_rows(head, splitter, name), _SAMPLE))
    else:
        rows = list(split_lines(sample, splitter))
    above, header = _find_header(rows, splitter, suffix, column, stated)
    rows = rows[above:]
    if splitter == WHOLE and column in (None, "1", *(header or ())):
        return Shape("lines", splitter, titles, above, header)
    forced = stated or column or reading.clued or header or splitter in (TEXT, FIRST)
    if stated == "words" or not (forced or is_table(rows)):
        doubt = None if stated else _doubt(rows, splitter)
        return Shape("words", splitter, titles, above, header, None, is_strict, doubt)
    runs_on = splitter in DELIMITERS and splitter != "\t" and not is_strict
    layout = find_layout(header, rows, reading, name, splitter.strip() + " " if runs_on else None)
    return Shape("table", splitter, titles, above, header, layout, is_strict)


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


def is_content(line: str) -> bool:
    return line[:1].isalpha() or not (RULE.fullmatch(line[:200]) or COMMENT.match(line))


def _count_titles(head: Sequence[str]) -> int:
    """How many lines stand above the list: set off by a gap, a rule or a colon, and unlike it."""
    gaps = [at for at, line in enumerate(head[:_TITLE_SEARCH]) if RULE.fullmatch(line[:200])]
    content = [at for at, line in enumerate(head[:_TITLE_SEARCH]) if is_content(line)]
    count = 0
    for number, at in enumerate(content[: min(TITLE_LINES, len(content) - 1)]):
        line = head[at].strip().rstrip(",;\t")
        rest = [head[later].strip() for later in content[number + 1 :]]
        if not _is_title(line, rest[-_TYPICAL:]):
            break
        spaced_out = sum(later + 1 in gaps for later in content[number + 1 : -1]) * 2 > len(rest)
        set_off = (
            line.endswith(":") or line.startswith("sep=") or (at + 1 in gaps and not spaced_out)
        )
        if set_off or _heads_rows(line, rest[-_TYPICAL:]):
            count = at + 1
    return count


def _heads_rows(line: str, later: Sequence[str]) -> bool:
    """Whether the lines below are rows of a table, or of many words, and this one is not."""
    if not line[0].isupper() or later[-1][0].isupper():
        return False
    if " " in line and nearly_all(lambda other: len(other.split()) > 3, later):
        return True
    return nearly_all(lambda other: re.search(r"[\t,;]\s*\w", other), later)


def _is_title(line: str, later: Sequence[str]) -> bool:
    if line.endswith(":") or line.startswith("sep="):
        return True
    if any(d in line and share(lambda other: d in other, later) > 0.8 for d in "\t,;|"):  # noqa: B023
        return False
    capital = line[:1].isupper() and hardly_any(lambda other: other[:1].isupper(), later)
    if most(lambda other: len(other.split()) == 1, later):
        return capital or " " in line
    return capital and not line[-1].isdigit()


def _find_header(
    rows: Sequence[Row], splitter: str, suffix: str, column: str | None, shape: str | None
) -> tuple[int, Row | None]:
    """How many rows stand above the entries, and the header among them."""
    if shape in ("lines", "words"):
        return 0, None
    if len(rows) == 1 and _is_only_a_header(rows[0]):
        return 1, rows[0]
    for at, row in enumerate(rows[: min(TITLE_LINES, len(rows) - 1)]):
        body, labels = rows[at + 1 : at + _HEADER_BODY], list(filter(None, row))
        if column and not column.isdecimal() and column.casefold() in map(str.casefold, row):
            return at + 1, row
        if _names_its_words(row, body, splitter):
            return at + 1, row
        if is_header(row, body) and (splitter != SPACES or is_table(body)):
            if body[1:] and "word" in map(role, body[0]) and is_header(body[0], body[1:]):
                continue  # this row only groups the headings in the next
            return at + 1, row
        alone = len(labels) == 1 and most(lambda other: sum(map(bool, other)) == 1, body)
        if alone and _is_lone_heading(labels[0], ["".join(other) for other in body], suffix):
            return at + 1, row
        if (len(labels) > 1 and is_wordlike(row[0])) or (alone and is_wordlike(labels[0])):
            break
    return 0, None


def _names_its_words(row: Row, body: Sequence[Row], splitter: str) -> bool:
    """`Word | Picture`, over rows in lower case: every cell may be a word, but these are not."""
    labels = list(filter(None, row))
    if splitter not in DELIMITERS or len(labels) < 2 or not {"Word", "Words"}.intersection(labels):
        return False
    return splitter == "|" or most(str.islower, [text for other in body for text in other if text])


def _is_lone_heading(label: str, words: list[str], suffix: str) -> bool:
    """`word` is a word too, so outside a spreadsheet it is a heading only if it stands out."""
    if role(label) != "word":
        return False
    lengths = set(map(len, words))
    return (
        (suffix in (".csv", ".tsv") and label.lower().startswith(("word", "lemma")))
        or (label[0].isupper() and hardly_any(lambda word: word[:1].isupper(), words))
        or (label.istitle() and nearly_all(str.isupper, words))
        or (len(words) > 4 and len(lengths) == 1 and len(label) not in lengths)
    )


def _doubt(rows: Sequence[Row], splitter: str) -> str | None:
    """A warning, when several words a line could as well be phrases or words with notes."""
    words = [cell for row in rows for cell in row if cell]
    if (
        len(rows) < 2
        or not len(rows) < len(words) < 5 * len(rows)
        or len(set(map(len, words))) == 1
        or most(is_ladder, rows)
        or in_order(words)
    ):
        return None
    phrases = Message(", or {format=lines} if they are phrases") if splitter == SPACES else ""
    return Message(
        "every word on each line was taken. Give {column=1} for the first alone{}.", phrases
    )


def _is_only_a_header(row: Row) -> bool:
    labels = [label.lower() for label in row if label]
    return not {"word", "words", "lemma"}.isdisjoint(labels) and all(map(role, labels))
