"""Read a teacher's own ladders: plain lines, a table, or the JSON that a lesson is written as."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import groupby, pairwise, zip_longest
from typing import Any

from ..errors import InputError
from ..model.pasted import split_ladder
from ..model.words import MAX_LETTERS
from ..phrases import printable
from .columns import role
from .entries import bare, is_wordlike, most, share
from .literals import opens_as_json, parse_items
from .splitting import possible_headers, split_lines

_FORMS = (
    "Put a word on each line, with any clue after it, "
    "a blank line between ladders, and # before a title."
)
_GROUP_HEADINGS = ("ladder", "lesson", "theme", "title")
_NUMBERING = re.compile(r"\d+[.)]?[\s,;]+")
_WORD_AND_CLUE = re.compile(r"([^\s,;:=|]+)[\s,;:=|]*(?:[-–—]+\s+)?(.*)", re.DOTALL)
_ALIKE = 0.5  # the share of two words' letters that they have in common, in order


@dataclass
class Line:
    """One word of a ladder, as the file has it."""

    place: str
    word: str
    clue: str = ""
    instruction: str = ""


@dataclass
class Written:
    lines: list[Line] = field(default_factory=list)
    theme: str = ""


def read_ladders(text: str, name: str) -> list[Written]:
    if opens_as_json(text):
        ladders = list(_from_json(parse_items(text, name), name))
    else:
        numbered = [(n, line.strip(" \xa0")) for n, line in enumerate(text.splitlines(), 1)]
        ladders = _from_table(numbered) or list(_from_lines(numbered))
    for ladder in ladders:
        for line in ladder.lines:
            if not is_wordlike(line.word) or len(line.word) > MAX_LETTERS:
                shown = printable(line.word, 30)
                raise InputError(f"{name}, {line.place}: {shown!r} is not a word. {_FORMS}")
        if len(ladder.lines) < 2:
            raise InputError(
                f"{name}, {ladder.lines[0].place}: a ladder needs two words or more. {_FORMS}"
            )
    if not ladders:
        raise InputError(f"{name} holds no ladders. {_FORMS}")
    return ladders


def _from_json(items: list[Any], name: str) -> Iterator[Written]:
    is_one_ladder = all(type(item) is str and " " not in item for item in items)
    for number, item in enumerate([items] if is_one_ladder else items, 1):
        place, record = f"ladder {number}", item if isinstance(item, dict) else {"ladder": item}
        if isinstance(rungs := record.get("rungs"), list):
            rungs = [*filter(None, [record.get("start")]), *rungs]
        else:
            rungs = next(filter(None, map(record.get, ("ladder", "solution", "words"))), None)
        rungs = split_ladder(rungs) if isinstance(rungs, str) else rungs
        if not (rungs and isinstance(rungs, list)):
            raise InputError(f"{name}, {place}, needs a start and rungs, or a list of words.")
        records = (rung if isinstance(rung, dict) else {"word": rung} for rung in rungs)
        lines = [
            Line(place, *(str(r.get(key) or "") for key in ("word", "clue", "instruction")))
            for r in records
        ]
        yield Written(lines, str(record.get("theme") or ""))


def _from_table(lines: Sequence[tuple[int, str]]) -> list[Written]:
    """Under a header with a column of words. A blank row or a new name starts the next ladder."""
    for at, delimiter, labels in possible_headers((line for _, line in lines), "\t;,|"):
        header = [label.lower() for label in labels]
        kinds = [c if c in (*_GROUP_HEADINGS, "instruction") else role(c) for c in header]
        if "word" in kinds and len(set(kinds) - {None}) > 1:
            rows = split_lines((text for _, text in lines[at + 1 :]), delimiter)
            cells = (
                dict(zip(kinds, row, strict=False))
                for row in rows
                if not re.fullmatch("[-: ]+", "".join(row))
            )
            return list(_grouped(enumerate(cells, at + 2), header[kinds.index("word")]))
    return []


def _grouped(rows: Iterator[tuple[int, dict[Any, str]]], heading: str) -> Iterator[Written]:
    ladder, label = Written(), ""
    for number, row in rows:
        word, named = row.get("word", ""), next(filter(None, map(row.get, _GROUP_HEADINGS)), label)
        is_gap = not any(row.values()) or (
            word.lower() == heading and role(row.get("clue", "")) == "clue"
        )
        if ladder.lines and (is_gap or named != label):
            yield ladder
            ladder = Written()
        label = named
        if not is_gap:
            ladder.theme = ladder.theme or row.get("theme") or row.get("title", "")
            ladder.lines.append(
                Line(f"row {number}", word, row.get("clue", ""), row.get("instruction", ""))
            )
    yield from filter(lambda last: last.lines, [ladder])


def _from_lines(lines: Sequence[tuple[int, str]]) -> Iterator[Written]:
    """A line that ends in a colon, or begins with #, is a heading, and not part of a ladder."""

    def is_gap(line: tuple[int, str]) -> bool:
        text = line[1].strip(",;\t")
        return not text or text.startswith("#") or (text.endswith(":") and " " in text)

    blocks = [list(group) for gap, group in groupby(lines, is_gap) if not gap]
    for block in blocks:
        is_lone_title = (
            len(block) == 1 and len(split_ladder(block[0][1])) == 1 and block is not blocks[-1]
        )
        if is_lone_title and block[0][1].istitle():
            continue
        if (
            not _NUMBERING.match(block[0][1])
            and block[2:]
            and all(_NUMBERING.match(t) for _, t in block[1:])
        ):
            del block[0]  # a title over a numbered list
        texts = [(f"line {n}", _unlabelled(text)) for n, text in block]
        if columns := _side_by_side(block):
            yield from columns
        elif len(texts) == 1 or most(_is_whole_ladder, [text for _, text in texts]):
            for place, text in texts:
                yield Written([Line(place, word) for word in split_ladder(text) or [text]])
        else:
            yield Written([_word_and_clue(place, text) for place, text in texts])


def _unlabelled(text: str) -> str:
    """Without a `1.` or a `Ladder 1:` before it."""
    label = _NUMBERING.match(text) or re.match(r"[^\W\d]+ ?\d+ ?[:.)]\s+", text)
    return bare(text[label.end() :] if label else text)


def _side_by_side(block: Sequence[tuple[int, str]]) -> list[Written]:
    """A spreadsheet with a ladder down each column, under headings such as `Ladder 1`."""
    rows = [re.split("[\t;,]", text) for _, text in block]
    if len(rows[0]) < 2 or not all(
        re.fullmatch(r"[^\W\d]+ ?\d+", cell.strip()) for cell in rows[0]
    ):
        return []
    places = [f"line {number}" for number, _ in block[1:]]
    columns = zip_longest(*rows[1:], fillvalue="")
    lines = (
        [Line(at, w.strip()) for at, w in zip(places, column, strict=True) if w.strip()]
        for column in columns
    )
    return list(map(Written, filter(None, lines)))


def _is_whole_ladder(text: str) -> bool:
    """`cat cot dot` is a ladder, and `cat a pet` a word and its clue."""
    words = split_ladder(text.lower())
    likenesses = [SequenceMatcher(None, *pair).ratio() for pair in pairwise(words)]
    return len(words) > 2 and share(lambda likeness: likeness >= _ALIKE, likenesses) > 0.7


def _word_and_clue(place: str, text: str) -> Line:
    found = _WORD_AND_CLUE.fullmatch(text.strip(",;\t"))
    word, clue = found.groups() if found else (text, "")
    is_quoted = (
        len(clue) > 1 and clue[0] == clue[-1] == '"' and '"' not in clue[1:-1].replace('""', "")
    )
    return Line(place, bare(word), clue[1:-1].replace('""', '"') if is_quoted else clue)
