"""Carry the tables, views, indexes and triggers that a user added into the database's rebuild."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ..db import schema

_ORDER = ("table", "view", "index", "trigger")  # so that no trigger fires on a copied row
_COUNTED = {"words": "words", "clues": "clues", "ages": "ages", "themes": "theme_rows"}  # in meta


class Carried(NamedTuple):
    names: list[str]
    obstacles: list[str]  # why the old file holds something that the new one does not


class _Object(NamedTuple):
    kind: str
    name: str
    table: str
    sql: str


def carry_over(old: str, meta: dict[str, str], draft: str) -> Carried:
    """`meta` is that of the old file, which is only read."""
    carried = Carried([], [])
    uri = schema.file_uri(draft, "mode=rw")
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
        try:
            connection.execute("ATTACH ? AS old", [schema.file_uri(old, "mode=ro")])
            ours = _our_columns(int(meta["format_version"]))
            added = [one for one in _objects(connection, "old") if one.name not in ours]
            carried.obstacles.extend(_edits(connection, ours, meta))
        except schema.READ_ERRORS:
            return Carried([], ["it is damaged"])
        taken = {one.name.lower() for one in _objects(connection, "main")}
        clashing = {one.name for one in added if one.name.lower() in taken}
        for one in added:
            if one.name in clashing:
                carried.obstacles.append(f"the new format has its own {one.name}")
            elif one.table not in clashing:
                _copy(connection, one, carried)
    return carried


def _objects(connection: sqlite3.Connection, database: str) -> list[_Object]:
    """A virtual table comes before the tables that it makes to hold its rows."""
    sql = f"""SELECT type, name, tbl_name, sql FROM {database}.sqlite_master
              WHERE sql NOT NULL AND name NOT LIKE 'sqlite!_%' ESCAPE '!'
              ORDER BY rootpage > 0, rowid"""
    found = map(_Object._make, connection.execute(sql))
    return sorted(found, key=lambda one: _ORDER.index(one.kind))


def _our_columns(version: int) -> dict[str, list[str]]:
    with closing(sqlite3.connect(":memory:")) as empty:
        empty.executescript(Path(schema.SCHEMA_FILE).read_text(encoding="utf-8"))
        names = [one.name for one in _objects(empty, "main")]
        had = (name for name in names if schema.ADDED_IN.get(name, 1) <= version)
        return {name: _columns(empty, "main", name) for name in had}


def _edits(
    connection: sqlite3.Connection, ours: dict[str, list[str]], meta: dict[str, str]
) -> list[str]:
    """The changes to our own tables that can be seen. No rebuild could keep them."""
    edits = [
        f"{name} has columns that you added"
        for name, columns in ours.items()
        if set(_columns(connection, "old", name)) - set(columns)
    ]
    for name in filter(ours.get, _COUNTED):
        ((rows,),) = connection.execute(f"SELECT count(*) FROM old.{name}")
        if str(rows) != meta.get(_COUNTED[name]):
            edits.append(f"rows of {name} were added or removed")
    return edits


def _columns(connection: sqlite3.Connection, database: str, table: str) -> list[str]:
    """Generated columns are left out."""
    sql = "SELECT name FROM pragma_table_info(?, ?)"
    return [name for (name,) in connection.execute(sql, [table, database])]


def _copy(connection: sqlite3.Connection, one: _Object, carried: Carried) -> None:
    made = "SELECT 1 FROM main.sqlite_master WHERE name = ?"
    is_part = connection.execute(made, [one.name]).fetchall()  # of a virtual table
    try:
        connection.execute("BEGIN")
        connection.execute(f"DELETE FROM main.{_quoted(one.name)}" if is_part else one.sql)
        if one.kind == "table" and not one.sql.upper().startswith("CREATE VIRTUAL"):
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


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
