"""Write rows into a new database file."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import sqlite_utils

from ..db import schema
from . import sealing
from .edges import Groups


class Writer:
    """Bulk rows go in as plain SQL, several times as fast as `insert_all`; the rest use that."""

    def __init__(self, database: sqlite_utils.Database) -> None:
        self._database = database

    def add_edges(self, move: str, groups: Groups) -> None:
        table = schema.EDGE_TABLES[move]
        sql = f"INSERT INTO {table} SELECT value >> 32, value & 0xFFFFFFFF FROM json_each(?)"
        for block in groups.edges():
            self._database.execute(sql, [json.dumps(block.tolist())])

    def add_rows(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        marks = ", ".join("?" for _ in self._database.table(table).columns)
        self._database.conn.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)

    def add_meta(self, meta: Mapping[str, object]) -> None:
        rows = ({"key": key, "value": str(value)} for key, value in meta.items())
        self._database.table("meta").insert_all(rows, replace=True)


@contextmanager
def writing(path: str) -> Iterator[Writer]:
    # The draft is ours alone and is thrown away on failure, so it needs no lock and no journal.
    with closing(sqlite3.connect(schema.file_uri(path, "nolock=1"), uri=True)) as connection:
        database = sqlite_utils.Database(connection, execute_plugins=False)
        database.executescript(
            f"""PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -20000;
            PRAGMA application_id = {schema.APPLICATION_ID};
            PRAGMA user_version = {schema.FORMAT_VERSION};"""
        )
        database.executescript(Path(schema.SCHEMA_FILE).read_text(encoding="utf-8"))
        with database.atomic():
            # An index made after its rows is made faster, and is smaller.
            (index,) = database.query("SELECT name, sql FROM sqlite_master WHERE type = 'index'")
            database.execute(f"DROP INDEX {index['name']}")
            writer = Writer(database)
            writer.add_meta(
                {"application": schema.APPLICATION, "format_version": schema.FORMAT_VERSION}
            )
            yield writer
            writer.add_meta({sealing.KEY: sealing.BLANK})
            database.execute(index["sql"])
            for name, trigger in schema.TRIGGERS.items():
                database.execute(f"CREATE TRIGGER {name} {trigger}")
