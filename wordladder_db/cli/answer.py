"""Print the answers to ladder questions. A plain query and the click command both end here."""

from __future__ import annotations

import os
import sys
from itertools import islice

from ..model.ladder import Ladder
from ..phrases import counted, listed, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .. import NoLadder, WordGraph


class Answerer:
    """`every` prints all the ladders, or the first `limit`. `options` go to `WordGraph.solve`."""

    def __init__(
        self,
        graph: WordGraph,
        options: dict[str, Any],
        *,
        every: bool = False,
        limit: int | None = None,
        count: bool = False,
        as_json: bool = False,
    ) -> None:
        self._graph = graph
        self._options = options
        self._every = every
        self._limit = limit
        self._count = count
        self._as_json = as_json
        self._on_terminal = sys.stdout.isatty()

    def answer(self, start: str, end: str) -> bool:
        """Returns whether there is a ladder."""
        answer = self._graph.solve(start, end, **self._options)
        if not isinstance(answer, Ladder):
            self.refuse(answer)
            return False
        ladders = self._graph.ladders(start, end, **self._options) if self._every else [answer]
        self._print(islice(ladders, self._limit), legend=self._on_terminal)
        return True

    def answer_file(self, name: str) -> None:
        """Every line gets a line, so that results can be pasted beside the questions."""
        is_pipe = name == "-" or not os.path.isfile(name)
        for answer in self._graph.solve_file(name, **self._options):
            if isinstance(answer, Ladder):
                self._print([answer], legend=False)
            elif self._as_json:
                print(self._refusal_object(answer))
            else:
                pair = f"{answer.start} {answer.end}: " if answer.start else ""
                print(f"# {printable(pair, 140)}{answer.message}")
            if is_pipe:  # the other end may wait for this answer before it asks again
                sys.stdout.flush()

    def refuse(self, why: NoLadder) -> None:
        from ..render.flags import with_flags

        if self._as_json:
            print(self._refusal_object(why))
        elif self._count:
            print(0)
        _tell(with_flags(why.explanation))

    def _print(self, ladders: Iterable[Ladder], legend: bool) -> None:
        notes: dict[str, None] = {}
        for ladder in ladders:
            print(self._line(ladder), flush=self._every)
            if not (self._as_json or self._count):
                notes.update(dict.fromkeys(self._notes(ladder, legend)))
        for note in notes:
            _tell(note)

    def _line(self, ladder: Ladder) -> str:
        priced, count = "cost" in self._options, None
        if self._count:
            count = self._counted(ladder)
        if self._as_json:
            from ..render.objects import ladder_object, to_json

            return to_json(ladder_object(ladder, priced) | ({"count": count} if count else {}))
        if count or not self._on_terminal:
            return str(count or ladder)
        from ..render.terminal import arrows

        note = counted(ladder.steps, "step") + (f", cost {ladder.cost:,}" if priced else "")
        return arrows(ladder.words, ladder.names, note)

    def _counted(self, ladder: Ladder) -> int:
        ends, options = (ladder.start, ladder.end), self._options
        if "max_steps" not in options or not sys.stderr.isatty():
            return self._graph.count_ladders(*ends, **options)
        from .progress import progress

        with progress() as show:
            return self._graph.count_ladders(*ends, progress=show, **options)

    def _notes(self, ladder: Ladder, legend: bool) -> Iterable[str]:
        if ladder.names and legend:
            yield "* marks a name; --no-names leaves names out."
        if self._options.get("via") and ladder.repeats:
            yield f"Note: the waypoints make the ladder repeat {listed(ladder.repeats, 'and')}."

    def _refusal_object(self, why: NoLadder) -> str:
        from ..render.objects import no_ladder_object, to_json

        counts = {"count": 0} if self._count else {}
        costs = {"cost": None} if "cost" in self._options else {}
        return to_json(no_ladder_object(why) | counts | costs)


def _tell(message: str) -> None:
    sys.stdout.flush()
    print(message, file=sys.stderr)
