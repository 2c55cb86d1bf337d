"""What messages are made of: small pieces of English, and the options that they name."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 step`, `1,200 steps`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "or") -> str:
    """`a`, `a or b`, `a, b or c`."""
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final


def not_listed(words: Sequence[str]) -> str:
    return f"{listed(words, 'and')} {'are' if words[1:] else 'is'} not in the word list"


def printable(text: str, width: int = 80) -> str:
    """Someone's text made safe for one line of a terminal: escaped, and cut to `width`."""
    if len(text) > width:
        text = text[: width - 3] + "..."
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


class Option:
    """An option that a message names, by its keyword in the library.

    `value` is None when only the option is meant. With `of_build` it is an option of a build
    still to be made, not of the call in hand; with no `name` too, it is that build itself.
    """

    __slots__ = ("name", "of_build", "value")

    def __init__(self, name: str, value: object = None, *, of_build: bool = False) -> None:
        self.name = name
        self.value = value
        self.of_build = of_build

    def __str__(self) -> str:
        argument = self.name if self.value is None else f"{self.name}={self.value!r}"
        if self.of_build:
            return f"`build_database({argument}{'=...' * (bool(self.name) and not self.value)})`"
        return f"`{argument}`"

    def __repr__(self) -> str:
        return f"<Option {self}>"


class Alternatives(list["Message"]):
    """Fixes of which any one may do, so that a form can leave out those that it cannot offer."""


class Message(str):
    """Text that keeps its options as data, so that each front end can name them its own way.

    As a string it names them as the library's arguments. In the template, `{}` takes the next
    value, `{cost}` and `{cost=rarity}` are options, and `{build}` or `{build language}` is a
    build. Users' text goes in as a value, never in the template.
    """

    parts: tuple[str | Option | Alternatives, ...]

    def __new__(cls, template: str, *values: object) -> Message:
        text, *fields = template.split("{")
        parts: list[str | Option | Alternatives] = [text]
        unused = iter(values)
        for field in fields:
            name, text = field.split("}")
            parts += [*_parts(_option(name) if name else next(unused)), text]
        message = super().__new__(cls, _worded(parts, str, lambda _: True))
        message.parts = tuple(parts)
        return message

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return "{}", str(self)  # a copy must not take the finished text for a template

    @property
    def options(self) -> tuple[Option, ...]:
        found: list[Option] = []
        for part in self.parts:
            if isinstance(part, Alternatives):
                found += (option for fix in part for option in fix.options)
            elif isinstance(part, Option) and part.name:
                found.append(part)
        return tuple(found)


def worded(
    text: object, name: Callable[[Option], str], offered: Callable[[Option], bool] = lambda _: True
) -> str:
    """A message or an error, with each option put by `name`. Other text stays as it is."""
    if isinstance(text, Exception) and text.args and isinstance(text.args[0], Message):
        text = text.args[0]
    return _worded(_parts(text), name, offered)


def sentences(*texts: object) -> Message:
    """Those texts that are not empty, with a space between."""
    kept = list(filter(None, texts))
    return Message(" ".join(["{}"] * len(kept)), *kept)


def _option(field: str) -> Option:
    name, _, value = field.removeprefix("build").strip().partition("=")
    return Option(name, value or None, of_build=field.startswith("build"))


def _parts(value: object) -> Iterable[str | Option | Alternatives]:
    if isinstance(value, Message):
        return value.parts
    return [value if isinstance(value, Option | Alternatives) else str(value)]


def _worded(
    parts: Iterable[str | Option | Alternatives],
    name: Callable[[Option], str],
    offered: Callable[[Option], bool],
) -> str:
    text = ""
    for part in parts:
        if isinstance(part, Alternatives):
            fixes = [fix for fix in part if all(map(offered, fix.options))] or part
            text += listed(worded(fix, name) for fix in fixes)
        else:
            text += name(part) if isinstance(part, Option) else part
    return text
