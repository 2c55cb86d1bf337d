"""Breadth-first search, a level at a time, in an undirected graph."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, pairwise

from ..errors import OneWayEdgeError

# The neighbours of each node of a frontier, in the order that the frontier iterates.
Expand = Callable[[Collection[int]], Iterable[Sequence[int]]]

# All the best paths between two nodes, as each node's successors. Every node comes after its
# successors, so the end is the first key and the start is the last.
Dag = dict[int, Collection[int]]

Levels = list[set[int]]  # the nodes 0, 1, 2, ... steps from an end

_NOTHING: set[int] = set()  # its `union` is the quickest way to join many lists
_USUAL_STEPS = 30  # a shorter search is not worth checking for a ring


def shortest_dag(expand: Expand, start: int, end: int, limit: int | None = None) -> Dag | None:
    """Every shortest path, if they take at most `limit` steps."""
    sides = meeting_levels(expand, start, end, limit)
    return dag_between(expand, *sides) if sides else None


def dag_between(expand: Expand, forward: Levels, backward: Levels) -> Dag:
    """Every shortest path, from the levels of `meeting_levels`."""
    (start,), (end,), middle = forward[0], backward[0], forward[-1] & backward[-1]
    layers = [*_traced(expand, middle, backward)[::-1], middle, *_traced(expand, middle, forward)]
    dag: Dag = {end: ()}
    lists = iter(expand(list(chain.from_iterable(layers[1:]))))
    for following, layer in pairwise(layers):
        dag.update(zip(layer, map(following.intersection, lists), strict=False))
    _check_whole(dag, start)
    return dag


def lightest_between(
    expand: Expand, forward: Levels, backward: Levels, weights: Mapping[int, int]
) -> list[int]:
    """The shortest path of least weight, and of those the one with the lowest nodes first.

    It works inwards from each end to the middle, so no graph of all the paths is built.
    """
    (start,), (end,), middle = forward[0], backward[0], forward[-1] & backward[-1]
    heads: dict[int, tuple[int, tuple[int, ...]]] = {start: (0, (start,))}
    tails: dict[int, tuple[int, tuple[int, ...]]] = {end: (0, (end,))}
    try:
        for layer, ways in _ways_back(expand, middle, forward):
            best = heads.__getitem__
            for node, way in zip(layer, ways, strict=True):
                weight, path = min(map(best, way)) if len(way) > 1 else best(way.pop())
                heads[node] = weight + weights[node], (*path, node)
        for layer, ways in _ways_back(expand, middle, backward):
            best = tails.__getitem__
            for node, way in zip(layer, ways, strict=True):
                weight, path = min(map(best, way)) if len(way) > 1 else best(way.pop())
                tails[node] = weight + weights[node], (node, *path)
    except KeyError:
        raise OneWayEdgeError from None
    _, head, tail = min(
        (heads[node][0] + tails[node][0] - weights[node], heads[node][1], tails[node][1])
        for node in middle
    )
    return [*head, *tail[1:]]


def _ways_back(
    expand: Expand, layer: set[int], levels: Levels
) -> Iterator[tuple[set[int], list[set[int]]]]:
    """From an end to `layer`: the nodes that lead there, and their neighbours a level back."""
    found = []
    for level in levels[-2::-1]:
        ways = list(map(level.intersection, expand(layer)))
        found.append((layer, ways))
        layer = _NOTHING.union(*ways)
    return reversed(found)


def meeting_levels(
    expand: Expand, start: int, end: int, limit: int | None
) -> tuple[Levels, Levels] | None:
    """The levels around each end, up to where they meet; None if they never do within `limit`.

    Levels grow from both ends, the narrower side first. The sides stay apart until the last
    round, so they can meet only in their newest levels, and the last holds just where they do.
    An edge spans at most one level, so only the two levels before can hold what is not new.
    """
    forward, backward = [{start}], [{end}]
    if start == end:
        return forward, backward
    for near, far in _turns(forward, backward, limit):
        level = _NOTHING.union(*expand(near[-1]))
        if not level.isdisjoint(far[-1]):
            near.append(level & far[-1])
            return forward, backward
        level.difference_update(*near[-2:])
        if not level:
            return None
        near.append(level)
    return None


def _turns(near: Levels, far: Levels, limit: int | None) -> Iterator[tuple[Levels, Levels]]:
    """For each step: the side that is to grow, and the other."""
    steps = 0
    while steps != limit:
        if len(near[-1]) > len(far[-1]):
            near, far = far, near
        yield near, far
        if (steps := steps + 1) > _USUAL_STEPS:
            _check_no_ring(near)


def _check_no_ring(levels: Levels) -> None:
    """One-way edges could lead round for ever. Looking at each power of two costs little."""
    if len(levels).bit_count() == 1 and not all(map(levels[-1].isdisjoint, levels[:-1])):
        raise OneWayEdgeError


def _check_whole(dag: Dag, start: int) -> None:
    """Tracing back finds every way again, unless a damaged file has an edge only one way."""
    has_dead_end = not all(islice(dag.values(), 1, None))
    if has_dead_end or start_of(dag) != start:
        raise OneWayEdgeError


def start_of(dag: Dag) -> int:
    return next(reversed(dag))


def _traced(expand: Expand, layer: set[int], levels: Levels) -> Levels:
    """The part of each earlier level that leads to `layer`, nearest first."""
    layers = []
    for level in levels[-2::-1]:
        layer = level.intersection(chain.from_iterable(expand(layer)))
        layers.append(layer)
    return layers


def levels_from(expand: Expand, start: int) -> Iterator[set[int]]:
    """The nodes 0, 1, 2, ... steps from `start`, each level found only when asked for."""
    level, seen = {start}, set[int]()
    while level:
        yield level
        seen |= level
        level = set(chain.from_iterable(expand(level))) - seen


def restricted(expand: Expand, keep: Callable[[set[int]], set[int]]) -> Expand:
    """`expand`, but leading only to the nodes that `keep` picks from those it is shown."""

    def expand_kept(frontier: Collection[int]) -> list[list[int]]:
        lists = list(expand(frontier))
        kept = keep(set(chain.from_iterable(lists)))
        return [[node for node in neighbors if node in kept] for neighbors in lists]

    return expand_kept


def extended(expand: Expand, extra: dict[int, list[int]]) -> Expand:
    """`expand`, with the edges in `extra` added in both directions."""
    added = {node: set(neighbors) for node, neighbors in extra.items()}
    for node, neighbors in extra.items():
        for neighbor in neighbors:
            added.setdefault(neighbor, set()).add(node)

    def expand_all(frontier: Collection[int]) -> list[list[int]]:
        pairs = zip(frontier, expand(frontier), strict=True)
        return [[*neighbors, *added.get(node, ())] for node, neighbors in pairs]

    return expand_all
