"""How the lines of a file divide into cells."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from ..errors import InputError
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
_QUOTED_LINES = 20  # the most lines that one quoted cell may span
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
        return (list(map(bare, row)) for row in _delimited(iter(lines), splitter))
    if splitter == WHOLE:
        return ([whole_entry(line)] for line in lines)
    if splitter == SPACES:
        return (list(map(bare, _uncommented(line).split())) for line in lines)
    return (_around_text(line, splitter) for line in lines)


def possible_headers(lines: Iterable[str], delimiters: str) -> Iterator[tuple[int, str, Row]]:
    """Each of the first lines, since a title may come first: its place, a delimiter, its cells."""
    for at, line in enumerate(islice(lines, TITLE_LINES)):
        for delimiter in delimiters:
            yield at, delimiter, next(split_lines([line], delimiter))


def whole_entry(line: str) -> str:
    if line.replace("'", "", 1).isalpha():  # possessives are a quarter of some dictionaries
        return line
    return bare(_uncommented(line).strip().rstrip(",;"))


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


def _delimited(lines: Iterator[str], delimiter: str) -> Iterator[Row]:
    """Rows as a spreadsheet quotes them, except that a stray quote never swallows other rows."""
    ahead: deque[str] = deque()
    while (line := ahead.popleft() if ahead else next(lines, None)) is not None:
        if '"' not in line or len(delimiter) > 1:
            yield line.split(delimiter)
            continue
        row = _quoted(line, delimiter)
        if row is None and f'{delimiter}"' in line:
            ahead.extend(islice(lines, _QUOTED_LINES - len(ahead)))
            closing = next((n for n, later in enumerate(ahead, 1) if later.count('"') % 2), 0)
            if row := _quoted(" ".join([line, *islice(ahead, closing)]), delimiter):
                ahead = deque(islice(ahead, closing, None))
        yield row or line.split(delimiter)


def _quoted(line: str, delimiter: str) -> Row | None:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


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


def is_sound_csv(lines: Sequence[str], delimiter: str) -> bool:
    """Whether some cell spans lines, and every row is then of one width: no accident does that."""
    try:
        rows = list(strict_rows(lines, delimiter, ""))
    except InputError:
        return False
    spans_lines = any(line.count('"') % 2 for line in lines)
    return spans_lines and len(set(map(len, rows))) == 1 and len(rows[0]) > 1
