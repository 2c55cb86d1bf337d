"""Nothing is lost, and a bad file gets a message."""

import os
import random
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from helpers import WL, WL_QUERY, run, select, stored_words

from wordladder_db import WordGraph, build_database


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.txt").write_text("cat cot dot dog")
    build_database("old.txt", "words.db")
    return tmp_path / "words.db"


def leftovers():
    return sorted(set(os.listdir()) - {"old.txt", "words.db"})


def foreign(path):
    path.unlink()
    select(path, "CREATE TABLE meta (key, value)")


def newer(path):
    select(path, "UPDATE meta SET value = 99 WHERE key = 'format_version'")


SPOILERS = {
    "no database": Path.unlink,
    "is empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "damaged": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "not a wordladder-db": foreign,
    "not a wordladder-db database": lambda path: path.write_text("my only notes\n" * 20),
    "newer": newer,
}


@pytest.mark.parametrize("cause", SPOILERS)
def test_a_bad_database_is_named_and_only_ours_is_replaced(wl, old, cause):
    SPOILERS[cause](old)
    before = old.read_bytes() if old.exists() else None
    done = wl("query", "cat", "dog", "--db", old)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
    assert (old.read_bytes() if old.exists() else None) == before
    done = wl("build", "old.txt", "--db", old)
    if cause.startswith(("not a", "newer")):
        assert (done.status, old.read_bytes()) == (2, before)
        assert "--force" in done.err
        done = wl("build", "old.txt", "--db", old, "--force")
    assert done.status == 0
    if cause in ("cut short", "damaged"):
        assert Path("words.old.db").read_bytes() == before
        assert "kept as" in done.err
    assert wl("query", "cat", "dog", "--db", old).out == "cat cot dot dog\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt", "--db", "words.db"], "no file at missing.txt"),
        (["old.txt", os.devnull, "--db", "words.db"], "gives no words"),
        (["old.txt", "--db", "old.txt", "--force"], "also an input"),
        (["old.txt", "--db", ".", "--force"], "not a file"),
        (["old.txt", "--db", "no/such.db"], "folder does not exist"),
        (["old.txt", "--db", "words.db", "--encoding", "base64"], "not an encoding"),
        (["old.txt", "--db", "words.db", "--moves", "swap"], "not a move"),
        (["old.txt", "--db", "words.db", "--clues", "old.txt"], "no clues"),
    ],
)
def test_a_failed_build_changes_nothing(wl, old, arguments, cause):
    (old.parent / "old.txt").write_text("cat\ncot\n")
    before = old.read_bytes()
    done = wl("build", *arguments)
    assert done.status == 2
    assert cause in done.err
    assert (old.read_bytes(), leftovers()) == (before, [])


@pytest.mark.posix
def test_a_full_disk_changes_nothing(old):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    before = old.read_bytes()
    done = run(WL, "build", "sgb-words", "--db", old, preexec_fn=cap)
    assert done.returncode == 2
    assert "free space" in done.stderr
    assert (old.read_bytes(), leftovers()) == (before, [])


def test_killed_builds_leave_a_whole_database_and_no_pile(old):
    chance, draft = random.Random(1), old.with_name(".words.db.building")
    for _ in range(3):
        draft.unlink(missing_ok=True)
        with subprocess.Popen(
            [WL, "build", "sgb-words", "--db", old], stdout=subprocess.DEVNULL
        ) as process:
            while not draft.exists() and process.poll() is None:
                time.sleep(0.002)
            time.sleep(chance.uniform(0, 0.3))
            process.kill()
        assert len(stored_words(old)) in (4, 5757)
        assert select(old, "PRAGMA integrity_check") == [("ok",)]
        assert set(leftovers()) <= {draft.name, ".words.db.lock"}
    draft.write_bytes(b"left by a killed build" * 10_000)
    build_database("old.txt", old)
    assert (len(stored_words(old)), leftovers()) == (4, [])


@pytest.mark.posix
def test_builds_at_once_and_queries_during_them(old):
    command = [WL, "build", "old.txt", "sgb-words", "--db", old]
    builds = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    while any(process.poll() is None for process in builds):
        with WordGraph(old) as graph:
            assert str(graph.ladder("cat", "dog")) == "cat cot dot dog"
    assert [process.wait() for process in builds] == [0, 0, 0]
    assert (len(stored_words(old)), leftovers()) == (5761, [])


def test_an_old_write_ahead_log_cannot_reach_the_new_file(old):
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; UPDATE words SET word = upper(word);")
        shutil.copy(f"{old}-wal", "kept")
    os.rename("kept", f"{old}-wal")
    build_database("old.txt", old)
    assert stored_words(old) == {"cat", "cot", "dot", "dog"}
    assert leftovers() == ["words.old.db"]
    assert stored_words("words.old.db") == {"CAT", "COT", "DOT", "DOG"}


@pytest.mark.posix
def test_a_rebuild_keeps_the_mode_and_a_link(old):
    assert old.stat().st_mode == Path("old.txt").stat().st_mode
    old.chmod(0o640)
    Path("link.db").symlink_to(old)
    build_database("sgb-words", "link.db")
    assert Path("link.db").is_symlink()
    assert (old.stat().st_mode & 0o777, len(stored_words(old))) == (0o640, 5757)


def test_a_dumped_and_reloaded_database_still_opens(old):
    with closing(sqlite3.connect(old)) as source, closing(sqlite3.connect("copy.db")) as copy:
        copy.executescript("\n".join(source.iterdump()))
    with WordGraph("copy.db") as graph:
        assert graph.ladder("cat", "dog").steps == 3


@pytest.mark.parametrize(
    "name",
    [
        "a b#c%41 ж.db",
        *(pytest.param(n, marks=pytest.mark.posix) for n in ("a?b", "é:memory:", "\udcff.db")),
    ],
)
def test_awkward_paths(old, name):
    assert run(WL, "build", "old.txt", "--db", name).returncode == 0
    assert run(WL_QUERY, "cat", "dog", "--db", name).stdout == "cat cot dot dog\n"
    assert leftovers() == [name]


def test_a_damaged_page_gives_the_right_answer_or_a_message(wl, sgb_db):
    whole, statuses = Path(sgb_db).read_bytes(), set()
    right = wl("query", "chaos", "order", "--db", sgb_db).out
    for start in range(4096, len(whole), 2 * 4096):
        Path("hurt.db").write_bytes(whole[:start] + bytes(4096) + whole[start + 4096 :])
        done = wl("query", "chaos", "order", "--db", "hurt.db")
        assert (done.status, done.out) in ((0, right), (2, ""))
        assert done.status == 0 or "damaged" in done.err
        statuses.add(done.status)
    assert statuses == {0, 2}


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE words SET word = '<b>' WHERE word = 'cot'",
        "UPDATE words SET word = 'c\u02bct' WHERE word = 'cot'",
        "UPDATE words SET zipf = 'high' WHERE word = 'cot'",
        "DELETE FROM words WHERE word = 'cot'",
        "DELETE FROM edges WHERE source_id > target_id",
    ],
)
def test_a_garbled_row_or_a_one_way_edge_is_never_an_answer(wl, build, edit):
    path = build("cat cot cut dot").path
    select(path, edit)
    for command in ("query", "draw"):
        done = wl(command, "cat", "dot", "--db", path)
        assert done.status == 2
        assert done.out == ""
        assert "damaged" in done.err


def test_a_ring_of_one_way_edges_is_not_searched_for_ever(wl, build):
    path = build("aa ab ac ad").path
    select(
        path, "DELETE FROM edges WHERE (source_id, target_id) NOT IN (VALUES (1,2), (2,3), (3,1))"
    )
    assert "damaged" in wl("query", "aa", "ad", "--db", path).err
    assert len(wl("distances", "aa", "--db", path).lines) == 3


@pytest.mark.posix
def test_closed_and_full_streams(old):
    assert run("sh", "-c", '"$0" --db "$1" <&- >&-', WL_QUERY, old).returncode == 0
    if os.path.exists("/dev/full"):
        done = run("sh", "-c", '"$0" cat dog --db "$1" >/dev/full', WL_QUERY, old)
        assert (done.returncode, done.stderr) == (2, "Error: output: No space left on device.\n")


def test_builds_of_one_path_take_turns(old):
    command = [WL, "build", "sgb-words", "--db", old]
    builds = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [process.wait() for process in builds] == [0, 0, 0]
    assert (len(stored_words(old)), leftovers()) == (5757, [])
