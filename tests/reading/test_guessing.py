"""The guess at a file's shape, by itself; and what a stated shape overrules."""

import pytest
from helpers import select, stored_words

from wordladder_db import InputError
from wordladder_db.reading.clue_text import without_markup
from wordladder_db.reading.entries import Reading
from wordladder_db.reading.guessing import guess_shape


@pytest.mark.parametrize(
    ("text", "kind", "splitter", "skipped", "columns"),
    [
        ("beer\nbear", "lines", "whole", 0, None),
        ("My list\n\nbeer\nbear", "lines", "whole", 1, None),
        ("beer bear bead\nbend", "words", "spaces", 0, None),
        ("beer,bear\nbead,bend", "words", ",", 0, None),
        ("900 beer\n7 bear", "table", "text", 0, (1, 0, None)),
        ("id;word;clue\n1;beer;a drink\n2;bear;an animal", "table", ";", 1, (1, None, 2)),
        ("beer - a drink\nbear - an animal", "table", " - ", 0, (0, None, 1)),
    ],
)
def test_the_guess(text, kind, splitter, skipped, columns):
    shape = guess_shape(text.splitlines(), Reading(), "list")
    layout = shape.layout and (shape.layout.word, shape.layout.count, shape.layout.clue)
    assert (shape.kind, shape.splitter, shape.titles + shape.above, layout) == (
        kind,
        splitter,
        skipped,
        columns,
    )


def test_a_stated_csv_is_read_by_rfc_4180(build):
    text = 'note,word\n"two\nlines",lamp\n#1 hit,song\n"' + "a\n" * 30 + '",lump\n'
    assert stored_words(build(text, format="csv", column="word").path) == {"lamp", "song", "lump"}
    with pytest.raises(InputError, match="not sound CSV"):
        build('word,note\nlamp,"never closed\nlump,x\n', format="csv")


@pytest.mark.parametrize("text", ["word\n", "Word,Count\r\n", "| Word | Clue |\n|---|---|\n"])
def test_a_header_alone_gives_no_words(build, text):
    with pytest.raises(InputError, match="gives no words"):
        build(text)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ('gives <b class="x">light</b>&nbsp;indoors<br>[sound:a.mp3]', "gives light indoors"),
        ("a **big** `one`, {{c1::here::hint}}", "a big one, here"),
        ("a < b > c, R&D, 2 * 3 * 4, a ___ or ___", "a < b > c, R&D, 2 * 3 * 4, a ___ or ___"),
    ],
)
def test_markup_leaves_a_clue_and_text_stays(build, text, plain):
    assert without_markup(text) == plain
    assert select(build(f"word\tclue\nlamp\t{text}\n").path, "SELECT clue FROM clues") == [(plain,)]


def test_a_games_script_gives_its_words_and_not_its_puzzles_keys(build):
    script = """const WORDS = ["cold", "cord"]; const MORE = "worm corm".split(" ");
    const PUZZLES = [{start: "cold", end: "warm"}];"""
    report = build(script, "game.js")
    assert stored_words(report.path) == {"cold", "cord", "worm", "corm"}
    assert report.sources[0].unread == {"start": "cold", "end": "warm"}
