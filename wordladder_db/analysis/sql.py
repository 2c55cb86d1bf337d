"""Run a user's SQL so that it can read the database and do nothing else."""

import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from ..db import schema
from ..db.store import Store
from ..errors import OptionError, TimeLimitError
from ..phrases import Message, Option, printable
from .sql_functions import Functions

_READING = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_DESCRIBING = ("table_", "index_", "foreign_key_", "integrity_check", "quick_check")
# These may be read, but not set.
_SETTINGS = """analysis_limit application_id auto_vacuum automatic_index busy_timeout
    cache_size cache_spill cell_size_check collation_list compile_options
    data_version database_list defer_foreign_keys encoding foreign_keys
    freelist_count fullfsync function_list journal_mode journal_size_limit
    locking_mode max_page_count mmap_size module_list page_count page_size
    pragma_list query_only read_uncommitted recursive_triggers schema_version
    secure_delete synchronous temp_store threads trusted_schema user_version
    wal_autocheckpoint"""


@contextmanager
def run_sql(
    path: str, query: str, parameters: Mapping[str, object], timeout: float | None
) -> Iterator[tuple[list[str], Iterator[tuple[Any, ...]]]]:
    """The column names and the rows, which are fetched as they are read."""
    deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
    failures: list[BaseException] = []  # of our functions; sqlite3 says only that one failed
    with closing(schema.open_database(path)[0]) as connection:
        # Read-only mode alone would still let ATTACH and VACUUM INTO make files.
        connection.executescript("PRAGMA query_only = ON; PRAGMA temp_store = MEMORY;")
        functions = Functions(Store(path, timeout, connection=connection), None, failures.append)
        functions.register(connection)
        connection.create_function("regexp", 2, partial(functions.call, _regexp, deadline))
        connection.set_authorizer(_authorize)
        # This gives Ctrl-C its chance, too.
        connection.set_progress_handler(lambda: time.monotonic() > deadline, 20_000)
        connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            cursor = connection.execute(query.encode(errors="replace").decode(), parameters)
            if cursor.description is None:
                raise OptionError("That SQL gives no rows. Try: SELECT * FROM links LIMIT 5")
            yield [column[0] for column in cursor.description], cursor
        except (sqlite3.Error, OverflowError, UnicodeEncodeError) as error:
            if time.monotonic() > deadline:
                raise TimeLimitError(
                    Message("That SQL ran past {}.", Option("timeout", timeout))
                ) from None
            raise (failures[-1] if failures else _explained(path, error)) from None


def _regexp(deadline: float, pattern: object, text: object) -> bool | None:
    import regex  # since `re` cannot be stopped

    if pattern is None or text is None:
        return None
    try:
        seconds = min(max(0.0, deadline - time.monotonic()), 1e6)
        return regex.search(str(pattern), str(text), timeout=seconds) is not None
    except regex.error as error:
        raise OptionError(
            f"{printable(str(pattern), 40)!r} is not a regular expression: {error}"
        ) from None
    except TimeoutError:  # its clock counts processor time, so it may be a little early
        raise TimeLimitError(Message("That REGEXP ran past {timeout}.")) from None


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    if action == sqlite3.SQLITE_PRAGMA:
        name = (first or "").lower()
        allowed = name.startswith(_DESCRIBING) or (name in _SETTINGS.split() and second is None)
    else:
        # The first use of a table-valued function, such as json_each, asks to update the schema.
        allowed = action in _READING or (action, first) == (sqlite3.SQLITE_UPDATE, "sqlite_master")
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _explained(path: str, error: Exception) -> BaseException:
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_INTERRUPT":
        return KeyboardInterrupt()
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_IOERR", "SQLITE_BUSY")):
        return schema.unreadable(path, error)
    if name in ("SQLITE_AUTH", "SQLITE_READONLY") or "authoriz" in str(error):
        return OptionError("SQL here only reads. To make changes, open a copy with sqlite3.")
    if "binding parameter" in str(error) or "bindings" in str(error):
        return OptionError(
            Message("SQL failed: {} Write each as :name, and give it in {parameters}.", str(error))
        )
    advice = " SELECT sql FROM sqlite_master shows the tables." if "no such" in str(error) else ""
    return OptionError(f"SQL failed: {printable(str(error), 300).rstrip('.')}.{advice}")
