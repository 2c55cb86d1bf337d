"""Run a user's SQL so that it can read the database and do nothing else."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from ..db import schema
from ..errors import OptionError
from ..phrases import printable

_READING = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_DESCRIBING = ("table_", "index_", "foreign_key_", "integrity_check", "quick_check")
_SETTINGS = ("application_id", "user_version", "page_count", "page_size", "journal_mode")


@contextmanager
def run_sql(path: str, query: str) -> Iterator[tuple[list[str], Iterator[tuple[Any, ...]]]]:
    """The column names and the rows, which are fetched as they are read."""
    with closing(schema.open_database(path)[0]) as connection:
        # Read-only mode alone would still let ATTACH and VACUUM INTO make files.
        connection.executescript("PRAGMA query_only = ON; PRAGMA temp_store = MEMORY;")
        connection.set_authorizer(_authorize)
        connection.set_progress_handler(lambda: 0, 100_000)  # gives Ctrl-C its chance
        connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            cursor = connection.execute(query.encode(errors="replace").decode())
            if cursor.description is None:
                raise OptionError("That SQL gives no rows. Try: SELECT * FROM links LIMIT 5")
            yield [column[0] for column in cursor.description], cursor
        except sqlite3.Error as error:
            raise _explained(path, error) from None


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        name = (first or "").lower()
        allowed = name.startswith(_DESCRIBING) or (name in _SETTINGS and second is None)
    else:
        # The first use of a table-valued function, such as json_each, asks to update the schema.
        allowed = action in _READING or (action, first) == (sqlite3.SQLITE_UPDATE, "sqlite_master")
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explained(path: str, error: sqlite3.Error) -> BaseException:
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_INTERRUPT":
        return KeyboardInterrupt()
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_IOERR", "SQLITE_BUSY")):
        return schema.unreadable(path, error)
    if name in ("SQLITE_AUTH", "SQLITE_READONLY") or "authoriz" in str(error):
        return OptionError("SQL here only reads. To make changes, open a copy with sqlite3.")
    advice = " SELECT sql FROM sqlite_master shows the tables." if "no such" in str(error) else ""
    return OptionError(f"SQL failed: {printable(str(error), 300).rstrip('.')}.{advice}")
