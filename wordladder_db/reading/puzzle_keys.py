"""What the keys of a puzzle record mean, under the names that games give them."""

import re
from collections.abc import Mapping
from typing import Any

from ..errors import InputError, OptionError
from ..model.moves import ALL_MOVES, move_between
from ..model.pasted import split_ladder
from ..phrases import Message, listed, printable
from ..query.checking import Claim

FIELDS = ("start", "end", "par", "solution")

_BEST = "(optimal|optimum|shortest|best|min|minimum|minimal|fewest|least|ideal|perfect|par|target)"
_LADDER = "(solution|ladder|path|answer|chain|route|sequence|words|rungs)"
_STEPS = "(steps?|moves?|guesses|changes|distance|dist|score)"
_NAMES = {
    "start": "(start|starting|from|source|src|first|begin|beginning|initial|origin|top)(word)?"
    "|word[1a]",
    "end": "(end|ending|to|target|goal|last|final|finish|dest|destination|bottom)(word)?|word[2b]",
    "best": f"{_BEST}(num|number)?(of)?({_LADDER}|{_STEPS})?({_STEPS}|length|len|count)?",
    "solution": f"(sample|example)?{_LADDER}|solutionpath|solutions|pair",
    "steps": f"(num|numberof|total)?{_STEPS}(count|needed|required)?|(path|solution)length",
    "count": "count",
    "date": "date|day",
    "theme": "theme",
}
_HARMLESS = re.compile(
    r".*(id|index|level|number|difficulty|size|letters|length|seed)"
    r"|n|no|num|line|cost|week|month|year|stars|tier"
)


def _plain(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())


def meaning(key: str) -> str | None:
    plain = _plain(key)
    return next((field for field, names in _NAMES.items() if re.fullmatch(names, plain)), None)


class Keys:
    """Reads records, and keeps account of the keys used. `named` overrules the usual names."""

    def __init__(self, named: Mapping[str, str] | None = None) -> None:
        self._named = dict(named or {})
        if unknown := set(self._named).difference(FIELDS):
            raise OptionError(
                Message(
                    "{keys} names {}, not {}", listed(FIELDS), repr(printable(min(unknown), 30))
                )
            )
        self._meanings: dict[str, str | None] = {}
        self.read: dict[str, str] = {}  # each key, with the field that it gave
        self.unread: dict[str, None] = {}
        self._possible_pars: dict[str, None] = {}

    def _meaning(self, key: str) -> str | None:
        if key not in self._meanings:
            given = next(
                (f for f, name in self._named.items() if name.casefold() == key.casefold()), None
            )
            self._meanings[key] = given or meaning(key)
        return self._meanings[key]

    def _fields(self, record: Mapping[str, Any]) -> dict[str, tuple[str, Any]]:
        """Each field with its key and value. What `moves` or `best` means depends on its value."""
        fields: dict[str, tuple[str, Any]] = {}
        for key, value in record.items():
            value = value.get("word", value) if isinstance(value, dict) else value
            field = self._meaning(key)
            if field in ("best", "steps"):
                field = _field_of(value) or field.replace("best", "par")
            elif field == "end" and isinstance(value, int | float):
                field = "par"  # a target or a goal of so many steps
            is_overruled = self._named.get(field or "", key).casefold() != key.casefold()
            is_plain = value not in (None, "", []) and not isinstance(value, dict)
            if field and is_plain and not is_overruled:
                fields.setdefault(field, (key, value))
        return fields

    def is_record(self, record: Mapping[str, Any]) -> bool:
        fields = self._fields(record)
        return {"start", "end"} <= fields.keys() or (
            "solution" in fields and _is_ladder(fields["solution"][1])
        )

    def is_header(self, cells: list[str]) -> bool:
        fields = set(map(self._meaning, cells)) - {None}
        return {"start", "end"} <= fields or ("solution" in fields and len(fields) > 1)

    def claim(self, number: int, record: Mapping[str, Any]) -> Claim:
        found = self._fields(record)
        if (
            "steps" in found
            and found.keys().isdisjoint(("par", "solution"))
            and "par" not in self._named
        ):
            found["par"] = found.pop("steps")  # beside a ladder it is that ladder's length, not par
        self._account(record, found)
        values = {field: value for field, (_, value) in found.items()}
        ladder = tuple(_words(values.get("solution", "")))
        ends = tuple(word for key in ("start", "end") for word in _words(values.get(key, "")))
        if len(ends) != 2 and (ends or not ladder):
            return Claim(number, fault="it needs a start and an end, or a ladder")
        if not ends and len(ladder) == 2:
            ladder, ends = (), ladder
        figures = []
        for value in map(values.get, ("par", "count")):
            whole = re.fullmatch(r"(\d{1,4000})([.,]0+)?", str(value))
            if value is not None and not whole:
                return Claim(number, fault=f"{printable(str(value), 40)!r} is not a whole number")
            figures.append(int(whole[1]) if whole else None)
        moves = ",".join(_words(values.get("moves", ""))) or None
        date, theme = (str(values.get(field, "")) for field in ("date", "theme"))
        return Claim(
            number, _with_ends(ladder, ends), ends, figures[0], figures[1], moves, None, date, theme
        )

    def _account(self, record: Mapping[str, Any], found: Mapping[str, tuple[str, Any]]) -> None:
        used = {key: field for field, (key, _) in found.items() if field != "steps"}
        self.read |= used
        for key, value in record.items():
            if key not in used and value not in (None, "", []):
                self.unread[key] = None
                is_small = re.fullmatch(r"[1-9]\d?(\.0)?", str(value))
                is_known = self._meaning(key) or _HARMLESS.fullmatch(_plain(key))
                if is_small and "par" not in found and not is_known:
                    self._possible_pars[key] = None

    def check(self, name: str) -> None:
        """A check must never pass what it did not read."""
        if absent := [
            key for field, key in self._named.items() if key and field not in self.read.values()
        ]:
            raise InputError(
                Message("{} has no key {}. Check {keys}.", name, repr(printable(absent[0], 30)))
            )
        if self._possible_pars and "par" not in self._named:
            key = printable(next(iter(self._possible_pars)), 30)
            message = (
                "{}: the key {} may be a par, and would go unchecked. "
                "With {keys}, give par={}, or par= for none."
            )
            raise InputError(Message(message, name, repr(key), key))

    def __str__(self) -> str:
        read = [key if key == field else f"{key} as {field}" for key, field in self.read.items()]
        unread = [key for key in self.unread if key not in self.read]
        parts = {"Keys read": read, "Not read": unread}
        return " ".join(
            f"{label}: {printable(', '.join(keys), 300)}." for label, keys in parts.items() if keys
        )


def _field_of(value: Any) -> str | None:
    """What a value is, if it is words and not a number of steps."""
    words = [word for word in _words(value) if word.isalpha() or word in ALL_MOVES]
    if words and set(words) <= set(ALL_MOVES):
        return "moves"
    return "solution" if words[1:] else None


def _words(value: Any) -> list[str]:
    """Of several solutions, the first."""
    if isinstance(value, list) and value and isinstance(value[0], list):
        value = value[0]
    items = value if isinstance(value, list) else [value]
    text = " ".join(str(item.get("word", "") if isinstance(item, dict) else item) for item in items)
    return ["add-drop"] if text == "add-drop" else split_ladder(text)


def _is_ladder(value: Any) -> bool:
    """As against a game's whole dictionary, which also goes under `words`."""
    return 1 < len(_words(value)) < 200 and not (
        isinstance(value, list) and isinstance(value[0], dict | list)
    )


def _with_ends(ladder: tuple[str, ...], ends: tuple[str, ...]) -> tuple[str, ...]:
    """Many games store only the words between the ends."""
    if ladder and ends:
        start, end, first, last = (word.lower() for word in (*ends, ladder[0], ladder[-1]))
        ladder = (
            ends[:1] * bool(move_between(start, first))
            + ladder
            + ends[1:] * bool(move_between(last, end))
        )
    return ladder
