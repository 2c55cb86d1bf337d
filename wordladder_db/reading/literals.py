"""Parse JSON, JSON Lines, and the arrays and objects in JavaScript or Python source."""

import json
import re
from typing import Any

from ..errors import InputError
from ..phrases import Message

MAX_DEPTH = 32

_TOKEN = re.compile(
    r"""```\w*|//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z)
    |(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`|“[^”\n]*+”|‘[^’\n]*+’)
    |(?P<number>-?\d[\d.]*(?:[eE][-+]?\d+)?)(?!\w)|(?P<name>\w+)
    |(?P<open>[\[{(])|(?P<close>[\]})])|(?P<colon>:)|(?P<stray>["'`])""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"\\(?:u\{(\w+)\}|u(\w{4})|x(\w\w)|U(\w{8})|(.))", re.DOTALL)
_COLON = object()


class _Name(str):
    """An unquoted word: a key in JavaScript, but never an entry."""


def too_deep(name: str) -> InputError:
    return InputError(f"{name} nests more than {MAX_DEPTH} deep, which no word list does.")


def parse_literals(text: str, name: str) -> list[Any]:
    """Each array or object at the top level of `text`."""
    try:
        return [json.loads(text)]
    except RecursionError:
        raise too_deep(name) from None
    except ValueError:
        pass
    try:
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    except (ValueError, RecursionError):
        return _parse_loosely(text, name)


def _parse_loosely(text: str, name: str) -> list[Any]:
    stack: list[list[Any]] = [[]]
    at = 0
    for token in _TOKEN.finditer(text):
        kind, value, at = token.lastgroup, token[0], token.start()
        if kind == "open":
            stack.append([])
            if len(stack) > MAX_DEPTH:
                raise too_deep(name)
        elif len(stack) == 1 or kind is None:
            continue  # a comment, or code around the data
        elif kind == "close":
            closed = _closed(stack.pop())
            stack[-1].append(closed)
        elif kind == "stray":
            break
        else:
            stack[-1].append(_COLON if kind == "colon" else _scalar(kind, value))
    if len(stack) > 1:
        line = text.count("\n", 0, at) + 1
        raise InputError(
            Message(
                "{}, line {}: a bracket or quote is never closed, so the file may be cut "
                "short. Mend it, or give {format} if it is not JSON.",
                name,
                line,
            )
        )
    return stack[0]


def _closed(items: list[Any]) -> Any:
    colons = [at for at in range(1, len(items) - 1) if items[at] is _COLON]
    if colons:
        pairs = ((items[at - 1], items[at + 1]) for at in colons)
        return {str(key): value if _is_data(value) else None for key, value in pairs}
    return list(filter(_is_data, items))


def _is_data(item: Any) -> bool:
    return item is not _COLON and not isinstance(item, _Name)


def _scalar(kind: str, value: str) -> Any:
    if kind == "text":
        return _ESCAPE.sub(_unescaped, value[1:-1])
    try:
        return float(value) if kind == "number" else _Name(value)
    except ValueError:
        return None


def _unescaped(escape: re.Match[str]) -> str:
    if escape[5]:
        return escape[5] if escape[5] in "'\"\\/" else " "
    try:
        return chr(int(escape[escape.lastindex or 0], 16))
    except (ValueError, OverflowError):
        return "\ufffd"
