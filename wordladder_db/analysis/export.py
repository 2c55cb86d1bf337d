"""The graph in other programs' formats. A word is only letters, so none needs escaping."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from ..db.store import FETCH_WORDS, Row, Store
from ..errors import OptionError
from ..model.moves import CHANGE, Moves, move_between
from ..phrases import Message, listed
from ..search.shortest import levels_from

Edges = Iterable[tuple[str, str, str]]  # two words, and their move

_NODE_KEYS = {"length": "int", "zipf": "double", "is_name": "boolean", "is_offensive": "boolean"}


def export(
    store: Store, format: str, length: int | None, component: str | None, moves: Moves
) -> Iterator[str]:
    if format not in _WRITERS:
        raise OptionError(f"{format!r} is not an export format; choose {listed(_WRITERS)}")
    if length is not None and component is not None:
        raise OptionError(Message("{length} and {component} do not combine; drop one"))
    if component is None:
        ranges = list(store.id_ranges(length).values())
        span = range(ranges[0].start, ranges[-1].stop)
        return _WRITERS[format](store.scan(span), _edges(store, store.scan(span), span.stop, moves))
    levels = levels_from(store.adjacency(moves), store.find(component).id)
    rows = store.rows(sorted(chain.from_iterable(levels)))
    return _WRITERS[format](rows, _edges(store, iter(rows), rows[-1].id + 1, moves))


def _edges(store: Store, rows: Iterator[Row], stop: int, moves: Moves) -> Edges:
    """Each pair once, from its lower id. Ids from `stop` on are outside the export."""
    while block := list(islice(rows, FETCH_WORDS // 10)):
        lists = zip(block, store.adjacency(moves)([row.id for row in block]), strict=True)
        pairs = [
            (row, other) for row, ids in lists for other in sorted(ids) if row.id < other < stop
        ]
        for (row, _), other in zip(pairs, store.rows([id_ for _, id_ in pairs]), strict=True):
            move = CHANGE if moves == (CHANGE,) else move_between(row.word, other.word)
            yield row.word, other.word, move or ""


def _graphml(rows: Iterable[Row], edges: Edges) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for key, kind in _NODE_KEYS.items():
        yield f'<key id="{key}" for="node" attr.name="{key}" attr.type="{kind}"/>'
    yield '<key id="move" for="edge" attr.name="move" attr.type="string"/>'
    yield '<graph edgedefault="undirected">'
    for row in rows:
        values = (row.length, row.zipf, bool(row.is_name), bool(row.is_offensive))
        known = (pair for pair in zip(_NODE_KEYS, values, strict=True) if pair[1] is not None)
        data = "".join(f'<data key="{key}">{str(value).lower()}</data>' for key, value in known)
        yield f'<node id="{row.word}">{data}</node>'
    for word, other, move in edges:
        yield f'<edge source="{word}" target="{other}"><data key="move">{move}</data></edge>'
    yield "</graph>"
    yield "</graphml>"


def _dot(rows: Iterable[Row], edges: Edges) -> Iterator[str]:
    yield "graph words {"
    yield from (f'  "{row.word}";' for row in rows)  # quoted, since `node` and `edge` are keywords
    yield from (f'  "{word}" -- "{other}" [move="{move}"];' for word, other, move in edges)
    yield "}"


def _csv(_rows: Iterable[Row], edges: Edges) -> Iterator[str]:
    yield "source,target,move"
    yield from map(",".join, edges)


_WRITERS: dict[str, Callable[[Iterable[Row], Edges], Iterator[str]]] = {
    "graphml": _graphml,
    "dot": _dot,
    "csv": _csv,
}
