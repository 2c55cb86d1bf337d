"""How the lines of a file divide into cells."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from ..errors import InputError
from .clue_text import without_grammar
from .columns import Row, is_header, is_table
from .entries import bare, is_number, is_phonetic, is_wordlike, most, nearly_all, share

WHOLE, SPACES, TEXT, FIRST = "whole", "spaces", "text", "first"
"""Ways to split other than at a delimiter: not at all; at every space; numbers from the text
between them; and the same, with that text split after its first word."""

DELIMITERS = {
    "\t": "tabs",
    ";": "semicolons",
    ",": "commas",
    "，": "commas",
    "、": "commas",
    "|": "bars",
    " - ": "dashes",
    " – ": "dashes",
    " — ": "dashes",
    ":": "colons",
    "=": "equals signs",
}
TITLE_LINES = 6  # the most that may stand above a list or a table
_CELL_LINES, _CSV_CELL_LINES = 20, 10_000  # the most that one quoted cell may span
_USUAL_PHRASE, _LONGEST_PHRASE = 4, 8  # words
_LONE_AMONG_PHRASES = 0.15  # a list of phrases has at least this share of single words
_GLUED_NUMBER = re.compile(r"^(\d+[.)])(?=[^\W\d])")  # 1.beer
_SPACED_NUMBER = re.compile(r"(?<=[^\W\d] ) *[\d.,]+(?!\S)|^[\d.,]+\d(?= +[^\W\d])")


def find_splitter(lines: Sequence[str]) -> str:
    """A delimiter, or one of the four other ways to split, that suits a sample of lines."""
    if delimiter := find_delimiter(lines, DELIMITERS):
        return delimiter
    body = [line.split() for line in lines[1:]]
    if body and is_header(lines[0].split(), body) and is_table(body):
        return (
            SPACES if len({len(line.split()) for line in lines}) == 1 else spaced_table(lines[1:])
        )
    rows = [_around_text(line, TEXT) for line in lines]
    if most(lambda row: len(row) > 1, rows):
        return SPACES if _is_numbered_words(lines) else spaced_table(lines)
    tokens = [bare(_uncommented(line)).split() for line in lines]
    several = [row for row in tokens if len(row) > 1]
    wrapped = several == tokens[:-1] or share(lambda row: len(row) > _LONGEST_PHRASE, several) == 1
    if len(several) * 2 <= len(tokens) and not wrapped:
        return WHOLE
    if _has_notes(several):
        return FIRST if _lead_with_words(tokens) else WHOLE
    one_length = len({len(token) for row in several for token in row}) == 1
    phrases = share(lambda row: len(row) == 1, tokens[:-1]) > _LONE_AMONG_PHRASES
    short = most(lambda row: len(row) <= _USUAL_PHRASE, several)
    return WHOLE if not several or (phrases and short and not one_length) else SPACES


def find_delimiter(lines: Sequence[str], choices: Iterable[str]) -> str | None:
    """The delimiter on most lines that most often leaves a lone word as the first text."""
    plain = [_SPACED_NUMBER.sub("0", line.strip(" ")) for line in lines]
    scores = {}
    for delimiter in choices:
        holding = [line for line in plain if delimiter in line]
        if not holding or sum(map(len, holding)) * 2 < sum(map(len, plain)):
            continue
        rows = list(split_lines(holding, delimiter))
        firsts = [next((c for c in row if c and not is_number(c)), "") for row in rows]
        score = share(lambda text: is_wordlike(text.strip("[]{}()")), firsts)
        # One comma in a title, or commas inside definitions, do not make a table.
        widespread = len(holding) * 2 > len(plain)
        in_prose = delimiter in ",;:" and most(lambda line: f"{delimiter} " in line, holding)  # noqa: B023
        numbers = share(lambda row: any(map(is_number, row)), rows) > 0.8
        if (score >= 0.5 and (widespread or len(holding) > 1 or len(rows[0]) > 3)) or (
            widespread and (numbers or not in_prose)
        ):
            scores[delimiter] = round(score, 1)
    return max(scores, key=scores.__getitem__, default=None)


def spaced_table(lines: Sequence[str]) -> str:
    """For lines known to be a table: is the text an entry, or an entry and a note on it?"""
    rows = (_around_text(line, TEXT) for line in lines)
    texts = [next((c for c in row if not is_number(c)), "").split() for row in rows]
    return FIRST if _lead_with_words(texts) else TEXT


def _lead_with_words(rows: Sequence[Row]) -> bool:
    """Nearly every word has its note. Among phrases, some stand alone and many begin alike."""
    alone = share(lambda row: len(row) < 2, rows)
    return alone < 0.02 or (alone < 0.2 and len({row[0] for row in rows if row}) > 0.8 * len(rows))


def _is_numbered_words(lines: Sequence[str]) -> bool:
    """`1. beer 2. bear 3. bead`, all on one line."""
    return len(lines) == 1 and len(lines[0].split()) > 4


def _has_notes(rows: Sequence[Row]) -> bool:
    """Whether what follows each line's first word is about that word, rather than more words."""
    if len(rows) < 2:
        return False
    heads, tails = [row[0] for row in rows], [token for row in rows for token in row[1:]]
    if most(lambda row: not all(map(is_wordlike, row[1:])), rows) and len(tails) < 30 * len(rows):
        return True
    if share(lambda row: is_phonetic(" ".join(row[1:])), rows) - share(is_phonetic, heads) > 0.5:
        return True
    if len({len(token) for token in heads + tails}) == 1 or in_order([t for r in rows for t in r]):
        return False
    return (
        len(set(tails)) < 0.9 * len(tails)  # prose repeats its small words
        or abs(share(str.isupper, heads) - share(str.isupper, tails)) > 0.5
        or (len(rows) > 2 and len(set(map(len, heads))) == 1)
    )


def in_order(words: Sequence[str]) -> bool:
    return nearly_all(lambda pair: pair[0].lower() <= pair[1].lower(), list(pairwise(words)))


def split_lines(lines: Iterable[str], splitter: str) -> Iterator[Row]:
    if splitter in DELIMITERS:
        return (cells_of(line, splitter) for line in lines)
    if splitter == WHOLE:
        return ([whole_entry(line)] for line in lines)
    if splitter == SPACES:
        return (list(map(bare, _uncommented(line).split())) for line in lines)
    return (_around_text(line, splitter) for line in lines)


def header_in(line: str, is_header: Callable[[Row], bool]) -> tuple[str, Row] | None:
    """The delimiter and the labels, if this line is a header by a mapper's test."""
    rows = ((d, cells_of(line, d)) for d in "\t;,|" if d in line)
    return next(((delimiter, row) for delimiter, row in rows if is_header(row)), None)


def whole_entry(line: str) -> str:
    if line.replace("'", "", 1).isalpha():  # possessives are a quarter of some dictionaries
        return line
    entry = bare(_uncommented(line).strip().rstrip(",;"))
    return without_grammar(entry) if entry.endswith((")", "]")) else entry


def _uncommented(line: str) -> str:
    return (
        re.split(r"\s(?:#|//)(?!\d)", line, maxsplit=1)[0] if "#" in line or "/" in line else line
    )


def _around_text(line: str, splitter: str) -> Row:
    tokens = _GLUED_NUMBER.sub(r"\1 ", bare(_uncommented(line))).split()
    texts = [at for at, token in enumerate(tokens) if not is_number(token.strip("()"))]
    if not texts:
        return tokens
    first, stop = texts[0], texts[-1] + 1
    text = tokens[first:stop]
    middle = [text[0], " ".join(text[1:])] if splitter == FIRST else [" ".join(text)]
    return [*tokens[:first], *map(bare, middle), *(token.strip("()") for token in tokens[stop:])]


def cells_of(line: str, delimiter: str) -> Row:
    """As a spreadsheet quotes them. A stray quote is only a character."""
    if '"' in line and len(delimiter) == 1:
        with suppress(csv.Error):
            rows = csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True)
            return list(map(bare, next(rows)))
    return list(map(bare, line.split(delimiter)))


def joined_lines(lines: Iterable[str], is_csv: bool) -> Iterator[tuple[str, int]]:
    """Each row as one line, with how many lines its quoted cells spanned.

    In other files than CSV, quotes are often stray, and must not swallow the rows between two.
    """
    opens = r'[,;\t] ?"' + (r'|^"(?![,;\t]|$)' if is_csv else "")
    ahead, rest = deque[str](), iter(lines)
    while (line := ahead.popleft() if ahead else next(rest, None)) is not None:
        spanned = 1
        while line.count('"') % 2 and re.search(rf'(?:{opens})(?:[^"]|"")*+$', line):
            later = [ahead.popleft() if ahead else next(rest, None)]
            while later[-1] is not None and re.fullmatch('(?:[^"]|"")*+', later[-1]):
                if len(later) >= (_CSV_CELL_LINES if is_csv else _CELL_LINES):
                    break
                later.append(ahead.popleft() if ahead else next(rest, None))
            found = [one for one in later if one is not None]
            if not re.match(r'(?:[^"]|"")*+"(?:[,;\t]|\s*$)', later[-1] or ""):
                ahead.extendleft(reversed(found))
                break
            line, spanned = " ".join(map(str.strip, [line, *found])), spanned + len(found)
        yield line, spanned


def strict_rows(lines: Iterable[str], delimiter: str, name: str) -> Iterator[Row]:
    """Rows by RFC 4180: a quoted cell may span any number of lines, and nothing is a comment."""
    reader = csv.reader(
        (line + "\n" for line in lines),
        delimiter=delimiter,
        skipinitialspace=delimiter != " ",
        strict=True,
    )
    try:
        yield from ([" ".join(text.split()) for text in row] for row in reader if any(row))
    except csv.Error as error:
        raise InputError(
            f"{name}, line {reader.line_num}, is not sound CSV ({error}). Mend its quotes."
        ) from None
