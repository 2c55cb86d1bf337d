"""A database of each released format opens, whole."""

import sqlite3
from contextlib import closing

import pytest
from helpers import ROOT

from wordladder_db import WordGraph
from wordladder_db.db.schema import FORMAT_VERSION


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_released_format(version):
    with closing(sqlite3.connect("old.db")) as connection:
        connection.executescript((ROOT / f"tests/formats/{version}.sql").read_text())
    with WordGraph("old.db") as graph:
        assert str(graph.ladder("cat", "dog", min_zipf=3)) == "cat cot dot dog"
        assert graph.neighbors("cat", moves="add-drop,anagram") == ["act", "cart"]
        assert (graph.clue("cat"), graph.word("ian").is_name) == ("a pet", True)
        assert (graph.info().words, graph.stats().diameter) == (7, 3)
