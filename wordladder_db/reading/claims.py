"""Read a file of ladders or puzzles for `WordGraph.check_file`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..db.locate import PathName
from ..errors import InputError
from ..model.pasted import split_ladder
from ..phrases import printable
from ..query.checking import Claim
from .decoding import whole_text
from .literals import parse_literals
from .splitting import split_lines

_KEYS = {
    "start": ("start", "from", "source", "startword", "first"),
    "end": ("end", "to", "target", "endword", "goal", "last"),
    "par": ("par", "optimal", "shortest", "best", "minsteps"),
    "steps": ("steps",),
    "ladder": ("solution", "ladder", "path", "answer", "words"),
    "count": ("count",),
    "moves": ("moves",),
    "date": ("date", "day"),
    "theme": ("theme",),
}
_FIELDS = {key: field for field, keys in _KEYS.items() for key in keys}
_LABEL = re.compile(r"(\d{4}-\d\d-\d\d|#?\d+[.):]?)[\s,;:]+")
_IN_WORDS = re.compile(r"(\S+) to (\S+) in (\d{1,9}) steps?\b.*")
_PAR = re.compile(r"[\s,;:]+\(?(?:par[\s:=]*)?\"?(\d{1,9})\"?\)?[\s,;]*$", re.IGNORECASE)


def read_claims(name: PathName, encoding: str | None = None) -> list[Claim]:
    """Lines of text, a table with a header, or JSON: our own output, or others' like it."""
    whole = whole_text(name, encoding)
    if re.match(r'\s*(\{|\[\s*[\[{"])', whole):
        claims = list(_from_json(parse_literals(whole, str(name))))
    else:
        claims = list(_from_lines([line.strip() for line in whole.splitlines()]))
    if not claims:
        raise InputError(f"{name} holds no ladders or puzzles. Write one on each line.")
    return claims


def _from_json(values: list[Any]) -> Iterator[Claim]:
    """`line` is the record's number here."""
    items = values
    if len(values) == 1 and isinstance(values[0], dict) and not _fields(values[0]):
        values = [value for value in values[0].values() if isinstance(value, list)][:1]
    if len(values) == 1 and not all(isinstance(i, str) and " " not in i for i in values[0]):
        items = values[0] if isinstance(values[0], list) else values
    for number, item in enumerate(items, 1):
        if isinstance(item, dict):
            yield _from_record(number, item)
        else:
            yield _from_text(number, _joined(item, " "))


def _from_lines(lines: Sequence[str]) -> Iterator[Claim]:
    rows = [
        (n, line)
        for n, line in enumerate(lines, 1)
        if line.strip(",;\t") and not re.match(r"#(?![\d,;\t])", line)
    ]
    for at, (_, line) in enumerate(rows[:6]):
        for delimiter in "\t;,":
            header = next(split_lines([line], delimiter))
            if _is_header(header):
                for number, text in rows[at + 1 :]:
                    cells = next(split_lines([text], delimiter))
                    if cells != header:
                        yield _from_record(number, dict(zip(header, cells, strict=False)))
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


def _is_header(cells: Sequence[str]) -> bool:
    fields = set(_fields(dict.fromkeys(cells, "x")))
    return {"start", "end"} <= fields or ("ladder" in fields and len(fields) > 1)


def _from_columns(rows: Sequence[tuple[int, str]]) -> Iterator[Claim]:
    """One word a line, with a gap between ladders."""
    firsts = [at for at, (number, _) in enumerate(rows) if not at or number > rows[at - 1][0] + 1]
    for first, stop in zip(firsts, [*firsts[1:], len(rows)], strict=False):
        yield Claim(rows[first][0], ladder=tuple(word for _, word in rows[first:stop]))


def _from_text(number: int, line: str) -> Claim:
    day = re.match(r"\d{4}-\d\d-\d\d", line)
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


def _fields(record: Mapping[str, Any]) -> dict[str, Any]:
    named = ((_FIELDS.get(re.sub(r"[\W_]", "", key.lower())), v) for key, v in record.items())
    return {field: value for field, value in named if field and value not in (None, "", [])}


def _from_record(number: int, record: Mapping[str, Any]) -> Claim:
    fields = _fields(record)
    ladder = tuple(split_ladder(_joined(fields.get("ladder", ""), " ")))
    ends = tuple(
        word for key in ("start", "end") for word in split_ladder(str(fields.get(key, "")))
    )
    if len(ends) != 2 and (ends or not ladder):
        return Claim(number, fault="it needs a start and an end, or a ladder")
    # Beside a ladder, `steps` is that ladder's length, and claims nothing about par.
    stated = (fields.get("par", None if ladder else fields.get("steps")), fields.get("count"))
    figures = []
    for value in stated:
        found = re.fullmatch(r"(\d{1,4000})([.,]0+)?", str(value))
        if value is not None and not found:
            return Claim(number, fault=f"{printable(str(value), 40)!r} is not a whole number")
        figures.append(int(found[1]) if found else None)
    moves = _joined(fields.get("moves", ""), ",")
    return Claim(
        number,
        ladder,
        ends,
        figures[0],
        figures[1],
        None if moves.isdigit() else moves or None,
        date=str(fields.get("date", "")),
        theme=str(fields.get("theme", "")),
    )


def _joined(value: Any, separator: str) -> str:
    return separator.join(map(str, value)) if isinstance(value, list) else str(value)
