"""A theme, as a value."""

from dataclasses import dataclass

from .value import Value


@dataclass(frozen=True)
class Theme(Value):
    """Any two of `words` are related, and so are the two of each of `pairs`."""

    name: str
    words: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
