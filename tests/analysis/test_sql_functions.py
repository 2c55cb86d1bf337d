"""Ladders inside SQL: in `wl sql`, a plain connection, sqlite-utils and Datasette."""

import json
import sqlite3
import sys
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest
from helpers import MOVES, all_pairs_graph, diamonds, move_sets, run, select, word_sets
from hypothesis import given

from wordladder_db import DatabaseError, WordGraph, plugin, register_functions

ENDLESS = """SELECT ladder_count('cat', 'dog', '{"max_steps": 30}')"""


@given(word_sets, move_sets)
def test_each_function_equals_networkx(build, words, moves):
    oracle, start = all_pairs_graph(words, moves), min(words)
    steps = nx.single_source_shortest_path_length(oracle, start)
    sql = """SELECT word, par(:a, word, :o), ladder(:a, word, :o), ladder_count(:a, word, :o),
             distances(:a, :o) FROM words"""
    with closing(sqlite3.connect(build(sorted(words), moves=MOVES).path)) as connection:
        connection.row_factory = lambda _, row: list(row)[::-1]
        register_functions(connection)
        for reach, count, ladder, par, word in connection.execute(
            sql, {"a": start.upper(), "o": json.dumps({"moves": moves})}
        ):
            ladders = list(nx.all_shortest_paths(oracle, start, word)) if word in steps else []
            assert (par, count, json.loads(reach)) == (steps.get(word), len(ladders), steps)
            assert json.loads(ladder) in ladders if ladders else ladder is None


def test_no_answer_is_null_and_a_count_is_exact(english, build, wl):
    sql = "SELECT par('cat', 'dgo'), ladder(NULL, 'cat'), ladder_count('cat', 5), distances('dgo')"
    assert list(wl("sql", sql, "--json").objects[0].values()) == [None, None, 0, None]
    path = build(diamonds()).path
    assert wl(
        "sql", "SELECT ladder_count('aaaa', 'zzzz') AS n", "--json", "--db", path
    ).objects == [{"n": 4**25}]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("""par('cat', 'dog', '{"evryday": true}')""", "no option 'evryday'"),
        ("""ladder('cat', 'dog', '{"min_zipf": "high"}')""", "min-zipf must be a number"),
        ("distances('cat', 'everyday')", "Options are a JSON object"),
        ("'cat' REGEXP '('", "not a regular expression"),
        (":missing", "give it in -p"),
    ],
)
def test_a_bad_option_is_named(english, wl, call, said):
    done = wl("sql", f"SELECT {call}")
    assert done.status == 2
    assert said in done.err


def test_parameters_stdin_regexp_and_pragmas(english, wl):
    sql = "SELECT word FROM words WHERE word REGEXP :shape AND par(word, :end) = :n"
    done = wl("sql", "-p", "shape", "^c.t$", "-p", "end", "dog", "-p", "n", 2, "--csv", stdin=sql)
    assert done.lines == ["word", "cot"]
    assert wl("sql", "PRAGMA encoding", "--csv").lines == ["encoding", "UTF-8"]
    assert wl("sql", "PRAGMA encoding = 'UTF-16'").status == 2


@pytest.mark.parametrize(
    "sql",
    [
        ENDLESS,
        "SELECT count(*) FROM words a, words b, words c",
        f"SELECT '{'a' * 60}!' REGEXP '^(a|aa)+(?=\\1b)'",
    ],
)
def test_the_timeout_stops_sql_and_our_functions(english, wl, sql):
    done = wl("sql", sql, "--timeout", 0.2)
    assert done.status == 2
    assert "ran past --timeout" in done.err


def test_the_plugin_bounds_each_call_and_refuses_other_databases(english, monkeypatch, caplog):
    monkeypatch.setattr(plugin, "SECONDS", 0.2)
    with (
        closing(sqlite3.connect(english.path)) as ours,
        closing(sqlite3.connect(":memory:")) as other,
    ):
        for connection in (ours, other):
            plugin.prepare_connection(connection)
        with pytest.raises(sqlite3.OperationalError):
            ours.execute(ENDLESS)
        assert "takes too long" in caplog.text
        assert ours.execute("SELECT par('cat', 'dog')").fetchall() == [(3,)]
        with pytest.raises(sqlite3.OperationalError, match="raised exception"):
            other.execute("SELECT par('cat', 'dog')")
        assert "not a wordladder-db" in caplog.text
        with pytest.raises(DatabaseError, match="not a wordladder-db"):
            register_functions(other)
    assert select(english.path, "SELECT count(*) FROM sqlite_master WHERE sql LIKE '%par(%'") == [
        (0,)
    ]


def test_in_real_sqlite_utils(english):
    command = [sys.executable, "-m", "sqlite_utils", english.path]
    assert json.loads(run(*command, "SELECT par('beer', 'wine') AS n").stdout) == [{"n": 5}]
    assert "no option 'x'" in run(*command, """SELECT par('a', 'b', '{"x": 1}')""").stderr


def test_in_real_datasette(english):
    address = "/default_db.json?_shape=array&sql=SELECT+ladder('cat','dog')+AS+words"
    done = run(
        sys.executable,
        "-m",
        "datasette",
        "serve",
        english.path,
        "--setting",
        "sql_time_limit_ms",
        60000,
        "--get",
        address,
    )
    assert json.loads(done.stdout) == [{"words": '["cat","cot","dot","dog"]'}]


def test_a_count_past_sqlites_integers_is_a_real_number(build):
    letters = [chr(0x4E00 + n) for n in range(41)]
    tables = (str.maketrans("ab", one + other) for one, other in pairwise(letters))
    words = " ".join("aaaa baaa abaa bbaa bbba bbab bbbb".translate(table) for table in tables)
    ends = {"a": letters[0] * 4, "b": letters[-1] * 4}
    with (
        WordGraph(build(words.split()).path) as graph,
        graph.sql("SELECT ladder_count(:a, :b)", ends) as (_, rows),
    ):
        assert list(rows) == [(float(4**40),)]


def test_the_functions_work_on_an_attached_file_whatever_the_hosts_tables_are_called(english):
    Path("words.csv").write_text("start,goal\ncold,warm\n")
    sql = "SELECT par(start, goal) AS n FROM main.words"
    command = ["memory", "words.csv", "--attach", "w", english.path, sql]
    assert json.loads(run(sys.executable, "-m", "sqlite_utils", *command).stdout) == [{"n": 4}]


def test_in_datasette_across_databases(english):
    address = "/_memory.json?_shape=array&sql=SELECT+par('cat','dog')+AS+n"
    command = [english.path, "--crossdb", "--setting", "sql_time_limit_ms", 60000, "--get", address]
    assert json.loads(run(sys.executable, "-m", "datasette", *command).stdout) == [{"n": 3}]


def test_a_hosts_time_limit_is_not_called_damage(english, caplog):
    with closing(sqlite3.connect(english.path)) as connection:
        register_functions(connection)
        connection.set_progress_handler(lambda: 1, 200)
        with pytest.raises(sqlite3.OperationalError):
            connection.execute("SELECT par('beer', 'wine')").fetchall()
    assert "longer than this program allows" in caplog.text
