"""The rules of playing a ladder, apart from any input or output."""

from collections.abc import Iterable

from .errors import OptionError
from .graph import WordGraph
from .model.choices import HINT_LEVELS
from .model.ladder import Ladder
from .model.moves import CHANGE, parse_moves, why_not_a_move
from .phrases import counted, printable
from .query.hints import Hint


class Game:
    """One player's way from `start` to `end`. `words` is the ladder so far.

    Raises `OptionError`, with the reason, when no ladder joins the two.
    """

    def __init__(
        self, graph: WordGraph, start: str, end: str, *, moves: str | Iterable[str] = CHANGE
    ) -> None:
        self._graph = graph
        self.moves = parse_moves(moves)
        best = graph.solve(start, end, moves=self.moves)
        if not isinstance(best, Ladder):
            raise OptionError(best.explanation)
        self.best = best
        self.start, self.end, self.par = best.start, best.end, best.steps
        self.words: tuple[str, ...] = (best.start,)
        self._hints = 0  # given since the last move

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
            return "the game is over"
        if word not in self._graph:
            return f"{printable(word, 30) or 'an empty word'} is not in the word list"
        if refusal := why_not_a_move(self.words[-1], word, self.moves):
            return refusal
        self.words, self._hints = (*self.words, word), 0
        return None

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
        hint = self._graph.hint(self.words[-1], self.end, level=self._hints, moves=self.moves)
        assert hint is not None  # every move can be taken back, so the end stays in reach
        return hint

    def verdict(self) -> str:
        """How the game stands against par, as a sentence."""
        if not self.won:
            return f"Par is {counted(self.par, 'step')}."
        solved = f"Solved in {counted(self.steps, 'step')}"
        if self.steps == self.par:
            return f"{solved}. That is par: no ladder is shorter."
        return f"{solved}; par is {self.par}."
