"""The SQL functions, for sqlite-utils and Datasette. Both call this for every database."""

import sqlite3
from contextlib import suppress

from pluggy import HookimplMarker

from .errors import WordLadderError

SECONDS = 3  # for each call; the hosts' own time limits cannot stop Python code


@HookimplMarker("sqlite_utils")
@HookimplMarker("datasette")
def prepare_connection(conn: sqlite3.Connection) -> None:
    with suppress(sqlite3.Error, WordLadderError):
        # By a name, since a dump and reload loses the application id.
        if conn.execute("SELECT 1 FROM sqlite_master WHERE name = 'add_drop_edges'").fetchall():
            from .analysis.sql_functions import register_functions

            register_functions(conn, timeout=SECONDS)
