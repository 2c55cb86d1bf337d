"""Databases that are sound but unusual, or that their users have changed."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT, select

from wordladder_db import DatabaseError, WordGraph


@pytest.mark.parametrize("letter", ["\U00031350", "\U0003f000"])
def test_letters_that_are_newer_than_this_python(build, letter):
    path = build("aa ab bb").path
    select(path, "UPDATE words SET word = replace(word, 'b', ?)", letter)
    with WordGraph(path) as graph:
        assert graph.ladder("aa", letter * 2).words == ("aa", f"a{letter}", letter * 2)


@pytest.mark.parametrize(
    "command", ["stats", "stats --list aloof", "export", "export --length 3", "puzzle"]
)
def test_a_database_with_no_words(build, wl, command):
    path = build("cat cot").path
    select(path, "DELETE FROM words")
    done = wl(*command.split(), "--db", path)
    assert done.status == 2
    assert "it has no words" in done.err


def test_an_unlisted_end_is_no_longer_than_a_word(english, wl):
    assert wl("check", "a" * 64, "--unlisted").out == "Valid: 0 steps, which is par.\n"
    assert wl("check", "a" * 65, "--unlisted").lines[0] == "Not valid."


def test_closing_from_another_thread(english):
    with (
        ThreadPoolExecutor(1) as pool,
        pytest.raises(DatabaseError, match="the thread that opened"),
    ):
        pool.submit(english.close).result()
    assert "cat" in english


def test_borrowed_data_is_credited(sgb, build, wl):
    assert sgb.info().frequencies_from[0].startswith("wordfreq 3")
    assert "SUBTLEX" in wl("info").out
    ((notices,),) = select(sgb.path, "SELECT value FROM meta WHERE key = 'notices'")
    assert json.loads(notices)["wordfreq"] == (ROOT / "data/licenses/wordfreq.txt").read_text(
        "utf-8"
    )
    own = wl("info", "--db", build("word,count,clue\ncat,5,a pet").path).out
    assert own.count("from the word lists") == 2
    assert "Credit" not in own
