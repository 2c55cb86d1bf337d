"""Choose puzzles whose two ends a theme joins."""

from collections.abc import Iterator
from typing import NamedTuple

from ..db.relations import pairs_of
from ..db.store import Row
from ..model.moves import ADD_DROP, CHANGE
from ..model.seeds import Shuffler
from .candidates import Candidate, between
from .request import WIDER_PARS, Request
from .variety import Usage


class Pair(NamedTuple):
    start: Row
    end: Row
    theme: str


class RelatedPairs:
    """The pairs that may make a puzzle, each searched only when its turn comes, and only once."""

    def __init__(self, request: Request, order: Shuffler) -> None:
        self._request = request
        self._order = order
        self._found: dict[tuple[int, int, int], Candidate | None] = {}
        themes = sorted(request.relations.themes, key=lambda theme: order(theme.name))
        words = {word for theme in themes for pair in (theme.words, *theme.pairs) for word in pair}
        rows = request.store.rows_among(words)
        usable = {r.word: r for r in rows if r == request.fixed or request.allows_as_theme_word(r)}
        self._by_theme = [
            [
                Pair(usable[one], usable[other], theme.name)
                for one, other in pairs_of(theme)
                if one in usable and other in usable and self._may_join(usable[one], usable[other])
            ]
            for theme in themes
        ]
        self.written = {pair for theme in themes for pair in theme.pairs}  # as pairs, not in a set

    def _may_join(self, one: Row, other: Row) -> bool:
        request = self._request
        if request.fixed not in (None, one, other):
            return False
        if request.moves == (CHANGE,):
            return one.component == other.component
        return one.length == other.length or ADD_DROP in request.moves

    def by_theme(self, length: int | None) -> list[list[Pair]]:
        """Each theme's pairs of one length, or of any, in the seed's order."""
        return [
            sorted(
                (pair for pair in pairs if length is None or self._has_length(pair, length)),
                key=lambda pair: self._order(pair.start.word, pair.end.word),
            )
            for pairs in self._by_theme
        ]

    def _has_length(self, pair: Pair, length: int) -> bool:
        return all(row.length == length for row in pair[:2] if row != self._request.fixed)

    def puzzle(self, pair: Pair, pars: range) -> Candidate | None:
        key = pair.start.id, pair.end.id, pars[-1]
        if key not in self._found:
            self._found[key] = between(self._request, *self._turned(pair), pars[-1])
        found = self._found[key]
        if (
            found
            and len(found.solution) - 1 in pars
            and self._request.fits(found.solution, found.ladders)
        ):
            return found._replace(theme=pair.theme)
        return None

    def _turned(self, pair: Pair) -> tuple[Row, Row]:
        """A fixed end comes first. Else seed/tree stays as written, and the rest go either way."""
        start, end, _ = pair
        if self._request.fixed:
            keeps = start == self._request.fixed
        else:
            is_heads = self._order.is_heads(end.word, start.word)
            keeps = (start.word, end.word) in self.written or is_heads
        return (start, end) if keeps else (end, start)

    def stream(self, usage: Usage, length: int | None, pars: range) -> Iterator[Candidate]:
        """Themes take turns. No word is used more than `most` times until none is left that way."""
        waiting, most = self.by_theme(length), 0
        while waiting := list(filter(None, waiting)):
            turns = [self._fresh(pairs, usage, pars, most) for pairs in waiting]
            while turns:
                for turn in list(turns):
                    if chosen := next(turn, None):
                        yield chosen
                    else:
                        turns.remove(turn)
            most += 1 + most // 4

    def _fresh(
        self, pairs: list[Pair], usage: Usage, pars: range, most: int
    ) -> Iterator[Candidate]:
        """Takes from `pairs` each that it gives, and each that can never be given."""
        fixed = self._request.fixed
        for pair in list(pairs):
            self._request.store.check_time()
            if any(usage.as_end(row) > most for row in (pair.start, pair.end) if row != fixed):
                continue
            found = self.puzzle(pair, pars)
            if not (found and usage.is_new(found)):
                pairs.remove(pair)
            elif usage.between_ends(found) <= most:
                pairs.remove(pair)
                usage.add(found)
                yield found


def themes_with_puzzles(request: Request) -> set[str]:
    related, pars = RelatedPairs(request, Shuffler("")), range(2, WIDER_PARS.stop)
    return {
        pairs[0].theme
        for pairs in related.by_theme(None)
        if any(related.puzzle(pair, pars) for pair in pairs)
    }
