"""Questions about a graph of best paths: which is first, how many, and all of them in order.

Paths are ranked by the sum of their nodes' weights, and then by their nodes' labels in turn.
"""

from collections.abc import Iterator, Mapping

from .shortest import Dag, start_of

# Where a node must stand in a Dag more than once, copy n of it is the node plus n times this.
STRIDE = 1 << 32

Ranks = Mapping[int, tuple[int, str]]  # each node's weight and label


def count_paths(dag: Dag) -> int:
    counts: dict[int, int] = {}
    count = 0
    for node, successors in dag.items():
        count = counts[node] = sum(map(counts.__getitem__, successors)) or 1
    return count


def _ranks_to_end(dag: Dag, ranks: Ranks) -> dict[int, tuple[int, str, int]]:
    """For each node: the weight of the best path from it, its label, and itself."""
    best: dict[int, tuple[int, str, int]] = {}
    for node, successors in dag.items():
        weight, label = ranks[node]
        if successors:
            weight += min(map(best.__getitem__, successors))[0]
        best[node] = weight, label, node
    return best


def best_path(dag: Dag, ranks: Ranks) -> list[int]:
    best = _ranks_to_end(dag, ranks)
    path = [start_of(dag)]
    while successors := dag[path[-1]]:
        path.append(min(map(best.__getitem__, successors))[2])
    return path


def ranked_paths(dag: Dag, ranks: Ranks) -> Iterator[list[int]]:
    """Every path, best first, each found only when asked for.

    The heap holds beginnings of paths, keyed by their best completion. Completing one leaves
    behind a new beginning at each turn that it did not take.
    """
    from heapq import heappop, heappush

    best = _ranks_to_end(dag, ranks)
    weight, label, start = best[start_of(dag)]
    heap = [(weight, [label], [start])]
    while heap:
        weight, labels, path = heappop(heap)
        while successors := dag[path[-1]]:
            (least, label, node), *others = sorted(map(best.__getitem__, successors))
            for more, other_label, other in others:
                heappush(heap, (weight + more - least, [*labels, other_label], [*path, other]))
            labels.append(label)
            path.append(node)
        yield path


def joined(legs: list[Dag]) -> Dag:
    """The paths that run through each leg in turn. A leg starts where the one before it ends."""
    whole: Dag = {}
    following: list[int] = []
    for number, leg in reversed(list(enumerate(legs))):
        if whole:  # the later leg's start gives way to this leg's end, which is the same node
            following = list(whole.pop(start_of(whole)))
        shift = number * STRIDE
        for node, successors in leg.items():
            whole[node + shift] = [other + shift for other in successors] or following
    return whole
