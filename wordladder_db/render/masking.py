"""The one rule for what a person is shown: an offensive word is masked, unless they typed it."""

from __future__ import annotations

from ..model.words import letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..graph import WordGraph


class Mask:
    """Call it with a word to get what to show. With no graph it masks nothing, as a pipe wants."""

    def __init__(self, graph: WordGraph | None = None, typed: Iterable[str] = ()) -> None:
        self._graph = graph
        self._typed = set(map(graph.normalize, typed)) if graph else set()

    def hides(self, word: str) -> bool:
        return bool(self._graph and word not in self._typed and self._graph.offensive_words([word]))

    def __call__(self, word: str) -> str:
        if not self.hides(word):
            return word
        first, *rest = letters(word)
        return first + "•" * len(rest)
