"""Print the answer to one ladder question. A plain query and the click command both end here."""

from __future__ import annotations

import sys
from itertools import islice

from ..errors import UnknownWordError
from ..phrases import counted, listed, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..graph import WordGraph
    from ..model.ladder import Ladder
    from ..query.explain import NoLadder
    from ..query.options import LadderOptions


class Answerer:
    """`limit` is how many ladders to print, or None for all. A batch gets one line a pair."""

    def __init__(
        self,
        graph: WordGraph,
        options: LadderOptions,
        *,
        every: bool = False,
        limit: int | None = None,
        count: bool = False,
        as_json: bool = False,
        batch: bool = False,
    ) -> None:
        self._graph = graph
        self._options = options
        self._every = every
        self._limit = limit
        self._count = count
        self._as_json = as_json
        self._batch = batch
        self._on_terminal = sys.stdout.isatty()

    def answer(self, start: str, end: str) -> bool:
        """Returns whether there is a ladder."""
        graph, options = self._graph, self._options
        notes: dict[str, None] = {}
        found = False
        for ladder in self._ladders(start, end):
            found = True
            count = graph.count_ladders(start, end, **options) if self._count else None
            print(self._line(ladder, count), flush=self._every)
            if not (self._as_json or self._count):
                notes.update(dict.fromkeys(self._notes(ladder)))
        if not found:
            self.explain(start, end)
        for note in notes:
            sys.stdout.flush()
            print(note, file=sys.stderr)
        return found

    def _ladders(self, start: str, end: str) -> Iterable[Ladder]:
        try:
            if self._every:
                return islice(self._graph.ladders(start, end, **self._options), self._limit)
            return filter(None, [self._graph.ladder(start, end, **self._options)])
        except UnknownWordError:
            return ()

    def _line(self, ladder: Ladder, count: int | None) -> str:
        priced = "cost" in self._options
        if self._as_json:
            from ..render.objects import ladder_object, to_json

            return to_json(ladder_object(ladder, priced) | ({"count": count} if count else {}))
        if count or not self._on_terminal:
            return str(count or ladder)
        from ..render.terminal import arrows

        note = counted(ladder.steps, "step") + (f", cost {ladder.cost:,}" if priced else "")
        return arrows(ladder.words, ladder.names, note)

    def _notes(self, ladder: Ladder) -> Iterable[str]:
        if ladder.names and self._on_terminal and not self._batch:
            yield "* marks a name; --no-names leaves names out."
        if self._options.get("via") and ladder.repeats:
            yield f"Note: the waypoints make the ladder repeat {listed(ladder.repeats, 'and')}."

    def explain(self, start: str, end: str) -> None:
        """Say why two words have no ladder."""
        why = self._graph.why_not(start, end, advise=not self._batch, **self._options)
        assert why is not None
        self.refuse(self._graph.normalize(start), self._graph.normalize(end), why)

    def refuse(self, start: str | None, end: str | None, why: NoLadder) -> None:
        if self._as_json:
            from ..render.objects import no_ladder_object, to_json

            extras = {"count": 0} if self._count else {}
            costs = {"cost": None} if "cost" in self._options else {}
            print(to_json(no_ladder_object(start, end, why) | extras | costs))
        elif self._batch:
            pair = "" if start is None else printable(f"{start} {end}: ", 140)
            print(f"# {pair}{why.message}")
        elif self._count:
            print(0)
        if not self._batch:
            sys.stdout.flush()
            print(why, file=sys.stderr)
