"""What a build writes."""

from pathlib import Path

import networkx as nx
import pytest
from helpers import MOVES, all_pairs_graph, is_move, select, stored_words, word_sets
from hypothesis import given
from hypothesis import strategies as st

from wordladder_db import InputError, WordGraph, build_database
from wordladder_db.ingest import edges, lexicon

TABLES = dict(zip(MOVES, ("edges", "add_drop_edges", "anagram_edges"), strict=True))


def stored_pairs(path, table):
    sql = f"SELECT a.word, b.word FROM {table}, words a, words b "
    return set(select(path, sql + "WHERE a.id = source_id AND b.id = target_id"))


def test_the_default_database(english):
    info = english.info()
    assert (info.words, info.edges) == (74_820, 69_719)
    assert info.pairs == {"change": 69_719, "add-drop": 43_243, "anagram": 8_499}
    assert select(info.path, "SELECT count(*) FROM edges") == [(2 * 69_719,)]
    assert english.ladder("beer", "wine").steps == 5
    assert english.ladder("sixth", "tenth").steps == 7
    assert str(english.ladder("jump", "play")) == "jump pump pomp poop plop ploy play"
    assert (english.ladder("ape", "man").steps, english.ladder("ape", "man").names) == (5, ())


def test_american_english_alone():
    report = build_database("american-english", "a.db")
    assert (report.words, report.edges) == (73_604, 65_241)
    with WordGraph("a.db") as graph:
        assert graph.ladder("sixth", "tenth") is None


def test_sgb_words_alone(sgb):
    assert (sgb.info().words, sgb.info().edges) == (5_757, 14_135)
    assert sgb.ladder("chaos", "order").steps == 12
    assert sgb.ladder("pound", "marks") is None


LETTERS = st.sampled_from(["a", "b", "я", "q\u0301", "q", "𠀀"])


@given(st.sets(st.lists(LETTERS, min_size=1, max_size=4).map(tuple), min_size=1, max_size=60))
def test_edges_equal_a_comparison_of_all_pairs(build, monkeypatch, words):
    monkeypatch.setattr(edges, "_BLOCK_ROWS", 7)
    report = build(["".join(word) for word in words], moves=MOVES)
    for move, table in TABLES.items():
        pairs = {("".join(a), "".join(b)) for a in words for b in words if is_move(a, b, [move])}
        assert stored_pairs(report.path, table) == pairs
        assert report.pairs[move] * 2 == len(pairs)


@given(word_sets)
def test_ids_and_components(build, words):
    rows = select(build(sorted(words)).path, "SELECT word, id, component FROM words")
    ids = {word: n for n, word in enumerate(sorted(words, key=lambda w: (len(w), w)), 1)}
    parts = nx.connected_components(all_pairs_graph(words))
    assert set(rows) == {(w, ids[w], min(map(ids.get, part))) for part in parts for w in part}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ian CRTs beer Bill bill", {"ian", "crts"}),
        ("IAN BEER", set()),
        ("Ian Beer", set()),
    ],
)
def test_names(build, text, names):
    found = select(build(text.split()).path, "SELECT word FROM words WHERE is_name")
    assert {word for (word,) in found} == names


def test_a_word_in_lower_case_in_any_source_is_no_name(tmp_path):
    for name, text in {"a": "Ian\nBill\nbeer", "b": "bill", "c": "IAN\nWINE"}.items():
        (tmp_path / name).write_text(text)
    build_database(["a", "b", "c"], "x.db")
    assert select("x.db", "SELECT word FROM words WHERE is_name") == [("ian",)]


def test_offensive_words_are_marked_by_the_lists_language(build):
    words, sql = ["shit", "shits", "shot", "hit"], "SELECT word FROM words WHERE is_offensive"
    assert select(build(words).path, sql) == [("shit",), ("shits",)]
    assert select(build(words, language="sq").path, sql) == []


def test_the_same_sources_give_the_same_file(build):
    one, other = (build("beer bear Ian", moves=MOVES, language="en").path for _ in range(2))
    with open(one, "rb") as a, open(other, "rb") as b:
        assert a.read() == b.read()


def test_the_schema_keeps_its_promises(sgb_db):
    def plan(sql):
        return " ".join(row[3] for row in select(sgb_db, f"EXPLAIN QUERY PLAN {sql}"))

    assert "COVERING INDEX" in plan("SELECT word_id FROM index_map WHERE word = 'chaos'")
    assert "USING PRIMARY KEY" in plan("SELECT target_id FROM edges WHERE source_id = 1")
    assert "SCAN" not in plan("SELECT neighbor FROM links WHERE word = 'chaos'")
    assert select(sgb_db, "PRAGMA journal_mode") == [("delete",)]
    assert select(sgb_db, "PRAGMA integrity_check") == [("ok",)]
    assert select(sgb_db, "PRAGMA foreign_key_check") == []


@pytest.mark.parametrize(("lower", "names"), [(1, 0), (2, 98)])
def test_a_source_under_2_percent_lower_case_marks_no_names(build, lower, names):
    words = [f"x{a}{b}" for a in "abcdefghij" for b in "abcdefghij"]
    assert build(words[:lower] + [word.title() for word in words[lower:]]).names == names


def test_the_limit_on_text_is_for_the_whole_build(monkeypatch):
    monkeypatch.setattr(lexicon, "MAX_BYTES", 12)
    Path("one.txt").write_text("cat\ncot\n")
    Path("two.txt").write_text("dog\ndot\n")
    assert build_database(["one.txt"], "one.db").words == 2
    with pytest.raises(InputError, match=r"two\.txt"):
        build_database(["one.txt", "two.txt"], "both.db")


def test_an_empty_list_excludes_nothing(build):
    Path("none.txt").write_text("# nothing yet\n")
    assert stored_words(build("cat cot", exclude=["none.txt"]).path) == {"cat", "cot"}
