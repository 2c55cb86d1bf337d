"""Breadth-first search, a level at a time, in an undirected graph."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from ..errors import OneWayEdgeError

# The neighbours of each node of a frontier, in the order that the frontier iterates.
Expand = Callable[[Collection[int]], Iterable[Sequence[int]]]

# All the best paths between two nodes, as each node's successors. Every node comes after its
# successors, so the end is the first key and the start is the last.
Dag = dict[int, Collection[int]]


def shortest_dag(expand: Expand, start: int, end: int, limit: int | None = None) -> Dag | None:
    """Every shortest path, if they take at most `limit` steps.

    Levels grow from both ends, the narrower side first. The sides stay apart until the last
    round, so they can meet only in their newest levels.
    """
    near, far = forward, backward = [{start}], [{end}]
    while near[-1].isdisjoint(far[-1]):
        if len(near) + len(far) - 2 == limit:
            return None
        if len(near[-1]) > len(far[-1]):
            near, far = far, near
        # An edge spans at most one level, so only the last two can be met again.
        level = set(chain.from_iterable(expand(near[-1])))
        level.difference_update(*near[-2:])
        if not level:
            return None
        near.append(level)
        # Over one-way edges the levels could go round for ever, so look back now and then.
        is_due = len(near) > 32 and len(near).bit_count() == 1
        if is_due and not all(map(level.isdisjoint, near[:-1])):
            raise OneWayEdgeError
    middle = near[-1] & far[-1]
    layers = [*_traced(expand, middle, backward)[::-1], middle, *_traced(expand, middle, forward)]
    dag: Dag = {end: ()}
    lists = iter(expand(list(chain.from_iterable(layers[1:]))))
    for following, layer in pairwise(layers):
        dag.update(zip(layer, map(following.intersection, lists), strict=False))
    if not all(layers) or not all(islice(dag.values(), 1, None)):
        raise OneWayEdgeError
    return dag


def _traced(expand: Expand, layer: set[int], levels: list[set[int]]) -> list[set[int]]:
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
