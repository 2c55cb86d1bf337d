"""A part of the graph, held in arrays for work that touches all of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..db import schema
from ..db.store import Store
from ..errors import OptionError
from ..model.moves import ADD_DROP, CHANGE, Moves
from ..phrases import Message

Ints = NDArray[Any]


@dataclass
class ArrayGraph:
    """Node n's neighbours are `targets[starts[n] : starts[n + 1]]`. Node 0 is id `ids[0]`."""

    ids: range
    starts: Ints
    targets: Ints
    degrees: Ints
    component: Ints  # the lowest node of each node's component

    @classmethod
    def load(cls, store: Store, ids: range, moves: Moves) -> "ArrayGraph":
        blocks = chain.from_iterable(store.scan_edges(ids, move) for move in moves)
        sources, targets = _sorted_pairs(store, blocks, ids)
        nodes, component = _sorted_pairs(store, store.scan_components(ids), ids)
        if moves != (CHANGE,):  # the stored components are that move's
            component = lowest_reachable(len(ids), sources, targets)
        if len(nodes) != len(ids) or np.any(component[sources] != component[targets]):
            raise schema.damaged(store.path, "its words and edges disagree")
        degrees = np.bincount(sources, minlength=len(ids))
        return cls(ids, np.concatenate([[0], np.cumsum(degrees)]), targets, degrees, component)

    def neighbors(self, nodes: Ints) -> Ints:
        """The neighbours of each node in turn, end to end."""
        counts = self.degrees[nodes]
        offsets = np.repeat(self.starts[nodes] - (np.cumsum(counts) - counts), counts)
        return np.asarray(self.targets[offsets + np.arange(len(offsets))])


def separate_parts(store: Store, length: int | None, moves: Moves) -> dict[int | None, range]:
    """The ids of each word length, since no edge joins two; under add-drop, all of them as one."""
    ranges = store.id_ranges(length)
    if ADD_DROP not in moves:
        return dict(ranges.items())
    if length is not None:
        raise OptionError(Message("{length} and the add-drop move do not combine; drop one"))
    return {None: range(1, store.last_id() + 1)}


def lowest_reachable(size: int, one: Ints, other: Ints) -> Ints:
    """For each node, the lowest that it can reach over the edges from `one` to `other`.

    Each round hangs every tree's root under the lowest root next to it, and flattens the trees.
    """
    root = np.arange(size, dtype=np.int32)
    while len(one):
        np.minimum.at(root, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(above := root[root], root):
            root = above
        one, other = root[one], root[other]
        one, other = one[one != other], other[one != other]
    return root


def _sorted_pairs(store: Store, blocks: Iterable[tuple[str, str]], ids: range) -> Ints:
    try:
        parts = [np.stack([np.fromstring(t, np.int32, sep=",") for t in block]) for block in blocks]
    except ValueError:
        raise schema.damaged(store.path, "an id is not a number") from None
    pairs = np.concatenate([np.empty((2, 0), np.int32), *parts], axis=1) - ids.start
    if np.any((pairs < 0) | (pairs >= len(ids))):
        raise schema.damaged(store.path, "an edge leads to no word")
    return np.take(pairs, np.argsort(pairs[0], kind="stable"), axis=1)
