"""What every result shares: the form that it has in JSON."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Value:
    def to_dict(self) -> dict[str, Any]:
        """What the command line prints as JSON: only dicts, lists, strings and numbers."""
        return {name: plain(value) for name, value in vars(self).items()}


def plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(plain, value))
    return str(value) if isinstance(value, str) else value
