"""Find puzzles: every one that begins at a word, or the one between two words."""

from collections.abc import Iterator
from itertools import chain, islice, repeat
from typing import NamedTuple

from ..db.store import Row, Store
from ..errors import OneWayEdgeError
from ..query.costs import rank
from ..query.route import Route
from ..query.rules import Rules
from ..search.paths import best_path, count_paths
from ..search.shortest import Dag, levels_from
from .request import Request

_Way = tuple[int, tuple[str, ...], tuple[Row, ...]]  # weight and labels, which rank it, and rows

_WIDE_LEVEL = 200_000  # edges; wider levels outgrow the cache, and each edge costs more


class Candidate(NamedTuple):
    solution: tuple[Row, ...]
    ladders: int
    theme: str | None = None

    @property
    def pair(self) -> frozenset[int]:
        return frozenset((self.solution[0].id, self.solution[-1].id))


def between(request: Request, start: Row, end: Row, most: int | None = None) -> Candidate | None:
    """The puzzle of at most `most` steps, if a shortest ladder keeps to the words allowed."""
    rules = Rules().changed(moves=request.moves, max_steps=most)
    route = Route(request.store, start.word, end.word, rules)
    if not (dag := route.dag()):
        return None
    rows = dict(zip(dag, route.rows(dag), strict=True))
    allowed: Dag = {}
    for node, successors in dag.items():
        onward = [other for other in successors if other in allowed]
        if node == end.id or (onward and (node == start.id or request.allows_between(rows[node]))):
            allowed[node] = onward
    if start.id not in allowed:
        return None
    path = best_path(allowed, {node: rank(rows[node]) for node in allowed})
    return Candidate(tuple(map(rows.__getitem__, path)), count_paths(dag))


class CandidateFinder:
    """Searches the whole graph for par and count, and tracks the best ordinary way beside them."""

    def __init__(self, store: Store, request: Request) -> None:
        self.work = 0  # edges looked at: a measure of time that is the same on every machine
        self._store = store
        self._request = request
        self._expand = store.adjacency(request.moves)

    def candidates(self, start: Row, pars: range) -> Iterator[Candidate]:
        counts = {start.id: 1}  # of shortest ladders, to each word of the level before
        ways: dict[int, _Way] = {start.id: (0, (start.word,), (start,))}
        levels = islice(levels_from(self._expand, start.id), 1, pars.stop)
        for par, level in enumerate(levels, 1):
            self._store.check_time()
            near = level.intersection(chain.from_iterable(self._expand(ways)))
            rows = list(filter(self._request.allows, self._store.rows(near)))
            ids, earlier, ways = [row.id for row in rows], ways, {}
            for row, neighbors in zip(rows, self._expand(ids), strict=True):
                if not (way := min(filter(None, map(earlier.get, neighbors)), default=None)):
                    raise OneWayEdgeError
                weight, labels, path = way
                ways[row.id] = (weight + rank(row)[0], (*labels, row.word), (*path, row))
            if not ways:
                return
            counted = ids if par == pars[-1] else list(level)
            lists = list(self._expand(counted))
            edges = len(level) + sum(map(len, lists))
            self.work += edges * (1 + edges // _WIDE_LEVEL)
            totals = [sum(map(counts.get, neighbors, repeat(0))) for neighbors in lists]
            counts = dict(zip(counted, totals, strict=True))
            if par in pars:
                yield from (Candidate(path, counts[id_]) for id_, (_, _, path) in ways.items())
            if self._request.clued is not None:
                ways = {row.id: ways[row.id] for row in filter(self._request.allows_between, rows)}
