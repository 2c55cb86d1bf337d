"""Count the paths that may be longer than the shortest, but repeat no node."""

from collections import Counter
from collections.abc import Callable, Iterator

from .longer import Corridor

_STEPS_BETWEEN_CHECKS = 20_000


def count_simple_paths(corridor: Corridor, report: Callable[[int], None]) -> int:
    """From two steps over the shortest it walks them all, and `report`s the count as it goes."""
    if corridor.start not in corridor.to_end:
        return 0
    if corridor.start == corridor.end:
        return 1
    if corridor.limit < corridor.to_end[corridor.start] + 2:
        return _count_walks(corridor, report)
    onward, to_end, limit = corridor.onward(), corridor.to_end, corridor.limit
    path = {corridor.start: iter(onward[corridor.start])}  # each node, and its untried turns
    count = 0
    while path:
        before = count
        for _ in range(_STEPS_BETWEEN_CHECKS):
            node = next(next(reversed(path.values())), None)
            if node is None or len(path) + to_end[node] > limit:  # later turns are no nearer
                path.popitem()
                if not path:
                    return count
            elif node == corridor.end:
                count += 1
            elif node not in path:
                path[node] = iter(onward[node])
        if count == before:
            _leave_dead_end(corridor, path)
        report(count)
    return count


def _leave_dead_end(corridor: Corridor, path: dict[int, Iterator[int]]) -> None:
    """A path can wall itself off from the end, and then wander for ever. Back out of that."""
    while path:
        *before, last = path
        if corridor.completions(before, last):
            return
        path.popitem()


def _count_walks(corridor: Corridor, report: Callable[[int], None]) -> int:
    """Walks are paths here, since coming back to a node wastes at least two steps."""
    onward, to_end = corridor.onward(), corridor.to_end
    count = 0
    ways = Counter({corridor.start: 1})
    for left in reversed(range(corridor.limit)):
        ways, earlier = Counter[int](), ways
        for node, number in earlier.items():
            ways.update({other: number for other in onward[node] if to_end[other] <= left})
        count += ways[corridor.end]
        report(count)
    return count
