"""Ladders inside SQL. The functions read through the connection that calls them."""

import json
import sqlite3
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

from ..db import schema
from ..db.store import Store
from ..errors import OptionError, WordLadderError
from ..model.options import SQL_FUNCTIONS
from ..phrases import printable
from ..query.options import check_options
from ..query.route import Route
from ..query.rules import Rules
from .word import distances

_Result = str | int | float | None
_LARGEST_INTEGER = 2**63 - 1


def register_functions(connection: sqlite3.Connection, *, timeout: float | None = None) -> None:
    """Add `par`, `ladder`, `ladder_count` and `distances` to a connection that has our database.

    `timeout` bounds each call, in seconds. sqlite3 hides a function's own error, so that is logged
    too, by the logger `wordladder_db`, which prints to stderr unless it is set up otherwise.
    """
    functions_for(connection, timeout).register(connection)


def functions_for(connection: sqlite3.Connection, timeout: float | None) -> "Functions":
    """Over the connection's own database if that is ours, or else the first that is attached."""
    try:
        name, path = _ours_among(connection)
        if name == "main":
            return Functions(Store(path or "This database", connection=connection), timeout, _log)
        # On a connection of its own, since the host's tables would hide any of ours named alike.
        functions = Functions(store := Store(path), timeout, _log)
    except WordLadderError as error:
        _log(error)
        raise
    weakref.finalize(functions, _close, store)
    return functions


def _ours_among(connection: sqlite3.Connection) -> tuple[str, str]:
    """Known by a table's name, since a dump and reload loses the application id."""
    databases = [
        (name, path) for _, name, path in schema.rows_of(connection, "PRAGMA database_list")
    ]
    sql = "SELECT 1 FROM pragma_table_info('add_drop_edges', ?)"
    with suppress(sqlite3.Error):
        for name, path in databases:
            if schema.rows_of(connection, sql, (name,)):
                return name, path
    return databases[0]  # which `Store` will refuse, with the cause


def _close(store: Store) -> None:
    with suppress(WordLadderError):  # only the thread that opened it can
        store.close()


def _log(error: BaseException) -> None:
    import logging

    if isinstance(error, WordLadderError):
        logging.getLogger("wordladder_db").error("wordladder-db: %s", error)


class Functions:
    """With no `timeout` for each call, the store's own time limit holds."""

    def __init__(
        self, store: Store, timeout: float | None, on_error: Callable[[BaseException], None]
    ) -> None:
        self._store = store
        self._timeout = timeout
        self._on_error = on_error
        self._rules = lru_cache(maxsize=64)(self._read_rules)

    def by_name(self) -> dict[str, Callable[..., _Result]]:
        methods: list[Callable[..., _Result]] = [
            self._par,
            self._ladder,
            self._count,
            self._distances,
        ]
        return {n: partial(self.call, m) for n, m in zip(SQL_FUNCTIONS, methods, strict=True)}

    def register(self, connection: sqlite3.Connection) -> None:
        for name, function in self.by_name().items():
            for arguments in (SQL_FUNCTIONS[name], SQL_FUNCTIONS[name] + 1):
                connection.create_function(name, arguments, function)

    def call(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        if self._timeout is not None:
            self._store.allow(self._timeout)
        try:
            return function(*arguments)
        except BaseException as error:
            self._on_error(error)
            raise

    def _par(self, start: object, end: object, options: object = None) -> int | None:
        route = self._route(start, end, self._rules("par", options))
        return route.par() if route else None

    def _ladder(self, start: object, end: object, options: object = None) -> str | None:
        route = self._route(start, end, self._rules("ladder", options))
        ladder = route.ladder() if route else None
        return _compact(ladder.words) if ladder else None

    def _count(self, start: object, end: object, options: object = None) -> int | float:
        """Past SQLite's integers it is a real number, as in SQLite's own arithmetic."""
        route = self._route(start, end, self._rules("count_ladders", options))
        count = route.count() if route else 0
        return count if count <= _LARGEST_INTEGER else float(min(count, 10**308))

    def _distances(self, word: object, options: object = None) -> str | None:
        store, rules = self._store, self._rules("distances", options)
        row = store.row(store.normalize(word)) if isinstance(word, str) else None
        return _compact(dict(distances(store, row, rules))) if row else None

    def _route(self, start: object, end: object, rules: Rules) -> Route | None:
        if not (isinstance(start, str) and isinstance(end, str)):
            return None
        route = Route(self._store, self._store.normalize(start), self._store.normalize(end), rules)
        return None if route.unknown else route

    def _read_rules(self, method: str, text: object) -> Rules:
        try:
            options = {} if text is None else json.loads(str(text))
        except (ValueError, RecursionError):
            options = None
        if not isinstance(options, dict):
            example = """'{"everyday": true}'"""
            raise OptionError(
                f"Options are a JSON object, such as {example}, not {printable(repr(text), 40)}"
            )
        check_options(method, options)
        return Rules.read(self._store, options)


def _compact(value: object) -> str:
    """As SQLite's own JSON functions write it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
