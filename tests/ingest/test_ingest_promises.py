"""Edges of docs/word-lists.md, and of the clues in docs/puzzles.md."""

from pathlib import Path

import pytest
from helpers import select, stored_words

from wordladder_db import InputError, build_database
from wordladder_db.ingest import lexicon


def clues(report):
    return dict(select(report.path, "SELECT word, clue FROM clues JOIN words ON id = word_id"))


def test_azeri_has_a_dotless_i(build):
    assert stored_words(build("QIZ", language="az").path) == {"qız"}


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


def test_a_clue_does_not_spell_its_answer_with_accents(build):
    Path("clues.tsv").write_text("cafe\ta small café nearby\n", encoding="utf-8")
    report = build("cafe cage", clues="clues.tsv", strip_accents=True)
    assert clues(report) == {"cafe": "a small ___ nearby"}


def test_a_clue_over_200_characters_is_cut(build):
    fits = "word " * 39 + "final"
    Path("clues.tsv").write_text(f"cat\t{fits}\ndog\t{fits}e\n")
    assert clues(build("cat dog", clues="clues.tsv")) == {"cat": fits, "dog": fits[:194] + "…"}
