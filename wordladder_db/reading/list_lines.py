"""Read the lists in lines of text. The first lines of each settle how all of it is read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from operator import itemgetter

from ..errors import InputError
from ..phrases import Alternatives, Message, printable
from .columns import Layout, Row, find_layout
from .decoding import Text
from .entries import (
    BLOCK,
    EVERY_COLUMN,
    NUMBER,
    SAMPLE,
    Batch,
    Reading,
    in_blocks,
    is_number,
    is_wordlike,
    means,
)
from .outlines import with_clues_raised
from .records import Record, records_of
from .report import SourceReport
from .sections import Section, sectioned
from .splitting import DELIMITERS, cells_of
from .typed import NUMBERING, forms_of, pieces_of, unmarked, with_clue

_NEEDS_A_LOOK = re.compile(r"""[ \t\xa0!-&(-,./:-@\[-`{-~’“”•，、]""")
_DEFINED = re.compile(r"(?i)\S+ (an?|the|to) \S")
_LONGEST_NOTE = 30  # words; a longer line is only a list


def read_lines(text: Text, reading: Reading) -> Iterator[Batch]:
    report, is_table = text.report, text.source.suffix in (".csv", ".tsv")
    records = records_of(_with_runs(text.blocks()), text, reading.shape == "csv")
    for section, pairs in groupby(sectioned(records, reading, is_table, report), itemgetter(0)):
        lines: Iterator[Record] = map(itemgetter(1), pairs)
        if not (section.header or reading.shape or reading.column):
            lines = with_clues_raised(lines, report)
        head = list(islice(lines, SAMPLE))
        for batch in _read(section, head, chain(head, lines), reading, report):
            batch.names = section.names + batch.names
            yield batch


def _with_runs(blocks: Iterator[list[str]]) -> Iterator[str]:
    """Past its opening, a dictionary's lone words go many to a line, for speed."""
    yield from next(blocks)
    for block in blocks:
        if _NEEDS_A_LOOK.search(run := "\n".join(block)) or not run[:1].isalpha():
            yield from block
        else:
            yield run


def _read(
    section: Section,
    head: list[Record],
    lines: Iterable[Record],
    reading: Reading,
    report: SourceReport,
) -> Iterator[Batch]:
    is_in_table = len(section.header) > 1 and any(section.delimiter in x.text for x in head)
    header = section.header if is_in_table else ()
    if len(section.header) == 1:  # then it is the only column that there is to choose
        reading = replace(reading, column=None)
    delimiter = section.delimiter if header else _delimiter(head, reading)
    if delimiter:
        rows = [_row(line.text, delimiter, header, reading) for line in head]
        layout = find_layout(header, rows, reading, report.name)
        if reading.shape == "columns" and not header:
            del layout.words[1:]
        if header or len(layout.words) == 1:
            report.shape = (
                report.shape or f"columns split by {DELIMITERS.get(delimiter, 'spaces')}; {layout}"
            )
            _let_the_clue_run_on(layout, delimiter, rows, reading)
            split = chain.from_iterable(line.text.split("\n") for line in lines)
            body = (_row(text, delimiter, header, reading) for text in split)
            return layout.batches((row for row in body if tuple(row) != header), report)
    texts = [unmarked(line.text) for line in head if "\n" not in line.text]
    is_stated = reading.shape in ("lines", "words") or reading.column == EVERY_COLUMN
    at_spaces = reading.shape != "lines" and (is_stated or _has_no_lone_entry(texts))
    is_unwanted = reading.lists and section.names and not means(reading.lists, section.names)
    if not (is_stated or is_unwanted):
        _check_settled(head, at_spaces, report.name)
    several = at_spaces or any(len(pieces_of(text, False)) > 1 for text in texts[:1])
    report.shape = report.shape or ("several words a line" if several else "one word a line")
    return (_typed(block, at_spaces, reading, report) for block in _in_batches(lines))


def _in_batches(lines: Iterable[Record]) -> Iterator[list[Record]]:
    """A run of words is a batch in itself, or a whole dictionary would be in memory at once."""
    for is_run, some in groupby(lines, lambda line: "\n" in line.text):
        yield from in_blocks(some, 1 if is_run else BLOCK)


def _delimiter(head: list[Record], reading: Reading) -> str:
    """Of a table with no header; or none, if the first line is typed as prose is."""
    first, is_stated = head[0].text.strip(",;\t"), reading.shape or reading.column
    if reading.shape in ("lines", "words") or reading.column == EVERY_COLUMN:
        return ""
    is_one_long_line = len(head) == 1 and len(re.split("[\t,;|]", first)) > 3
    if not is_stated and (is_one_long_line or re.match(rf"{NUMBERING}|o\t[a-z]|[-*•]\s", first)):
        return ""
    comma = "[,;]" if is_stated else r"[,;](?! )(?!(?<=\d,)\d\d\d\b)"
    found = re.search(r"[\t|]", first) or re.search(comma, re.sub('"[^"]*"', "", first))
    if found and reading.shape != "columns" and not with_clue(first[: found.start()]):
        return found[0]
    has_number = re.fullmatch(rf".*\s\(?{NUMBER}\)?|\d+\s+\S+", first[:200])
    are_defined = len(head) > 1 and all(_DEFINED.match(line.text) for line in head[:2])
    has_bare_clue = reading.clued and not with_clue(unmarked(first))
    return " " if is_stated or has_number or are_defined or has_bare_clue else ""


def _row(text: str, delimiter: str, header: Row, reading: Reading) -> Row:
    """Spaces divide numbers from the text between them, or else a word from its definition."""
    if delimiter != " ":
        return cells_of(text, delimiter)
    tokens = re.sub(rf"^(?:{NUMBERING}|[-*•] )", "", text).split()
    texts = [
        at for at, token in enumerate(tokens) if token.isalpha() or not is_number(token.strip("()"))
    ]
    if len(texts) > 1 and len(tokens) != len(header) and reading.column in (None, "1"):
        is_phrase = len(texts) < len(tokens) and not (reading.shape or reading.column)
        start, stop = texts[0] + (0 if is_phrase else 1), texts[-1] + 1
        tokens[start:stop] = [" ".join(tokens[start:stop])]
    return [token.strip(":,").removeprefix("- ") or token for token in tokens]


def _let_the_clue_run_on(layout: Layout, delimiter: str, rows: list[Row], reading: Reading) -> None:
    """People who type a table do not quote the commas in its last column."""
    width = len(layout.header) or min(len(row) for row in rows if len(row) > 1 or row is rows[0])
    if delimiter in ",;" and reading.shape != "csv" and layout.clue == width - 1:
        layout.joiner = f"{delimiter} "


def _has_no_lone_entry(texts: list[str]) -> bool:
    """Beside a lone word, a line with spaces is a phrase. Wrapped lines may end on one word."""
    is_wrapped = len(texts) > 1 and texts[0].count(" ") > 1
    return not any(
        " " not in text or with_clue(text) for text in texts[: -1 if is_wrapped else None]
    )


def _check_settled(head: list[Record], at_spaces: bool, name: str) -> None:
    """Two words on every line may be a word and a note. So may words that recur, off a ladder."""
    rows, seen = [], set[str]()
    for line in head:
        text = unmarked(line.text)
        if re.search(rf", |; |→|->|=|{NUMBERING}", text):
            return
        words = [piece for piece in pieces_of(text.replace(" - ", "\t"), at_spaces) if piece]
        rows.append(words)
        is_ladder = len(words) > 2 and len(set(map(len, words))) == 1
        if 1 < len(words) < _LONGEST_NOTE and not (is_ladder or with_clue(text)):
            if not seen.isdisjoint(words):
                raise _unsettled(line, name)
            seen.update(filter(is_wordlike, words))
    if len(rows) > 1 and all(len(row) == 2 and is_wordlike(row[1]) for row in rows):
        raise _unsettled(head[0], name)


def _unsettled(line: Record, name: str) -> InputError:
    fixes = Alternatives(
        [
            Message("give {column=all} for every word"),
            Message("{column=1} for the first alone"),
            Message("put each entry on a line of its own"),
        ]
    )
    message = "{}, {}: {} may be several words, or one with a note. To settle it, {}."
    return InputError(Message(message, name, line.place, repr(printable(line.text, 40)), fixes))


def _typed(lines: list[Record], at_spaces: bool, reading: Reading, report: SourceReport) -> Batch:
    batch, clues = Batch([]), {}
    for line in lines:
        if "\n" in line.text or line.text.isalpha():
            batch.entries += line.text.split()
            continue
        text = unmarked(line.text)
        if text != line.text.strip() and re.fullmatch(r"[^\s.]+\.", text):
            text = text[:-1]  # the full stop of a numbered item
        takes_all = reading.shape == "words" or reading.column == EVERY_COLUMN
        if reading.shape == "lines":
            pieces, clue = [text], ""
        elif clued := None if takes_all else with_clue(text):
            pieces, clue = [clued[0]], clued[1]
        else:
            pieces, clue = pieces_of(text.replace(" - ", "\t"), at_spaces) or [text], ""
        for word in (word for piece in pieces for word in forms_of(piece, report)):
            clues[len(batch.entries)] = clue
            batch.entries.append(word)
    if any(clues.values()):
        batch.clues = [clues.get(at, "") for at in range(len(batch.entries))]
    return batch
