"""Map records to a spelling list, which keeps its order, capitals and apostrophes.

Such lists are short and typed by hand, so each line is read by itself. Whatever could be one of the
week's words is taken, and any heading that is passed over is reported.
"""

import re
from collections.abc import Iterator
from typing import TextIO

from ..db.locate import PathName
from ..errors import InputError
from ..phrases import printable, sentences
from .clue_text import tidy
from .entries import bare, is_wordlike
from .headings import in_word_list
from .printed_lists import printed_entries
from .records import FIELDS, ITEM, LINE, Document, Record
from .report import Report

_HEADING = re.compile(
    r"(?i)\b(spellings?|words?|list|week|term|year|grade|class|group|challenge|bonus|test|name|date"
    r"|homophones|letters|sounds?|endings?|prefix(es)?|suffix(es)?|plurals|contractions)\b"
)
_NUMBER = r"(?<![^\s,;])\d{1,3}(?:[.):]|(?=[\s,;]|$))"
_BETWEEN = r"[\t;|:=→,]|->|\s[-–—]\s|\s\s"


def read_spellings(file: PathName | TextIO, encoding: str | None, report: Report) -> dict[str, str]:
    """Each word as it is written, with any clue that the file gives it."""
    document = Document(file, encoding, _is_header, lambda fields: "word" in map(_meaning, fields))
    records = [record for record in document.whole() if record.kind in (LINE, ITEM, FIELDS)]
    found: dict[str, str] = {}
    for record in records:
        if record.kind == FIELDS:
            entries = _in_row(document, record)
        else:  # an item is an array of JSON, written out with spaces
            line = record.text.replace(" ", ",") if record.kind == ITEM else record.text
            entries = _on_line(
                document, line, record.place, record is records[0] and bool(records[1:])
            )
        for word, clue in entries:
            tidied = tidy(clue)
            found[word] = found.get(word) or tidied
            if tidied not in ("", found[word]):
                document.leave(f"a second clue for {word}", clue)
    if not found:
        raise InputError(
            sentences(f"{document.name} holds no words. Put one on each line.", document.unread())
        )
    for note in document.notes():
        report(note)
    if phrases := ", ".join(word for word in found if " " in word):
        report(f"each of these is taken as one spelling: {printable(phrases, 200)}.")
    return found


def _meaning(label: str) -> str | None:
    return "clue" if re.search("(?i)sentence|example", label) else in_word_list(label)


def _is_header(labels: list[str]) -> bool:
    headings = [label for label in labels if _meaning(label) or _HEADING.search(label)]
    return len(headings) > 1 and "word" in map(_meaning, headings)


def _in_row(document: Document, record: Record) -> Iterator[tuple[str, str]]:
    keys = {_meaning(key): key for key in reversed(record.fields)}
    word, clue = (str(document.take(record, keys.get(f), f) or "") for f in ("word", "clue"))
    return ((one, clue or own) for one, own in _on_line(document, word, record.place, False))


def _on_line(
    document: Document, line: str, place: str, is_first: bool
) -> Iterator[tuple[str, str]]:
    label, colon, rest = (line := bare(line)).partition(":")
    if colon and _HEADING.search(label) and (" " in label or not _is_sentence(rest)):
        document.leave(f"a heading on {place}", label)
        line, is_first = rest, False
    if is_first and re.match(r"[A-Z][a-z]+ \d", line) and _HEADING.match(line):  # Week 3 ...
        document.leave(place, line)
        return
    line = re.sub(rf"^\s*{_NUMBER}[\s,;]*", "", line).strip()
    word, *beside = re.split(rf"(?:{_BETWEEN})\s*|\s(?=[A-Z].*[.!?]$)", line, maxsplit=1)
    if beside and _is_sentence(beside[0]) and is_wordlike(word := bare(word)):
        yield word, bare(beside[0].strip(",;\t"))
        return
    cells = [
        cell
        for part in re.split(rf"{_NUMBER}|(?:{_BETWEEN})(?![^()]*\))", line)
        if (cell := bare(part))
    ]
    for cell in cells:
        is_heading = _is_heading(cell, is_first and not cells[1:])
        words, remarks = ([], []) if is_heading else _words_and_remarks(cell)
        if not words:
            document.leave(
                place if not cells[1:] else f"item {cells.index(cell) + 1} of {place}", cell
            )
        elif remarks:
            document.leave(f"a remark on {words[0]}", remarks)
        yield from ((word, "") for word in words)


def _is_sentence(text: str) -> bool:
    """As against more words of the list, which have commas or numbers between them."""
    longest = max(len(piece.split()) for piece in re.split(rf"{_NUMBER}|{_BETWEEN}", text))
    return longest > 2 or (longest == 2 and bare(text).endswith((".", "!", "?")))


def _is_heading(cell: str, is_first: bool) -> bool:
    first, *others = cell.split()
    if not first.istitle():
        return False
    if _HEADING.search(cell):
        return is_first or bool(others)
    return is_first and any(map(str.islower, others)) if len(others) < 2 else not cell.istitle()


def _words_and_remarks(cell: str) -> tuple[list[str], list[str]]:
    """Two words are one spelling, as ice cream is. A star often marks a tricky word."""
    entries = [entry.strip(" *.") for entry in printed_entries(cell.strip("*"))]
    words = [
        w
        for entry in entries
        if entry[:1] != "("
        for w in (entry.split() if entry.count(" ") > 1 else [entry])
    ]
    are_words = all(is_wordlike(part) for word in words for part in word.split(" "))
    return words if are_words else [], [entry.strip("()") for entry in entries if entry[:1] == "("]
