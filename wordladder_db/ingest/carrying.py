"""Carry the tables, views, indexes and triggers that a user added into the database's rebuild.

This is a convenience. What keeps their work safe is the copy that `replacing` makes.
"""

import sqlite3
from contextlib import closing, suppress
from typing import NamedTuple

from ..db import schema

_OBJECTS = """SELECT type, name, tbl_name, sql FROM {}.sqlite_master
              WHERE sql NOT NULL AND name NOT LIKE 'sqlite!_%' ESCAPE '!'
              -- Triggers come last, so that none fires on a copied row. A virtual table, which
              -- has no root page, comes before the tables that it makes to hold its rows.
              ORDER BY instr('table view index trigger', type), rootpage > 0, rowid"""


class Carried(NamedTuple):
    names: list[str]
    obstacles: list[str]  # why the old file holds something that the new one does not


class _Object(NamedTuple):
    kind: str
    name: str
    table: str
    sql: str

    @property
    def is_virtual(self) -> bool:
        return self.sql.upper().startswith("CREATE VIRTUAL")


def carry_over(old: str, version: int, draft: str) -> Carried:
    """`version` is the format of the old file, which is only read."""
    carried = Carried([], [])
    uri = schema.file_uri(draft, "mode=rw")
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
        ours = {one.name for one in _objects(connection, "main")}
        newer = {name for name in ours if schema.ADDED_IN.get(name, 1) > version}
        try:
            connection.execute("ATTACH ? AS old", [schema.file_uri(old, "mode=ro")])
            found = _objects(connection, "old")
        except schema.READ_ERRORS:
            return Carried([], ["it is damaged"])
        for one in found:
            if one.table.lower() in newer:
                carried.obstacles.append(f"the new format has its own {one.table}")
            elif one.name not in (schema.TRIGGERS if one.kind == "trigger" else ours):
                _copy(connection, one, carried)
        _refresh(connection, [one for one in found if one.name in carried.names])
    return carried


def _objects(connection: sqlite3.Connection, database: str) -> list[_Object]:
    return list(map(_Object._make, connection.execute(_OBJECTS.format(database))))


def _copy(connection: sqlite3.Connection, one: _Object, carried: Carried) -> None:
    is_part = one.kind == "table" and _columns(connection, "main", one.name)  # of a virtual table
    try:
        connection.execute("BEGIN")
        connection.execute(f"DELETE FROM main.{_quoted(one.name)}" if is_part else one.sql)
        if one.kind == "table" and not one.is_virtual:
            _copy_rows(connection, one.name)
        connection.execute("COMMIT")
    except schema.READ_ERRORS as error:
        connection.rollback()
        if getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
            raise
        carried.obstacles.append(f"{one.name} could not be copied ({error})")
    else:
        if not is_part:
            carried.names.append(one.name)


def _copy_rows(connection: sqlite3.Connection, table: str) -> None:
    name, columns = _quoted(table), ", ".join(map(_quoted, _columns(connection, "old", table)))
    with suppress(sqlite3.OperationalError):  # a table may be WITHOUT ROWID
        connection.execute(f"SELECT _rowid_ FROM old.{name} LIMIT 0")
        columns = f"_rowid_, {columns}"
    connection.execute(f"INSERT INTO main.{name} ({columns}) SELECT {columns} FROM old.{name}")
    if _columns(connection, "main", "sqlite_sequence"):  # AUTOINCREMENT must not reuse a number
        connection.execute("DELETE FROM main.sqlite_sequence WHERE name = ?", [table])
        sql = "INSERT INTO main.sqlite_sequence SELECT * FROM old.sqlite_sequence WHERE name = ?"
        connection.execute(sql, [table])


def _refresh(connection: sqlite3.Connection, carried: list[_Object]) -> None:
    """Full-text indexes, and sqlite-utils' `_counts`, describe rows that have just changed."""
    for one in carried:
        name = _quoted(one.name)
        with suppress(sqlite3.OperationalError):  # any other kind of table refuses these
            if one.is_virtual:
                connection.execute(f"INSERT INTO main.{name} ({name}) VALUES ('rebuild')")
            elif one.name == "_counts":
                for (table,) in connection.execute('SELECT "table" FROM main._counts').fetchall():
                    count = f"(SELECT count(*) FROM main.{_quoted(table)})"
                    sql = f'UPDATE main._counts SET count = {count} WHERE "table" = ?'
                    connection.execute(sql, [table])


def _columns(connection: sqlite3.Connection, database: str, table: str) -> list[str]:
    """Generated columns are left out."""
    sql = "SELECT name FROM pragma_table_info(?, ?)"
    return [name for (name,) in connection.execute(sql, [table, database])]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
