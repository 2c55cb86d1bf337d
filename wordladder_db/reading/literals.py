"""Parse JSON, JSON Lines, and the arrays and objects in JavaScript or Python source."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ..errors import InputError
from ..phrases import Message

MAX_DEPTH = 32

_TOKEN = re.compile(
    r"""```\w*|//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z)
    |(?:(?<=[=(,:])|(?<=[=(,:]\ ))/(?:[^/\\\n\[]|\\.|\[(?:[^\]\\\n]|\\.)*+\])++/
    |(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`|“[^”\n]*+”|‘[^’\n]*+’)
    |(?P<number>-?\d[\d.]*(?:[eE][-+]?\d+)?)(?!\w)|(?P<name>\w+)
    |(?P<open>[\[{(])|(?P<close>[\]})])|(?P<colon>:)|(?P<other>[=!<>]=+|=>|;)|(?P<equals>=)|(?P<stray>["'`])""",
    re.VERBOSE | re.DOTALL,
)
_CODE_COMMENT = re.compile(r"(?m)^[ \t]*(#|//|```).*|/\*(?s:.*?)\*/")
_DATA = r"""[\[{(]\s*(["'`“‘\[{(\]}]|\w+\s*:)"""
_LITERAL = re.compile(
    rf"\s*{_DATA}|(.*\n){{0,5}}?[^\n\"',]{{0,200}}?(=|default)[\w\s&!<>.]{{0,30}}{_DATA}"
)
_CODE_SUFFIXES = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx")
_ESCAPE = re.compile(r"\\(?:u\{(\w+)\}|u(\w{4})|x(\w\w)|U(\w{8})|(.))", re.DOTALL)
_STATEMENTS = (
    "class",
    "const",
    "def",
    "export",
    "function",
    "import",
    "interface",
    "let",
    "type",
    "var",
)
_BEFORE_VALUES = ("default", "return")
_MAKES_A_LIST = re.compile(r"(?i)\w*(list|set|array|tuple|vec)(of)?|of|c")
_TRUTHS = {"true": True, "True": True, "false": False, "False": False}
_COLON = object()


class _Name(str):
    """An unquoted word: a key in JavaScript, but never an entry."""


def is_literal(head: str, suffix: str = "") -> bool:
    """Whether a file that begins so is JSON, or code that holds an array or an object."""
    if not any(bracket in head for bracket in "[{("):
        return False
    if re.match(r'\s*(\{|\[\s*[\[{"])', head):
        return True
    code = _CODE_COMMENT.sub("", head).strip()
    is_program = suffix in _CODE_SUFFIXES or re.match(
        r"(import|export|interface|type|const) \S.*[=:;{\"']", code
    )
    return bool(_LITERAL.match(code) or (is_program and re.search(rf"{_DATA}|\.split\(", code)))


def json_line(line: str) -> Any:
    """The array or object that is all of a line, if it is."""
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict | list) else None


def too_deep(name: str) -> InputError:
    return InputError(f"{name} nests more than {MAX_DEPTH} deep, which no word list does.")


def parse_literals(text: str, name: str) -> list[Any]:
    """Each array or object that `text` holds as data. Code, comments and types are passed over."""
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
    """A bracket opens data where a value is due: at first, or after `=`, `default` or `return`."""
    found: dict[int, list[Any]] = {}  # by how deep in code they stand
    tokens = (token for token in _TOKEN.finditer(text) if token.lastgroup)
    depth, is_due, caller = 0, True, ""
    for token in tokens:
        kind, follows_name = token.lastgroup, text[token.start() - 1 : token.start()].isalnum()
        is_call = follows_name and caller not in _BEFORE_VALUES
        if kind == "open" and is_due and not (is_call and token[0] == "["):
            value = _literal(tokens, text, name)
            if is_call and isinstance(value, list) and not _MAKES_A_LIST.fullmatch(caller):
                value = [item for item in value if isinstance(item, dict | list)]  # alert("hi")
            if _holds_text(value):
                found.setdefault(depth, []).append(value)
        elif kind == "text" and is_due and text.startswith(".split(", token.end()):
            words = re.split(r"[\s,;|]+", _scalar(kind, token[0]).strip())
            found.setdefault(depth, []).append(words)
            is_due = False
        elif kind in ("open", "close"):
            depth, is_due = max(0, depth + (1 if kind == "open" else -1)), False
        elif kind == "name":
            caller = token[0]
            is_due = caller in _BEFORE_VALUES or (is_due and caller not in _STATEMENTS)
        else:
            is_due = kind == "equals"
    return found[min(found)] if found else []


def _literal(tokens: Iterator[re.Match[str]], text: str, name: str) -> Any:
    """The array or object whose opening bracket has just been read."""
    stack: list[list[Any]] = [[]]
    at = len(text)
    for token in tokens:
        kind = token.lastgroup or ""
        if kind == "open":
            stack.append([])
            if len(stack) >= MAX_DEPTH:
                raise too_deep(name)
        elif kind == "close":
            closed = _closed(stack.pop())
            if not stack:
                return closed
            stack[-1].append(closed)
        elif kind == "stray":
            at = token.start()
            break
        elif kind not in ("other", "equals"):
            stack[-1].append(_COLON if kind == "colon" else _scalar(kind, token[0]))
    message = (
        "{}, line {}: a bracket or quote is never closed, so the file may be cut short. "
        "Mend it, or give {format} if it is not JSON."
    )
    raise InputError(Message(message, name, text.count("\n", 0, min(at, len(text.rstrip()))) + 1))


def _holds_text(value: Any) -> bool:
    """A type, or a list of parameters, holds only names. An object keyed by word holds numbers."""
    if isinstance(value, dict):
        return any(item is not None and item != [] for item in value.values())
    return isinstance(value, str) or (isinstance(value, list) and any(map(_holds_text, value)))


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
        return float(value) if kind == "number" else _TRUTHS.get(value, _Name(value))
    except ValueError:
        return None


def _unescaped(escape: re.Match[str]) -> str:
    if escape[5]:
        return escape[5] if escape[5] in "'\"\\/" else " "
    try:
        return chr(int(escape[escape.lastindex or 0], 16))
    except (ValueError, OverflowError):
        return "\ufffd"
