"""A theme, as a value."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Theme:
    """Any two of `words` are related, and so are the two of each of `pairs`."""

    name: str
    words: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
