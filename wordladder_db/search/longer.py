"""List the paths that may be longer than the shortest, but repeat no node."""

from collections.abc import Callable, Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate
from typing import NamedTuple

from ..errors import OneWayEdgeError
from .paths import Ranks, best_path
from .shortest import Dag, Expand, levels_from, restricted, shortest_dag

Path = tuple[int, ...]


class _Branch(NamedTuple):
    """All the paths with one beginning, and the least steps and weight of any of them."""

    steps: int
    weight: int
    beginning: Path


class _Waiting(NamedTuple):
    """A branch in the heap, which has either a `parent` or a `best`."""

    branch: _Branch
    parent: Path = ()  # the given path that it leaves
    shared: int = 0  # how many of the parent's nodes all its branches keep
    best: Path = ()  # its own best path, once a real search has found that


class Corridor:
    """The nodes within `limit` steps of the end, with each one's steps to it.

    No path comes back to its start, so those steps are counted without passing through it.
    """

    def __init__(self, expand: Expand, start: int, end: int, limit: int) -> None:
        self.start, self.end, self.limit = start, end, limit
        self._expand = expand
        self.to_end: dict[int, int] = {}
        for steps, level in enumerate(levels_from(self._stopping_at_start, end)):
            self.to_end.update(dict.fromkeys(level, steps))
            if steps == limit:
                break

    def _stopping_at_start(self, frontier: Collection[int]) -> list[Sequence[int]]:
        lists = zip(frontier, self._expand(frontier), strict=True)
        return [() if node == self.start else neighbors for node, neighbors in lists]

    def onward(self) -> dict[int, list[int]]:
        """Where a path can go from each node, nearest to the end first."""
        to_end, start = self.to_end, self.start
        found = {
            node: sorted(
                (n for n in neighbors if n in to_end and n != start), key=to_end.__getitem__
            )
            for node, neighbors in zip(to_end, self._expand(to_end), strict=True)
        }
        return found | {self.end: []}

    def completions(self, beginning: Collection[int], last: int) -> Dag | None:
        """The shortest ways on from `last` that keep off the `beginning` before it."""
        banned = set(beginning)
        expand = restricted(self._expand, lambda nodes: nodes - banned)
        return shortest_dag(expand, last, self.end, self.limit - len(banned))


def simple_paths(
    corridor: Corridor, ranks_of: Callable[[Collection[int]], Ranks]
) -> Iterator[list[int]]:
    """Every path within the limit: shortest first, then ranked as `paths` ranks them.

    This is Yen's method, made lazy. The paths not yet given fall into branches, each of which
    leaves a given path at one turn. A branch waits in the heap under the rank of its best way on,
    and only once the branch before it from the same path has left, so the heap holds about one
    entry for each path given. If that best way runs into the branch's own beginning, a real search
    replaces it, so a dead end costs one search however many ways there are to wander in it.
    """
    if corridor.start not in corridor.to_end:
        return
    graph = _RankedCorridor(corridor, ranks_of(corridor.to_end))
    heap = [_Waiting(_Branch(0, 0, (graph.start,)))]

    def push_next(parent: Path, shared: int, after: _Branch | None = None) -> None:
        later = (one for one in graph.branches(parent, shared) if after is None or one > after)
        if branch := min(later, default=None):
            heappush(heap, _Waiting(branch, parent, shared))

    while heap:
        branch, parent, shared, best = heappop(heap)
        beginning = branch.beginning
        if not best:
            push_next(parent, shared, branch)
            best = graph.best_way_on(beginning)
        if len(set(best)) == len(best):
            yield [graph.nodes[number] for number in best]
            push_next(best, len(beginning))
        elif found := graph.searched_way_on(beginning):
            searched = _Branch(len(found) - 1, graph.weight(found), beginning)
            heappush(heap, _Waiting(searched, best=found))


class _RankedCorridor:
    """Nodes are numbered here in the order of their labels, so paths compare as those would."""

    def __init__(self, corridor: Corridor, ranks: Ranks) -> None:
        self._corridor = corridor
        self._ranks = ranks
        self.nodes = sorted(corridor.to_end, key=lambda node: ranks[node][1])
        self._numbers = numbers = {node: number for number, node in enumerate(self.nodes)}
        self.start = numbers[corridor.start]
        self._weights = [ranks[node][0] for node in self.nodes]
        onward = corridor.onward()
        self._onward = [[numbers[other] for other in onward[node]] for node in self.nodes]
        # From each node, by its best way: the steps, the weight, and the next node.
        self._best: dict[int, tuple[int, int, int]] = {}
        for node, steps in corridor.to_end.items():
            number = numbers[node]
            known = (n for n in self._onward[number] if n in self._best)
            ways = [(self._best[n][1], n) for n in known if self._best[n][0] < steps]
            if steps and not ways:
                raise OneWayEdgeError
            weight, following = min(ways, default=(0, -1))
            self._best[number] = steps, weight + self._weights[number], following

    def weight(self, path: Path) -> int:
        return sum(map(self._weights.__getitem__, path))

    def branches(self, path: Path, shared: int) -> Iterator[_Branch]:
        """Each turn that `path` did not take, after its first `shared` nodes."""
        weights = list(accumulate(map(self._weights.__getitem__, path)))
        places = {node: place for place, node in enumerate(path)}
        for kept in range(shared, len(path)):
            for turn in self._onward[path[kept - 1]]:
                steps, weight, _ = self._best[turn]
                if kept + steps > self._corridor.limit:
                    break
                if places.get(turn, len(path)) > kept:
                    yield _Branch(kept + steps, weights[kept - 1] + weight, (*path[:kept], turn))

    def best_way_on(self, beginning: Path) -> Path:
        path = list(beginning)
        while (following := self._best[path[-1]][2]) >= 0:
            path.append(following)
        return tuple(path)

    def searched_way_on(self, beginning: Path) -> Path | None:
        *before, last = (self.nodes[number] for number in beginning)
        if not (dag := self._corridor.completions(before, last)):
            return None
        return (*beginning[:-1], *map(self._numbers.__getitem__, best_path(dag, self._ranks)))
