"""Read a file of ladders or puzzles: lines of text, a table with a header, JSON or JavaScript."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..db.locate import PathName
from ..errors import InputError
from ..model.pasted import split_ladder
from ..phrases import Message, printable
from ..query.checking import Claim
from .decoding import whole_text
from .entries import is_wordlike, most
from .literals import MAX_DEPTH, is_literal, opens_as_json, parse_literals, too_deep
from .puzzle_keys import Keys
from .splitting import possible_headers, split_lines

_LABEL = re.compile(r"(\d{4}-\d\d-\d\d|#?\d+[.):]?)[\s,;:]+")
_IN_WORDS = re.compile(r"(\S+) to (\S+) in (\d{1,9}) steps?\b.*")
_PAR = re.compile(r"[\s,;:]+\(?(?:par[\s:=]*)?\"?(\d{1,9})\"?\)?[\s,;]*$", re.IGNORECASE)
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def read_claims(
    name: PathName, encoding: str | None = None, keys: Keys | None = None
) -> list[Claim]:
    """Afterwards, `keys` says which of the file's keys or columns were read."""
    whole, keys = whole_text(name, encoding), keys or Keys()
    if opens_as_json(whole) or is_literal(whole[:20_000], os.path.splitext(name)[1]):
        claims = _from_json(parse_literals(whole, str(name)), keys, str(name))
    else:
        claims = list(_from_lines([line.strip() for line in whole.splitlines()], keys))
    if not claims:
        raise InputError(f"{name} holds no ladders or puzzles. Write one on each line.")
    keys.check(str(name))
    return claims


def summary(claims: Sequence[Claim], keys: Keys) -> str:
    stated = sum(claim.par is not None for claim in claims)
    pars = (
        f"A par was checked for {stated:,}."
        if stated
        else "No par was stated, so none was checked."
    )
    return f"{keys} {pars}".strip()


def _not_understood(name: str, seen: Sequence[str]) -> InputError:
    message = "{} has records with the keys {}, and which are the two ends is not clear. "
    shown = printable(", ".join(seen), 200)
    return InputError(Message(message + "With {keys}, give start=NAME and end=NAME.", name, shown))


def _from_json(values: list[Any], keys: Keys, name: str) -> list[Claim]:
    """`line` is the record's number here."""
    found = list(_records(values[0] if len(values) == 1 else values, keys, name, 0))
    records = [item for item in found if isinstance(item, dict)]
    if not found and (seen := _keys_seen(values)):
        raise _not_understood(name, seen)
    # Beside records, a plain list of words is a dictionary or a set of tags, unless it has a par.
    items = [i for i in found if isinstance(i, dict) or not records or _is_pair(i)]
    return [
        keys.claim(number, item) if isinstance(item, dict) else _from_text(number, item)
        for number, item in enumerate(items, 1)
    ]


def _is_pair(text: str) -> bool:
    words = split_ladder(text)
    return len(words) == 3 and words[2].isdecimal()


def _records(value: Any, keys: Keys, name: str, depth: int) -> Iterator[dict[str, Any] | str]:
    """Every puzzle at any depth: as a record, or as a line of text."""
    if depth > MAX_DEPTH:
        raise too_deep(name)
    if isinstance(value, dict):
        inner = [
            {"date": key} | item if isinstance(item, dict) and _DAY.fullmatch(key) else item
            for key, member in value.items()
            for item in _records(member, keys, name, depth + 1)
        ]
        is_group = any(isinstance(item, dict) for item in inner)
        yield from [value] if keys.is_record(value) and not is_group else inner
    elif isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        texts = [str(int(i)) if isinstance(i, float) and i.is_integer() else str(i) for i in value]
        if most(lambda text: " " in text, texts):
            yield from texts
        elif sum(map(is_wordlike, texts)) > 1:
            yield " ".join(texts)
    elif isinstance(value, list):
        yield from _members(value, keys, name, depth)


def _members(items: list[Any], keys: Keys, name: str, depth: int) -> Iterator[dict[str, Any] | str]:
    """Among puzzles, an object that is none is a faulty one. A list of such is not understood."""
    found = [list(_records(item, keys, name, depth + 1)) for item in items]
    objects = [item for item in items if isinstance(item, dict)]
    has_records = any(map(keys.is_record, objects))
    if not has_records and not any(found) and most(_has_two_like_words, objects):
        raise _not_understood(name, _keys_seen(objects))
    for item, records in zip(items, found, strict=True):
        yield from records or ([item] if has_records and isinstance(item, dict) else [])


def _has_two_like_words(record: dict[str, Any]) -> bool:
    lengths = [len(v) for v in record.values() if isinstance(v, str) and is_wordlike(v)]
    return len(set(lengths)) < len(lengths)


def _keys_seen(values: list[Any]) -> list[str]:
    seen: dict[str, None] = {}
    for value in values[:20]:
        if isinstance(value, dict):
            seen |= dict.fromkeys([*list(value)[:20], *_keys_seen(list(value.values()))])
        elif isinstance(value, list):
            seen |= dict.fromkeys(_keys_seen(value))
    return list(seen)


def _from_lines(lines: Sequence[str], keys: Keys) -> Iterator[Claim]:
    rows = [
        (n, line)
        for n, line in enumerate(lines, 1)
        if line.strip(",;\t") and not re.match(r"#(?![\d,;\t])", line)
    ]
    for at, delimiter, header in possible_headers((line for _, line in rows), "\t;,"):
        if keys.is_header(header):
            for number, text in rows[at + 1 :]:
                cells = next(split_lines([text], delimiter))
                if cells != header:
                    yield keys.claim(number, dict(zip(header, cells, strict=False)))
            return
    if all(len(split_ladder(line)) == 1 for _, line in rows):
        yield from _from_columns(rows)
    else:
        moves = None
        for number, line in rows:
            if line.startswith("Moves: "):
                moves = line.removeprefix("Moves: ")
            elif line != "Solutions":
                yield replace(_from_text(number, line), moves=moves)


def _from_columns(rows: Sequence[tuple[int, str]]) -> Iterator[Claim]:
    """One word a line, with a gap between ladders."""
    firsts = [at for at, (number, _) in enumerate(rows) if not at or number > rows[at - 1][0] + 1]
    for first, stop in zip(firsts, [*firsts[1:], len(rows)], strict=False):
        yield Claim(rows[first][0], ladder=tuple(word for _, word in rows[first:stop]))


def _from_text(number: int, line: str) -> Claim:
    day = _DAY.match(line)
    return replace(_from_undated_text(number, line), date=day[0] if day else "")


def _from_undated_text(number: int, line: str) -> Claim:
    text = line
    while label := _LABEL.match(text):
        text = text[label.end() :]
    if found := _IN_WORDS.fullmatch(text):
        return Claim(number, ends=(found[1], found[2]), par=int(found[3]))
    par = _PAR.search(text, max(0, len(text) - 60))
    words = tuple(split_ladder(text[: par.start()] if par else text))
    if len(words) < 2:
        return Claim(number, fault=f"{printable(line, 40)!r} is not a ladder or a pair of words")
    stated = int(par[1]) if par else None
    if len(words) == 2:
        return Claim(number, ends=words, par=stated)
    return Claim(number, ladder=words, par=stated)
