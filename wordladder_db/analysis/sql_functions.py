"""Ladders inside SQL. The functions read through the connection that calls them."""

import json
import sqlite3
from collections.abc import Callable
from functools import lru_cache, partial

from ..db import schema
from ..db.store import Store
from ..errors import OptionError, WordLadderError
from ..phrases import printable
from ..query.options import check_options
from ..query.route import Route
from ..query.rules import Rules
from .word import distances

_Result = str | int | float | None
_LARGEST_INTEGER = 2**63 - 1


def register_functions(connection: sqlite3.Connection, *, timeout: float | None = None) -> None:
    """Add `par`, `ladder`, `ladder_count` and `distances` to a connection to one of our databases.

    `timeout` bounds each call, in seconds. sqlite3 hides a function's own error, so that is logged
    too, by the logger `wordladder_db`, which prints to stderr unless it is set up otherwise.
    """
    path = schema.rows_of(connection, "PRAGMA database_list")[0][2] or "This database"
    Functions(Store(path, connection=connection), timeout, _log).register(connection)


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

    def register(self, connection: sqlite3.Connection) -> None:
        functions: dict[str, tuple[Callable[..., _Result], int]] = {
            "par": (self._par, 2),
            "ladder": (self._ladder, 2),
            "ladder_count": (self._count, 2),
            "distances": (self._distances, 1),
        }
        for name, (function, words) in functions.items():
            for arguments in (words, words + 1):
                connection.create_function(name, arguments, partial(self.call, function))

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
