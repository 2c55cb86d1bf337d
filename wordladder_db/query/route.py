"""One ladder question: words become ids, the rules become a graph, and search answers it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import chain, pairwise

from ..db.store import Row, Store
from ..errors import OneWayEdgeError, OptionError, UnknownWordError
from ..model.ladder import Ladder
from ..model.moves import ANAGRAM, CHANGE, move_between, one_move_spellings
from ..model.words import MAX_LETTERS, is_word, length, letters
from ..search.paths import STRIDE, Ranks, best_path, count_paths, joined, ranked_paths
from ..search.shortest import Dag, Expand, extended, restricted, shortest_dag
from .costs import STEP_COSTS, rank
from .rules import Rules


class Route:
    """The ladders from `start` to `end`, through any waypoints, under some rules."""

    def __init__(self, store: Store, start: str, end: str, rules: Rules) -> None:
        self.store = store
        self.rules = rules
        self._guests: dict[int, Row] = {}  # unlisted ends, under ids that no word has
        self.stops = [self._end(start), *(find(store, word) for word in rules.via), self._end(end)]

    def ladder(self) -> Ladder | None:
        dag = self.dag()
        return self.best(dag) if dag else None

    def best(self, dag: Dag) -> Ladder:
        return self._ladder(best_path(dag, self._ranks(dag)))

    def ladders(self) -> Iterator[Ladder]:
        if (limit := self._longer_limit()) is not None:
            from ..search.longer import simple_paths

            start, end = self.stops
            paths = simple_paths(self.expand(start, end), start.id, end.id, limit, self._ranks)
        else:
            dag = self.dag()
            paths = ranked_paths(dag, self._ranks(dag)) if dag else iter(())
        return map(self._ladder, paths)

    def count(self) -> int:
        if (limit := self._longer_limit()) is not None:
            from ..search.longer import count_simple_paths

            start, end = self.stops
            return count_simple_paths(self.expand(start, end), start.id, end.id, limit)
        return count_paths(self.dag() or {})

    def _longer_limit(self) -> int | None:
        """The most steps allowed, when ladders longer than the shortest are wanted too."""
        if self.rules.max_steps is None or self.rules.cost != "steps":
            return None
        if self.rules.via:
            raise OptionError("--via has only shortest legs to list or count; drop --max-steps")
        return self.rules.max_steps

    def dag(self) -> Dag | None:
        """The graph of all the ladders that tie for shortest, or for cheapest."""
        limit = self.rules.max_steps
        if not self.rules.via:
            return self.leg(self.stops[0], self.stops[1], limit)
        legs = []
        for start, end in pairwise(self.stops):
            if not (leg := self.leg(start, end, limit)):
                return None
            if limit is not None:
                limit -= self.best(leg).steps
            legs.append(leg)
        return joined(legs)

    def leg(self, start: Row, end: Row, limit: int | None = None) -> Dag | None:
        # Components are those of the change move, and an unlisted word can bridge two of them.
        by_components = self.rules.moves == (CHANGE,) and not self._guests
        if by_components and start.component != end.component:
            return None
        expand = self.expand(start, end)
        if self.rules.cost == "steps":
            dag = shortest_dag(expand, start.id, end.id, limit)
            if not dag and by_components and limit is None and not self.rules.filters_words:
                raise OneWayEdgeError
            return dag
        from ..search.cheapest import cheapest_dag

        price = STEP_COSTS[self.rules.cost]

        def priced(frontier: Collection[int]) -> list[list[tuple[int, int]]]:
            lists = list(expand(frontier))
            rows = {row.id: row for row in self.rows({*frontier, *chain.from_iterable(lists)})}
            return [
                [(other, price(rows[node], rows[other])) for other in neighbors]
                for node, neighbors in zip(frontier, lists, strict=True)
            ]

        return cheapest_dag(priced, start.id, end.id, limit)

    def expand(self, start: Row, end: Row) -> Expand:
        """The graph that one leg runs in. Filters spare the leg's own ends."""
        expand: Expand = self.store.adjacency(self.rules.moves)
        if guests := [row for row in (start, end) if row.id in self._guests]:
            extra = {row.id: self._guest_neighbors(row, guests) for row in guests}
            expand = extended(expand, extra)
        if not self.rules.filters_words:
            return expand
        ends, objection = {start.id, end.id}, self.rules.objection
        return restricted(
            expand, lambda ids: ends | {row.id for row in self.rows(ids) if not objection(row)}
        )

    def rows(self, nodes: Collection[int]) -> list[Row]:
        """The row of each node, in order."""
        ids = [node % STRIDE for node in nodes]
        if not self._guests:
            return self.store.rows(ids)
        listed = iter(self.store.rows([id_ for id_ in ids if id_ not in self._guests]))
        return [self._guests.get(id_) or next(listed) for id_ in ids]

    def _end(self, text: str) -> Row:
        word = self.store.normalize(text)
        if row := self.store.row(word):
            return row
        if not (self.rules.unlisted and is_word(word) and length(word) <= MAX_LETTERS):
            raise UnknownWordError(word)
        same = (row.id for row in self._guests.values() if row.word == word)
        id_ = next(same, STRIDE - 1 - len(self._guests))
        return self._guests.setdefault(id_, Row(id_, word, length(word), 0, None, 0, 0, 0))

    def _guest_neighbors(self, guest: Row, guests: list[Row]) -> list[int]:
        store, moves = self.store, self.rules.moves
        near = list(guests)
        for move in moves:
            if move == ANAGRAM:
                wanted = sorted(letters(guest.word))
                same_length = store.scan(store.ids_of_length(guest.length))
                near += (row for row in same_length if sorted(letters(row.word)) == wanted)
            else:
                near += store.rows_among(one_move_spellings(guest.word, move, store.alphabet()))
        return [row.id for row in near if move_between(guest.word, row.word) in moves]

    def _ranks(self, nodes: Collection[int]) -> Ranks:
        return dict(zip(nodes, map(rank, self.rows(nodes)), strict=True))

    def _ladder(self, path: list[int]) -> Ladder:
        rows = self.rows(path)
        cost = len(rows) - 1
        if price := STEP_COSTS.get(self.rules.cost):
            # The end is not a choice, so its rarity is not charged.
            charged = rows[:-1] if self.rules.cost == "rarity" else rows
            cost = sum(price(before, after) for before, after in pairwise(charged))
        names = tuple([row.word for row in rows[1:-1] if row.is_name])
        return Ladder(tuple([row.word for row in rows]), names=names, cost=cost)


def find(store: Store, text: str) -> Row:
    """The row of a word as someone typed it."""
    word = store.normalize(text)
    if row := store.row(word):
        return row
    raise UnknownWordError(word)
