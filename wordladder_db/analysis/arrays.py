"""The change graph of one word length, held in arrays for work that touches all of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..db import schema
from ..db.store import Store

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
    def load(cls, store: Store, ids: range) -> "ArrayGraph":
        sources, targets = _sorted_pairs(store, store.scan_edges(ids), ids)
        nodes, component = _sorted_pairs(store, store.scan_components(ids), ids)
        if len(nodes) != len(ids) or np.any(component[sources] != component[targets]):
            raise schema.damaged(store.path, "its words and edges disagree")
        degrees = np.bincount(sources, minlength=len(ids))
        return cls(ids, np.concatenate([[0], np.cumsum(degrees)]), targets, degrees, component)

    def neighbors(self, nodes: Ints) -> Ints:
        """The neighbours of each node in turn, end to end."""
        counts = self.degrees[nodes]
        offsets = np.repeat(self.starts[nodes] - (np.cumsum(counts) - counts), counts)
        return np.asarray(self.targets[offsets + np.arange(len(offsets))])


def _sorted_pairs(store: Store, blocks: Iterable[tuple[str, str]], ids: range) -> Ints:
    try:
        parts = [np.stack([np.fromstring(t, np.int32, sep=",") for t in block]) for block in blocks]
    except ValueError:
        raise schema.damaged(store.path, "an id is not a number") from None
    pairs = np.concatenate([np.empty((2, 0), np.int32), *parts], axis=1) - ids.start
    if np.any((pairs < 0) | (pairs >= len(ids))):
        raise schema.damaged(store.path, "an edge leads to no word")
    return np.take(pairs, np.argsort(pairs[0], kind="stable"), axis=1)
