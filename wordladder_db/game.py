"""The rules of playing a ladder, apart from any input or output."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Unpack

from .errors import OptionError
from .graph import WordGraph
from .model.ladder import Ladder
from .model.moves import CHANGE, parse_moves, why_not_a_move
from .model.options import HINT_LEVELS
from .model.wording import Wording
from .model.words import without_accents
from .phrases import printable
from .query.hints import Hint
from .query.option_types import FilterOptions, WordOptions
from .query.options import check_options


class Game:
    """One player's way from `start` to `end`. `words` is the ladder so far.

    The filters bar words as they do in a query. `best` and `par` never need an offensive word, and
    `best` is the puzzle's own `solution` if that is given and the filters allow it. Raises
    `OptionError`, with the reason, when no such ladder joins the two. It speaks English, unless
    it is given another `language` that we have wording for.
    """

    def __init__(
        self,
        graph: WordGraph,
        start: str,
        end: str,
        *,
        moves: str | Iterable[str] = CHANGE,
        solution: Sequence[str] = (),
        language: str | None = None,
        **filters: Unpack[FilterOptions],
    ) -> None:
        check_options("Game", filters)
        self._graph = graph
        self._say = Wording(language)
        self.moves = parse_moves(moves)
        if "avoid" in filters and isinstance(filters["avoid"], Iterator):
            filters["avoid"] = tuple(filters["avoid"])  # it is needed for every move
        self._options: WordOptions = {"moves": self.moves, **filters}
        best = graph.solution(start, end, **self._options)
        if not isinstance(best, Ladder):
            raise OptionError(best.explanation)
        self.start, self.end, self.par = best.start, best.end, best.steps
        self.par_is_shortest = graph.check(best, **self._options).par == self.par
        self.best = self._as_best(solution) or best
        self.words: tuple[str, ...] = (best.start,)
        self._hints = 0  # given since the last move

    def _as_best(self, words: Sequence[str]) -> Ladder | None:
        words = tuple(map(self._graph.normalize, words))
        if len(words) != self.par + 1 or (words[0], words[-1]) != (self.start, self.end):
            return None
        if not self._graph.check(words, **self._options).valid:
            return None
        # With each word as a waypoint, this is the one ladder there is.
        ladder = self._graph.ladder(words[0], words[-1], via=words[1:-1], moves=self.moves)
        return ladder if ladder and not ladder.offensive else None

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def won(self) -> bool:
        return self.words[-1] == self.end

    def play(self, word: str) -> str | None:
        """Make a move. Returns why it is refused, or None when it is made."""
        word = self._graph.normalize(word)
        if self.won:
            return self._say("is_over")
        if word not in self._graph:
            return self._not_listed(word)
        if refusal := why_not_a_move(self.words[-1], word, self.moves, self._say):
            return refusal
        if self._options.keys() != {"moves"} and word != self.end:
            verdict = self._graph.check([self.start, word, self.end], **self._options)
            for problem in verdict.problems:
                if problem.kind == "barred-word":
                    return self._say("barred", word, problem.message)
        self.words, self._hints = (*self.words, word), 0
        return None

    def _not_listed(self, word: str) -> str:
        """It points to the same word with its accents, if that is a move."""
        bare = without_accents(word)
        for other in self._graph.neighbors(self.words[-1], moves=self.moves):
            if without_accents(other) == bare:
                return self._say("with_accent", word, other)
        return self._say("not_listed", printable(word, 30) or "an empty word")

    def undo(self) -> bool:
        """Take back the last move. Returns whether there was one."""
        undone = self.steps > 0
        if undone:
            self.words = self.words[:-1]
        self._hints = 0
        return undone

    def hint(self, level: int | None = None) -> Hint:
        """With no level, each hint in the same place gives away more than the last."""
        self._hints = min(self._hints + 1, HINT_LEVELS[-1]) if level is None else level
        for word in reversed(self.words):  # the start, at least, has a way to the end
            hint = self._graph.hint(
                word, self.end, level=self._hints, language=self._say.language, **self._options
            )
            if hint:
                break
        assert hint is not None
        if word != self.words[-1]:  # the player came here through an offensive word
            return replace(hint, message=f"{self._say('hint_undo', word)} {hint.message}")
        return hint

    def verdict(self) -> str:
        """How the game stands against par, as a sentence."""
        say = self._say
        if not self.won:
            return say("unsolved", say.steps(self.par))
        if self.steps != self.par:
            return say("solved", say.steps(self.steps), self.par)
        return say("shortest" if self.par_is_shortest else "at_par", say.steps(self.steps))
