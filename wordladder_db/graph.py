"""`WordGraph`: the public face of one database.

Only `ladder` is on the path of a plain query, so every other method imports what it needs.
"""

from __future__ import annotations

import os
import sys

from .db.locate import PathName, database_path, is_default
from .db.store import Store
from .model.moves import CHANGE
from .query.route import Route, find
from .query.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from datetime import date
    from typing import Self, Unpack

    from .analysis.diagram import Diagram
    from .analysis.stats import Stats
    from .analysis.word import WordFacts
    from .db.info import Info
    from .model.ladder import Ladder
    from .puzzles.puzzle import Puzzle
    from .query.checking import Check
    from .query.explain import NoLadder
    from .query.hints import Hint
    from .query.options import EndOptions, LadderOptions, PuzzleOptions, WordOptions


class WordGraph:
    """A read-only view of a database, for one thread. Words may be given in any letter case.

    With no `path` it opens the default database, which it builds on first use. After `timeout`
    seconds from now, any read of the file raises `TimeLimitError`.
    """

    def __init__(self, path: PathName | None = None, *, timeout: float | None = None) -> None:
        self.path = database_path(path)
        if is_default(path) and not os.path.lexists(self.path):
            from .ingest.pipeline import build_database

            print(f"Building the default database at {self.path}, once ...", file=sys.stderr)
            build_database()
        self._store = Store(self.path, timeout)

    def close(self) -> None:
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._store.row(self.normalize(word)) is not None

    def normalize(self, text: str) -> str:
        """`text` as this database would spell it."""
        return self._store.normalize(text)

    def info(self) -> Info:
        from .db.info import read_info

        return read_info(self._store)

    def ladder(self, start: str, end: str, **options: Unpack[LadderOptions]) -> Ladder | None:
        """The best ladder, or None when there is none."""
        return self._route(start, end, options).ladder()

    def ladders(self, start: str, end: str, **options: Unpack[LadderOptions]) -> Iterator[Ladder]:
        """Every shortest ladder, best first and lazily; with `max_steps`, longer ones too."""
        return self._route(start, end, options).ladders()

    def count_ladders(self, start: str, end: str, **options: Unpack[LadderOptions]) -> int:
        """How many ladders `ladders` gives."""
        return self._route(start, end, options).count()

    def _route(self, start: str, end: str, options: LadderOptions) -> Route:
        return Route(self._store, start, end, Rules(self._store, **options))

    def why_not(
        self, start: str, end: str, *, advise: bool = True, **options: Unpack[LadderOptions]
    ) -> NoLadder | None:
        """Why there is no ladder; None when there is one. Advice takes a few more searches."""
        from .query.explain import why_not

        return why_not(self._store, start, end, Rules(self._store, **options), advise)

    def neighbors(self, word: str, *, moves: str | Iterable[str] = CHANGE) -> list[str]:
        """The words one move away, in alphabetical order."""
        store = self._store
        (ids,) = store.adjacency(store.built_moves(moves))([find(store, word).id])
        return sorted(row.word for row in store.rows(ids))

    def suggestions(self, word: str) -> list[str]:
        """A few words that are spelled much like `word`, likeliest first."""
        from .query.explain import suggestions

        return suggestions(self._store, self.normalize(word))

    def completions(self, prefix: str, *, limit: int = 100) -> list[str]:
        """The first words that begin with `prefix`."""
        prefix = self.normalize(prefix)
        return self._store.words_starting(prefix, limit) if prefix.isprintable() else []

    def check(self, ladder: str | Iterable[str], **options: Unpack[EndOptions]) -> Check:
        """Judge a ladder, given as words or as text with spaces, commas or arrows."""
        from .query.checking import check_ladder

        return check_ladder(self._store, ladder, Rules(self._store, **options))

    def check_file(
        self, path: PathName, *, encoding: str | None = None, **options: Unpack[EndOptions]
    ) -> Iterator[tuple[int, Check]]:
        """Judge each ladder or puzzle in a file. Each verdict comes with its line's number."""
        from .query.checking import check_claims
        from .reading.claims import read_claims

        rules = Rules(self._store, **options)
        return check_claims(self._store, read_claims(path, encoding), rules, "moves" in options)

    def hint(
        self, word: str, end: str, *, level: int = 1, **options: Unpack[EndOptions]
    ) -> Hint | None:
        """Level 1: the steps left; 2: which letter; 3: the next word. None: no ladder."""
        from .query.hints import check_level, hint_from

        check_level(level)
        ladder = self.ladder(word, end, **options)
        return hint_from(ladder, level) if ladder else None

    def clue(self, word: str) -> str | None:
        return self._store.clue(find(self._store, word).id)

    def word(self, word: str, *, moves: str | Iterable[str] = CHANGE) -> WordFacts:
        """A word's neighbours by position, its marks, its component and its farthest word."""
        from .analysis.word import word_facts

        return word_facts(self._store, word, self._store.built_moves(moves))

    def distances(self, word: str, **options: Unpack[WordOptions]) -> Iterator[tuple[str, int]]:
        """Every word that `word` can reach, with its steps: nearest first, itself included."""
        from .analysis.word import distances

        return distances(self._store, find(self._store, word), Rules(self._store, **options))

    def diagram(self, start: str, end: str, **options: Unpack[EndOptions]) -> Diagram | None:
        """All the shortest ladders as one layered graph, or None when there is none."""
        from .analysis.diagram import diagram

        return diagram(Route(self._store, start, end, Rules(self._store, **options)))

    def stats(
        self, *, length: int | None = None, progress: Callable[[str], None] | None = None
    ) -> Stats:
        """Figures for the graph of the change move: all of it, or one word length."""
        from .analysis.stats import stats

        return stats(self._store, length, progress or (lambda _: None))

    def aloof_words(self, *, length: int | None = None) -> Iterator[str]:
        """The words with no neighbour."""
        from .analysis.weak_points import aloof_words

        return aloof_words(self._store, length)

    def cut_words(self, *, length: int | None = None) -> Iterator[str]:
        """The words whose loss would split a component."""
        from .analysis.weak_points import cut_words

        return cut_words(self._store, length)

    def bridges(self, *, length: int | None = None) -> Iterator[tuple[str, str]]:
        """The edges whose loss would split a component."""
        from .analysis.weak_points import bridges

        return bridges(self._store, length)

    def export(
        self,
        format: str = "graphml",
        *,
        length: int | None = None,
        component: str | None = None,
        moves: str | Iterable[str] = CHANGE,
    ) -> Iterator[str]:
        """The lines of a `graphml`, `dot` or `csv` file. `component` is any word in one."""
        from .analysis.export import export

        return export(self._store, format, length, component, self._store.built_moves(moves))

    def puzzles(
        self,
        number: int = 1,
        *,
        seed: int | str,
        from_date: date | None = None,
        **options: Unpack[PuzzleOptions],
    ) -> list[Puzzle]:
        """`number` puzzles, the same for the same seed. The options are those of `wl puzzle`.

        Raises `TooFewPuzzlesError`, which holds the ones found, if there are not that many.
        """
        from .puzzles.generator import generate
        from .puzzles.request import Request

        return generate(self._store, Request(self._store, **options), number, str(seed), from_date)

    def daily_puzzle(self, day: date | None = None) -> Puzzle:
        """The puzzle for a date, by default today: the same for everyone with this database."""
        from .puzzles.generator import daily

        return daily(self._store, day)
