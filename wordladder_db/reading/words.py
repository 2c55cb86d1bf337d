"""Recognise the shape of a word list, and hand it to its reader."""

import re
from collections.abc import Iterator

from ..errors import InputError
from .anki import is_anki, read_anki
from .decoding import Text
from .entries import Batch, Reading, in_blocks, share
from .hunspell import read_hunspell
from .json_words import read_json
from .literals import is_literal
from .report import SourceReport, drop
from .word_lines import read_lines

FORMATS = ("lines", "words", "columns", "csv", "tsv", "json", "knuth", "hunspell", "anki")

_KNUTH = re.compile(r"([a-z]{5})(?:[*+ ]([\d,]*))?")
_FLAGGED = re.compile(r"[^\s/]+/\S+")
_LETTER_FLAGS = re.compile(r"[^\s/]*[a-z]/[A-Z]+$")


def read_entries(text: Text, reading: Reading) -> Iterator[Batch]:
    """The entries of a source. Reading them fills in its report."""
    report = text.report
    shape = reading.shape or (None if text.source.is_sheet else _special_shape(text))
    if shape in ("knuth", "hunspell"):
        if reading.column:
            raise InputError(f"{text.source.name} is a {shape} file, with no columns to choose.")
        return (
            _read_knuth(text, report)
            if shape == "knuth"
            else read_hunspell(text, reading.expand, report)
        )
    if shape == "json":
        return read_json(text, reading, report)
    if shape == "anki":
        return read_anki(text, reading, report)
    return read_lines(text, reading, report)


def _special_shape(text: Text) -> str | None:
    lines = [line for line in map(str.strip, text.head()[:2000]) if line]
    head = "\n".join(lines)[:20_000]
    if re.match(r"(?i)<(!doctype|html|\?xml)|\{\\rtf|%PDF", head):
        message = "is a web page or a document, not a word list. Save the words as plain text."
        raise InputError(f"{text.source.name} {message}")
    if is_anki(lines):
        return "anki"
    if is_literal(head, text.source.suffix):
        return "json"
    counted = bool(re.match(r"\d+[ \t]*(#.*)?\n", head))
    flagged = share(_FLAGGED.match, lines)
    if text.source.affixes or (counted and (flagged > 0.1 or text.source.suffix == ".dic")):
        return "hunspell"
    if (flagged > 0.1 and text.source.suffix == ".dic") or share(_LETTER_FLAGS.match, lines) > 0.3:
        return "hunspell"
    entries = [line for line in lines if not line.startswith("*")]
    marked = any(line[5:6] in ("*", "+") for line in entries)
    return "knuth" if marked and all(map(_KNUTH.fullmatch, entries)) else None


def _read_knuth(text: Text, report: SourceReport) -> Iterator[Batch]:
    """Five letters, a mark of commonness, and the word's count in each of several corpora."""
    report.shape = "Knuth's words.dat, with counts"
    for block in in_blocks(filter(None, map(str.strip, text.lines()))):
        batch = Batch([])
        for line in block:
            if line.startswith("*"):
                drop(report, "comment", line)
                continue
            word, counts = found.groups("") if (found := _KNUTH.fullmatch(line)) else (line, "")
            batch.entries.append(word)
            batch.counts.append(sum(float(count[:15]) for count in counts.split(",") if count))
        yield batch
