"""Which words a database's themes join."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property
from itertools import combinations

from ..errors import OptionError
from ..model.theme import Theme
from ..phrases import Option, listed, printable
from .store import Store
from .teaching import need, read_themes


class Relations:
    """All the themes, or only the one that is named."""

    def __init__(self, store: Store, name: str | None = None) -> None:
        self.themes = read_themes(store)
        if name is not None:
            need(store, "themes", Option("theme"))
            self.themes = [_named(self.themes, name)]

    def theme_of(self, one: str, other: str) -> str | None:
        """A theme that pairs the two comes before one that merely holds both."""
        if paired := self._paired.get(frozenset((one, other))):
            return paired
        both = (t for t in self.themes if one != other and one in t.words and other in t.words)
        return min(both, key=lambda theme: len(theme.words), default=Theme("")).name or None

    @cached_property
    def _paired(self) -> dict[frozenset[str], str]:
        return {frozenset(pair): t.name for t in reversed(self.themes) for pair in t.pairs}


def pairs_of(theme: Theme) -> Iterator[tuple[str, str]]:
    yield from theme.pairs
    yield from combinations(theme.words, 2)


def _named(themes: list[Theme], name: str) -> Theme:
    by_name = {theme.name.casefold(): theme for theme in themes}
    key = " ".join(name.casefold().replace("-", " ").replace("_", " ").split())
    if found := by_name.get(name.casefold()) or by_name.get(key):
        return found
    close = [other for other in by_name if key in other.split()] or get_close_matches(key, by_name)
    advice = f"Did you mean {listed(close[:4])}?" if close else f"Try {listed(list(by_name)[:4])}."
    raise OptionError(f"There is no theme {printable(name, 40)!r}. {advice}")
