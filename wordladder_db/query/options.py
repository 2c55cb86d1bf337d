"""Which keyword options each method takes, and of what type. A test holds `option_types` to it."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date, datetime

from ..errors import ArgumentError, OptionError
from ..phrases import Message, Option, listed, printable

_WORDS = ("moves", "avoid", "no_names", "no_offensive", "everyday", "min_zipf")
_ENDS = (*_WORDS, "unlisted")
_LADDERS = (*_ENDS, "cost", "via", "max_steps")
_PUZZLES = (
    *("length", "steps", "difficulty", "unique", "start", "end", "min_zipf", "exclude", "moves"),
    *("related", "theme", "age", "clued", "clues"),
)
OPTIONS = {
    **dict.fromkeys(("solve", "solve_file", "ladder", "ladders", "count_ladders"), _LADDERS),
    **dict.fromkeys(("why_not", "alternative"), _LADDERS),
    **dict.fromkeys(("check", "check_file", "hint", "solution", "diagram"), _ENDS),
    "lessons": ("steps", "start", "end", "theme", "age", "pattern", "words", "moves", "clues"),
    **dict.fromkeys(("Game", "export"), _WORDS[1:]),
    "par": (*_ENDS, "via", "max_steps"),
    "distances": (*_WORDS, "max_steps"),
    **dict.fromkeys(("puzzles", "puzzles_from"), _PUZZLES),
}


def _is_number(value: object) -> bool:
    return hasattr(value, "__float__") and not isinstance(value, bool)


def _is_whole(value: object) -> bool:
    return _is_number(value) and value % 1 == 0  # type: ignore[operator]


def _is_words(value: object) -> bool:
    if isinstance(value, Collection):
        return isinstance(value, str) or all(isinstance(item, str) for item in value)
    return isinstance(value, Iterable)  # looking inside would use it up


_KINDS = {
    "a whole number": (_is_whole, ("max_steps", "length", "number", "limit", "age", "days")),
    "a string": (lambda value: isinstance(value, str), ("theme",)),
    "a mapping from words to clues": (lambda value: isinstance(value, Mapping), ("clues",)),
    "a number": (_is_number, ("min_zipf", "timeout")),
    "a string or a list of strings": (
        _is_words,
        ("moves", "avoid", "via", "exclude", "ladder", "pattern", "words"),
    ),
    "True or False": (
        lambda value: value in (True, False),
        ("no_names", "no_offensive", "everyday", "unlisted", "unique", "related", "clued"),
    ),
}


def check_options(method: str, options: Mapping[str, object]) -> None:
    known = OPTIONS[method]
    for name in options:
        if name not in known:
            message = f"{method}() has no option {name!r}; it takes {listed(known, 'and')}"
            raise ArgumentError(message)
    check_types(**options)


def check_types(**options: object) -> None:
    """None always passes, and means the default."""
    for name, value in options.items():
        for kind, (fits, names) in _KINDS.items():
            if name in names and value is not None and not fits(value):
                shown = printable(repr(value), 40)
                raise ArgumentError(Message("{} must be {}, not {}", Option(name), kind, shown))


def as_date(name: str, value: date | str | None) -> date | None:
    if isinstance(value, datetime):
        return value.date()
    if value is None or isinstance(value, date):
        return value
    try:
        return date.fromisoformat(value)
    except (TypeError, ValueError):
        message = "{} must be a date, or a string such as '2027-01-31', not {}"
        raise OptionError(Message(message, Option(name), printable(repr(value), 40))) from None
