"""The graph as one word sees it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from ..db.store import Row, Store
from ..model.moves import CHANGE, Moves, changed_positions
from ..model.value import Value
from ..model.words import letters
from ..query.costs import rank
from ..query.rules import Rules
from ..search.shortest import levels_from, restricted


@dataclass(frozen=True)
class WordFacts(Value):
    """`by_position` holds, for each letter in turn, the neighbours that change it.

    `offensive` holds those of the neighbours that a page may wish to hide. `by_other_move`
    holds the words one step away by each move that was built but not asked for.
    """

    word: str
    length: int
    zipf: float | None
    is_name: bool
    is_offensive: bool
    clue: str | None
    neighbors: tuple[str, ...]
    by_position: tuple[tuple[str, ...], ...]
    by_move: dict[str, tuple[str, ...]]
    offensive: tuple[str, ...]
    component_size: int
    farthest: str
    farthest_steps: int
    by_other_move: dict[str, tuple[str, ...]] = field(default_factory=dict)


def word_facts(store: Store, word: str, moves: Moves) -> WordFacts:
    row = store.find(word)
    near = {move: neighbor_rows(store, row, (move,)) for move in store.moves}
    words = {move: tuple(other.word for other in rows) for move, rows in near.items()}
    by_move = {move: words[move] for move in moves}
    changes = {w: changed_positions(row.word, w)[0] for w in by_move.get(CHANGE, ())}
    far, steps, size = farthest(store, row, moves)
    return WordFacts(
        word=row.word,
        length=row.length,
        zipf=row.zipf,
        is_name=bool(row.is_name),
        is_offensive=bool(row.is_offensive),
        clue=store.clue(row.id),
        neighbors=tuple(sorted(chain(*by_move.values()))),
        by_position=tuple(tuple(w for w in changes if changes[w] == n) for n in range(row.length)),
        by_move=by_move,
        offensive=tuple(sorted(o.word for move in moves for o in near[move] if o.is_offensive)),
        component_size=size,
        farthest=far.word,
        farthest_steps=steps,
        by_other_move={move: words[move] for move in words if move not in moves},
    )


def neighbor_rows(store: Store, row: Row, moves: Moves) -> list[Row]:
    (ids,) = store.adjacency(moves)([row.id])
    return sorted(store.rows(ids), key=lambda other: other.word)


def farthest(store: Store, row: Row, moves: Moves) -> tuple[Row, int, int]:
    """The best of the words farthest from `row`, its steps, and how many words are in reach."""
    size, steps, last = 0, -1, {row.id}
    for last in levels_from(store.adjacency(moves), row.id):
        size, steps = size + len(last), steps + 1
    return min(store.rows(last), key=rank), steps, size


def distances(store: Store, origin: Row, rules: Rules) -> Iterator[tuple[str, int]]:
    """A word that the rules bar can still end a ladder, so it is listed but not passed through."""
    expand = store.adjacency(rules.moves)

    def allowed(ids: set[int]) -> set[int]:
        return {row.id for row in store.rows(ids) if row == origin or not rules.objection(row)}

    yield origin.word, 0
    listed = {origin.id}
    levels = levels_from(restricted(expand, allowed) if rules.filters_words else expand, origin.id)
    for steps, level in enumerate(levels, 1):
        if rules.max_steps is not None and steps > rules.max_steps:
            return
        reached = set(chain.from_iterable(expand(level))) - listed
        listed |= reached
        yield from ((word, steps) for word in sorted(row.word for row in store.rows(reached)))


def letters_in_reach(store: Store, row: Row) -> list[str]:
    ids = store.ids_of_length(row.length)
    sql = "SELECT group_concat(word, '') FROM words WHERE id >= ? AND id < ? AND component = ?"
    return sorted(set(letters(store.select(sql, ids.start, ids.stop, row.component)[0][0])))


def letters_of_length(store: Store, length: int) -> list[str]:
    ids = store.id_ranges(length)[length]
    sql = "SELECT group_concat(word, '') FROM words WHERE id >= ? AND id < ?"
    return sorted(set(letters(store.select(sql, ids.start, ids.stop)[0][0])))
