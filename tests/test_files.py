"""No command writes over a file that it was not meant to."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from helpers import ROOT, WL, edit, run, select, stored_words

from wordladder_db import DatabaseError, OptionError, build_database, files
from wordladder_db.db import schema


@pytest.fixture
def words():
    Path("list.txt").write_text("cold cord card ward warm")
    return build_database("list.txt", "words.db").path


@pytest.mark.posix
def test_a_path_through_a_link_means_one_file(wl, words):
    Path("real/sub").mkdir(parents=True)
    Path("lnk").symlink_to("real/sub")
    Path("real/notes.txt").write_text("my notes")
    os.rename(words, "notes.txt")  # what the path seems to mean, as text
    assert wl("build", "list.txt", "--db", "lnk/../notes.txt").status == 2
    assert wl("query", "cold", "warm", "--db", "lnk/../notes.txt").status == 2
    assert Path("real/notes.txt").read_text() == "my notes"
    assert wl("build", "list.txt", "--db", "lnk/../new.db").status == 0
    (info,) = wl("info", "--json", "--db", "lnk/../new.db").objects
    assert Path(info["path"]).samefile("real/new.db")


def test_a_path_through_a_missing_folder_reaches_nothing(wl, words):
    Path("notes.txt").write_text("my notes")
    assert wl("build", "list.txt", "--db", "none/../notes.txt").status == 2
    assert Path("notes.txt").read_text() == "my notes"


def test_an_old_sqlite_is_asked_for_json_and_never_gives_permission(wl, words, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 37, 0))
    assert wl("query", "cold", "cord", "--db", words).out == "cold cord\n"

    def without_json(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_authorizer(lambda _, table, *__: int(table == "json_each"))
        return connection

    monkeypatch.setattr(sqlite3, "connect", without_json)
    Path("notes.txt").write_text("my notes")
    assert "lacks the JSON" in wl("query", "cold", "cord", "--db", words).err
    assert wl("build", "list.txt", "--db", "notes.txt").status == 2
    assert Path("notes.txt").read_text() == "my notes"


@pytest.mark.parametrize("command", ["build list.txt --db out", "export --db words.db -o out"])
def test_a_file_that_cannot_be_read_is_not_replaced(wl, words, monkeypatch, command):
    def fail(*_):
        raise OSError(5, "Input/output error")

    Path("out").write_text("mine")
    monkeypatch.setattr(files, "first_bytes", fail)
    assert (wl(*command.split()).status, Path("out").read_text()) == (2, "mine")


@pytest.mark.parametrize(
    "command", ["build list.txt --db words.db", "export --db words.db -o list.txt"]
)
def test_a_read_only_file_stays(wl, words, command):
    target = Path(command.split()[-1])
    before = target.read_bytes(), target.stat().st_ino
    target.chmod(0o444)
    done = wl(*command.split())
    assert done.status == 2
    assert "read-only" in done.err
    assert (target.read_bytes(), target.stat().st_ino) == before
    target.chmod(0o644)


@pytest.mark.parametrize("exclude", ["no/ex.txt", "no", "no/../no/ex.txt"])
def test_output_never_replaces_an_input(wl, words, exclude):
    Path("no").mkdir()
    Path("no/ex.txt").write_text("cat")
    done = wl("puzzle", "--db", words, "--exclude", exclude, "-o", "no/ex.txt")
    assert done.status == 2
    assert "also an input" in done.err
    assert Path("no/ex.txt").read_text() == "cat"


@pytest.mark.posix
@pytest.mark.parametrize(
    "tail", ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"]
)
def test_output_to_an_open_log_adds_to_it(words, tail):
    Path("log").write_text("earlier\n")
    assert run("sh", "-c", f'"$0" export --format csv --db words.db -o {tail}', WL).returncode == 0
    assert Path("log").read_text().startswith("earlier\nsource,target,move\n")


@pytest.mark.posix
def test_output_into_a_closed_pipe(sgb):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([WL, "export", "-o", "/dev/stdout"], **pipes) as process:
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


def test_memory_is_not_a_file_name(words):
    with pytest.raises(OptionError, match="must be a file"):
        build_database("list.txt", ":memory:")
    assert sorted(os.listdir()) == ["list.txt", "words.db"]


ADDED = """
CREATE TABLE "my ""notes" (id INTEGER PRIMARY KEY AUTOINCREMENT, note, loud AS (upper(note)));
INSERT INTO "my ""notes" (note) VALUES ('one'), ('two'), ('gone');
DELETE FROM "my ""notes" WHERE id = 3;
CREATE TABLE plain (a); INSERT INTO plain (rowid, a) VALUES (7, x'00ff');
CREATE TABLE keyed (a PRIMARY KEY) WITHOUT ROWID; INSERT INTO keyed VALUES (1);
CREATE TRIGGER twice AFTER INSERT ON keyed BEGIN INSERT INTO plain VALUES (new.a); END;
CREATE INDEX by_a ON plain (a); CREATE INDEX by_zipf ON words (zipf);
CREATE VIEW short AS SELECT word FROM words WHERE length < 4;
CREATE VIRTUAL TABLE texts USING fts5 (body); INSERT INTO texts VALUES ('a ladder of words');
"""


def test_a_rebuild_carries_over_what_a_user_added(wl, words):
    edit(words, ADDED)
    Path("list.txt").write_text("cat")
    done = wl("build", "list.txt", "--db", words)
    assert 'texts, my "notes, plain, keyed, short, by_a, by_zipf, twice' in done.out
    assert "ids change" in done.out
    assert "words.old.db" in done.err
    assert wl("build", "list.txt", "--db", words).err == ""  # it is now as we wrote it
    select(words, """INSERT INTO "my ""notes" (note) VALUES ('four')""")
    assert select(words, 'SELECT id, loud FROM "my ""notes"') == [
        (1, "ONE"),
        (2, "TWO"),
        (4, "FOUR"),
    ]
    assert select(words, "SELECT rowid, a FROM plain") == [(7, b"\0\xff")]
    assert select(words, "SELECT * FROM short, keyed, texts('ladder')") == [
        ("cat", 1, "a ladder of words")
    ]
    assert select(words, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("ALTER TABLE words ADD COLUMN note", "changed after it was built"),
        ("INSERT INTO clues VALUES (1, 'mine')", "changed after it was built"),
        (
            "DROP VIEW degrees; CREATE TABLE degrees (a); INSERT INTO degrees VALUES (1)",
            "its own degrees",
        ),
        (
            "PRAGMA writable_schema = ON; INSERT INTO sqlite_master VALUES "
            "('table', 'v', 'v', 0, 'CREATE VIRTUAL TABLE v USING absent (a)')",
            "v could not be copied",
        ),
    ],
)
def test_what_cannot_be_carried_stays_in_the_old_file(wl, words, monkeypatch, script, cause):
    monkeypatch.setitem(schema.ADDED_IN, "degrees", 99)
    edit(
        words,
        f"DROP VIEW degrees; CREATE TABLE mine (a); {script.removeprefix('DROP VIEW degrees;')}",
    )
    Path("words.old.db").write_text("an earlier one")
    before = Path(words).read_bytes()
    done = wl("build", "list.txt", "--db", words)
    assert done.status == 0
    assert cause in done.err
    assert "words.old-2.db" in done.err
    assert (Path("words.old-2.db").read_bytes(), select(words, "SELECT * FROM mine")) == (
        before,
        [],
    )
    assert Path("words.old.db").read_text() == "an earlier one"


def test_a_database_that_is_being_written_is_left_alone(words):
    with closing(sqlite3.connect(words)) as other:
        other.executescript("BEGIN; CREATE TABLE mine (a); INSERT INTO mine VALUES (1);")
        with pytest.raises(DatabaseError, match="writing to it"):
            build_database("list.txt", words)
        other.commit()
    assert (select(words, "SELECT * FROM mine"), len(os.listdir())) == ([(1,)], 2)


def test_a_database_that_is_open_elsewhere(wl, words):
    Path("list.txt").write_text("cat")
    with closing(sqlite3.connect(words)) as other:
        other.execute("SELECT count(*) FROM words").fetchall()
        done = wl("build", "list.txt", "--db", words)
    if sys.platform == "win32":
        assert "open in another program" in done.err
        assert len(stored_words(words)) == 5
    else:
        assert (done.status, stored_words(words)) == (0, {"cat"})
    assert sorted(os.listdir()) == ["list.txt", "words.db"]


def test_make_refreshes_only_the_bundled_database(words, default_db):
    def refresh(path):
        before = Path(path).stat().st_ino
        done = run(sys.executable, ROOT / "scripts/default_db.py", path, "--stale")
        return done.returncode, Path(path).stat().st_ino != before, "used as it is" in done.stderr

    assert refresh(words) == (0, False, True)
    assert refresh(build_database([], "short.db", max_length=5).path) == (0, False, True)
    Path("released.db").write_bytes(Path(default_db).read_bytes())
    assert refresh("released.db") == (0, True, False)
    for path in (words, "released.db"):
        select(path, "DELETE FROM meta WHERE key = 'bundled'")
    assert refresh(words) == (0, False, True)
