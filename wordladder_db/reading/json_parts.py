"""Find the records in parsed JSON, at any depth, and tell them from all else that it holds."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from .dates import date_in
from .entries import most
from .literals import MAX_DEPTH, too_deep


class Part(NamedTuple):
    kind: str  # record, item (a plain array, as a line), stray (an object, in an array) or other
    key: str  # the nearest above it
    value: Any


def parts_of(value: Any, is_record: Callable[[Mapping[str, Any]], bool], name: str) -> list[Part]:
    def parts(value: Any, key: str, depth: int) -> list[Part]:
        if depth > MAX_DEPTH:
            raise too_deep(name)
        if isinstance(value, dict):
            key_for = {k: key if date_in(key) and not date_in(k) else k for k in value}
            inner = {k: parts(member, key_for[k], depth + 1) for k, member in value.items()}
            return _of_object(value, key, inner, is_record(value))
        if not isinstance(value, list):
            return [Part("other", key, value)]
        if any(isinstance(item, dict | list) for item in value):
            return _of_array(value, key, [parts(item, key, depth + 1) for item in value])
        texts = [str(int(i)) if isinstance(i, float) and i % 1 == 0 else str(i) for i in value]
        lines = texts if most(lambda text: " " in text, texts) else filter(None, [" ".join(texts)])
        return [Part("item", key, line) for line in lines]

    return parts(value, "", 0)


def _of_object(
    value: dict[str, Any], key: str, inner: dict[str, list[Part]], is_record: bool
) -> list[Part]:
    holders = [name for name, parts in inner.items() if _has_record(parts)]
    if is_record and not holders:
        return [Part("record", key, value)]
    if len(holders) == 1 and isinstance(value[holders[0]], dict) and not inner[holders[0]][1:]:
        # What stands beside a lone record, such as an answer or a date, is about that record.
        (part,) = inner[holders[0]]
        beside = {name: member for name, member in value.items() if name != holders[0]}
        clashing = [Part("other", f"another {k}", beside[k]) for k in beside if k in part.value]
        return [part._replace(value=beside | part.value), *clashing]
    groups = [Part("other", "group names", n) for n in holders if holders[1:] and not date_in(n)]
    return [*groups, *(part for parts in inner.values() for part in parts)]


def _of_array(items: list[Any], key: str, inner: list[list[Part]]) -> list[Part]:
    """Among records, an object that is none is a faulty one."""
    among_records, found = any(map(_has_record, inner)), []
    for item, parts in zip(items, inner, strict=True):
        if not isinstance(item, dict) or _has_record(parts):
            found += parts
        elif among_records:
            found.append(Part("record", key, item))
        else:
            found += [Part("stray", key, item), *parts]
    return found


def _has_record(parts: list[Part]) -> bool:
    return any(part.kind == "record" for part in parts)
