"""Paths that may be longer than the shortest, but repeat no node."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from heapq import heappop, heappush

from .paths import Ranks, best_path
from .shortest import Expand, levels_from, restricted, shortest_dag


def simple_paths(
    expand: Expand, start: int, end: int, limit: int, ranks_of: Callable[[Collection[int]], Ranks]
) -> Iterator[list[int]]:
    """Every path of at most `limit` steps: shortest first, then ranked as `paths` ranks them.

    This is Yen's method, made lazy. A beginning waits in the heap under its distance to the end,
    and is completed only once that comes first. A completion is a real search that keeps off the
    beginning, so a dead end costs one search however many ways there are to wander in it.
    """
    to_end = _distances(expand, end, limit)
    # Steps, weight and labels; the nodes; how many of them are fixed. No labels: not completed.
    heap: list[tuple[int, int, list[str], list[int], int]] = [(0, 0, [], [start], 1)]
    while heap:
        _, _, labels, path, fixed = heappop(heap)
        if not labels:
            used = set(path[:-1])
            if dag := shortest_dag(_without(expand, used), path[-1], end, limit - len(used)):
                ranks = ranks_of([*used, *dag])
                path = path[:-1] + best_path(dag, ranks)
                weight = sum(ranks[node][0] for node in path)
                heappush(heap, (len(path) - 1, weight, [ranks[n][1] for n in path], path, fixed))
            continue
        yield path
        for kept, neighbors in enumerate(expand(path[fixed - 1 : -1]), fixed):
            for turn in set(neighbors).difference(path[: kept + 1]):
                if (steps := kept + to_end.get(turn, limit)) <= limit:
                    heappush(heap, (steps, 0, [], [*path[:kept], turn], kept + 1))


def _without(expand: Expand, banned: set[int]) -> Expand:
    return restricted(expand, lambda nodes: nodes - banned)


def count_simple_paths(expand: Expand, start: int, end: int, limit: int) -> int:
    """How many paths `simple_paths` gives. From two steps over the shortest, it walks them all."""
    to_end = _distances(expand, end, limit)
    if start not in to_end:
        return 0
    if start == end:
        return 1
    adjacent = {
        node: [other for other in neighbors if other in to_end]
        for node, neighbors in zip(to_end, expand(to_end), strict=True)
    }
    adjacent[end] = []
    if limit < to_end[start] + 2:
        return _count_walks(adjacent, to_end, start, limit)
    count = 0
    path = {start: iter(adjacent[start])}
    while path:
        node = next(path[next(reversed(path))], None)
        if node is None:
            path.popitem()
        elif node == end:
            count += 1
        elif node not in path and len(path) + to_end[node] <= limit:
            path[node] = iter(adjacent[node])
    return count


def _count_walks(
    adjacent: dict[int, list[int]], to_end: dict[int, int], start: int, limit: int
) -> int:
    """Walks are paths here, since coming back to a node wastes at least two steps."""
    count = 0
    ways = Counter({start: 1})
    for left in reversed(range(limit)):
        ways, earlier = Counter[int](), ways
        for node, number in earlier.items():
            ways.update({other: number for other in adjacent[node] if to_end[other] <= left})
        count += sum(number for node, number in ways.items() if not to_end[node])
    return count


def _distances(expand: Expand, end: int, limit: int) -> dict[int, int]:
    levels = zip(range(limit + 1), levels_from(expand, end), strict=False)
    return {node: steps for steps, level in levels for node in level}
