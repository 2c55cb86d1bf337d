"""Divide the lines of a file into lists, at their headings and at the headers of tables."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from .clue_text import without_markup
from .entries import Reading, is_number
from .headings import in_word_list as role
from .outlines import heading_in
from .records import COMMENT, GAP, LINE, RULE, Record
from .report import SourceReport, drop
from .splitting import DELIMITERS, cells_of
from .typed import NUMBERING, with_clue

_NAMES_A_LIST = re.compile(
    r"(?i)\b(spellings?|words?|vocabulary|list|week|wk|unit|lesson|set|term|year|grade|level|stage"
    r"|class|group|challenge|bonus|review|test|autumn|spring|summer|homophones|contractions)\b"
)
_ABOUT = re.compile(r"(?:[A-Z]\w+ )?(?:Name|Date|(?i:focus|rule|pattern)|Sound|Note|Teacher) ?:")
_PLAIN = 7  # the level of a heading that is not Markdown's
_MARKED = re.compile(rf"{NUMBERING}|[-*•+] ")


class Section(NamedTuple):
    start: int
    names: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    delimiter: str = ""
    level: int = 0  # of its first name, if that is a Markdown heading


class _Line(NamedTuple):
    record: Record
    under: Record | None  # the gap or rule right under it


def sectioned(
    records: Iterable[Record], reading: Reading, is_table: bool, report: SourceReport
) -> Iterator[tuple[Section, Record]]:
    """Each line of entries, with its section. `is_table`: the file's name says that it is one."""
    section, opens = Section(0), True  # whether a line opens a paragraph
    for line, below in pairwise(chain(_lines(records), [_Line(Record(GAP, 0, ""), None)])):
        record, text = line.record, line.record.text
        if record.kind == COMMENT and not _is_row(text, section, reading):
            drop(report, "comment", text)
            if found := re.fullmatch(r"(#+) (.*\w.*?)[ #]*", text):
                section = _named(section, record, without_markup(found[2]), len(found[1]))
            record.text = ""
        elif opens and (header := _header(line, below, reading, is_table, bool(section.header))):
            drop(report, "title or header", " ".join(filter(None, header[1])))
            section, record.text = (
                section._replace(start=record.number, header=header[1], delimiter=header[0]),
                "",
            )
        elif heading := _heading(line, below, opens):
            name, record.text = heading
            drop(report, "title or header", text.removesuffix(record.text).strip(":,;\t "))
            section = _named(section, record, name) if name else section
        opens = line.under is not None or not record.text
        if record.text:
            yield section, record


def _lines(records: Iterable[Record]) -> Iterator[_Line]:
    for record, after in pairwise(chain(records, [Record(LINE, 0, "")])):
        if record.kind in (LINE, COMMENT):
            yield _Line(record, after if after.kind in (GAP, RULE) else None)


def _is_row(comment: str, section: Section, reading: Reading) -> bool:
    """In a table, a row's first cell may begin with anything."""
    width = len(section.header)
    is_full = width > 1 and len(cells_of(comment, section.delimiter)) == width
    return is_full or reading.shape in ("csv", "tsv")


def _named(section: Section, record: Record, name: str, level: int = _PLAIN) -> Section:
    """A lesser heading with no number in it belongs under the last that has one."""
    outer = "".join(section.names[:1])
    is_lesser = level == _PLAIN or level > section.level
    if is_lesser and re.search(r"\d", outer) and not re.search(r"\d", name):
        return section._replace(start=record.number, names=(outer, name))
    return section._replace(start=record.number, names=(name,), level=level)


def _heading(line: _Line, below: _Line, opens: bool) -> tuple[str, str] | None:
    """The name that it gives a list, if any, and the entries that follow on its line."""
    text, following = line.record.text.strip(",;\t"), below.record.text.strip(",;\t")
    is_underlined = opens and line.under and line.under.kind == RULE and following
    if text[0].islower() and not (is_underlined or text.endswith(":")):
        return None
    if "\n" in text or len(text) > 2000:
        return None
    if _MARKED.match(text):
        return (name, "") if (name := heading_in(line.record, below.record)) else None
    text = "\t".join(map(without_markup, re.split(r"\t|\s\s", text.strip('"'))))
    label, colon, rest = map(str.strip, text.partition(":"))
    if _ABOUT.match(text) and not rest.endswith("."):
        return "", ""
    if is_underlined or (colon and not rest and "\t" not in text):
        return label, ""
    if not colon:
        return (text, "") if following and _is_title(text, line, below, opens) else None
    is_defined = " " not in label and " " in rest and "," not in rest  # Year: twelve months
    if is_defined or not (label[:1].isupper() and _NAMES_A_LIST.search(label)):
        return None
    has_list_below = re.search(r"\d", label) and following and not re.search("[,:]", following)
    return label, "" if has_list_below else rest


def _is_title(text: str, line: _Line, below: _Line, opens: bool) -> bool:
    """It has a word such as Week or List, or it opens a paragraph and is unlike what follows."""
    words, following = text.split(), below.record.text
    is_entries = re.search(r"[\t|;]|,\S|,.*,", text) or (with_clue(text) and words[1].isalpha())
    has_count = len(words) == 2 and is_number(words[1]) and re.search(r"\w \d+$", following)
    if opens and text[0].isupper() and re.match(r"1[.)]", following):
        return True
    if not text[0].isupper() or is_entries or has_count or re.match(r"\S+ [-–—=] ", text):
        return False
    if len(words) > 1 and _NAMES_A_LIST.search(text):
        return True
    if not opens or (following[0].isupper() and following.isupper() == text.isupper()):
        return False
    is_set_off = (line.under and not below.under) or _MARKED.match(following)
    return bool(is_set_off or _NAMES_A_LIST.search(text) or (not text.istitle() and len(words) > 1))


def _header(
    line: _Line, below: _Line, reading: Reading, is_table: bool, is_in_table: bool
) -> tuple[str, tuple[str, ...]] | None:
    """The delimiter and the labels, if a line that opens a paragraph is a header."""
    text, following = line.record.text, below.record.text
    if reading.shape in ("lines", "words") or len(text) > 5000:
        return None
    delimiter = "\t" if "\t" in text else max(DELIMITERS, key=text.count)
    if delimiter not in text and all(map(role, text.split())) and re.search(r"\d", following):
        delimiter = " "
    row, under = tuple(cells_of(text, delimiter)), cells_of(following, delimiter)
    labels, roles = list(filter(None, row)), set(map(role, row)) - {None}
    if line.under and "|" in line.under.text:  # as Markdown marks one
        return delimiter, row
    if any(is_number(label) or (label.count(" ") > 1 and label.islower()) for label in labels):
        return None
    says_word = any(re.fullmatch(r"(?i)(head)?words?|lemma", label) for label in labels)
    has_capitals = len(labels) > 1 and all(label[0].isupper() for label in labels)
    is_grid = len(row) > 1 and len(under) > 1 and f"{delimiter} " not in text
    is_named = (
        (reading.column or "?").casefold() in map(str.casefold, labels)
        or ("word" in roles and len(roles) > 1)
        or (says_word and has_capitals and f"{delimiter} " not in text)
        or (is_grid and has_capitals and all(re.search(r"\w (\d+|[A-Z])\b", x) for x in labels))
    )
    is_unlike_the_next = is_grid and (
        (has_capitals and following.lstrip('"')[:1].islower())
        or any(
            is_number(b) and (a[:1].isalpha() or not row[0])
            for a, b in zip(row, under, strict=False)
        )
    )
    is_first_header = not is_in_table and ((says_word and is_table) or is_unlike_the_next)
    return (delimiter, row) if is_named or is_first_header else None
