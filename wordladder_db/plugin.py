"""The SQL functions, for sqlite-utils and Datasette.

Both hosts call this for every connection, and before they attach anything. So the functions are
always added, and look for a database of ours only when one is first called.
"""

import sqlite3
from collections.abc import Callable
from functools import cache, partial

from pluggy import HookimplMarker

from .model.options import SQL_FUNCTIONS

SECONDS = 3  # for each call; the hosts' own time limits cannot stop Python code

_Function = Callable[..., str | int | float | None]


@HookimplMarker("sqlite_utils")
@HookimplMarker("datasette")
def prepare_connection(conn: sqlite3.Connection) -> None:
    @cache
    def functions() -> dict[str, _Function]:
        from .analysis.sql_functions import functions_for

        return functions_for(conn, SECONDS).by_name()

    def call(name: str, *arguments: object) -> str | int | float | None:
        return functions()[name](*arguments)

    for name, words in SQL_FUNCTIONS.items():
        for number in (words, words + 1):
            conn.create_function(name, number, partial(call, name))
