"""One file gives every command the same lists, or is refused with the flag that settles it."""

import io
import json
from pathlib import Path

import openpyxl
import pytest
from helpers import saved, select, stored_words, workbook

from wordladder_db import InputError, update_database
from wordladder_db.reading.clue_text import without_markup

THREE = {
    "sentence": "rain, paint and snail",
    "ampersand": "rain, paint, & snail.",
    "title with numbers": "Spring 2 Week 4\nrain\npaint\nsnail",
    "title over capitals": "Week 4\nRAIN\nPAINT\nSNAIL",
    "notes and headings": "Unit 5\nFocus: ai\n\n1. rain\n2. paint\n\n*Extra words*\n\n1. snail",
    "pattern in the title": "Week 2: long a\nrain\npaint\nsnail",
    "description": "## Week 1\n\nSight words, and ai\n\n1. rain\n2. paint\n3. snail",
    "lettered": "a) rain\nb. paint\n☐ snail",
    "emphasis": "- _rain_\n- p**ai**nt\no\t**snail**",
    "parts of speech": "rain(v)\npaint (n.)\nsnail",
    "sets.json": json.dumps(
        [{"title": "A", "words": ["rain"]}, {"title": "B", "words": ["paint", "snail"]}]
    ),
    "blocked.json": '{"blocked": ["lump"], "words": ["rain", "paint", "snail"]}',
    "inner.js": "const THEME = ['dark'];\n() => { let WORDS = ['rain', 'paint', 'snail'] }",
    "page.html": '<!DOCTYPE html>x = ["no"]<script>let L = ["rain", "paint", "snail"];</script>',
    "series.csv": "Week 1,Week 2\nrain,snail\npaint,",
    "cells.xlsx": workbook([["Set", "Words"], ["Set 1", "rain, paint"], ["Set 2", "snail"]]),
    "notes.xlsx": workbook([["rain"], ["paint"], ["snail"]], [["Made by hand"]]),
}


@pytest.mark.parametrize("name", THREE)
def test_every_command_finds_the_same_words(english, build, name):
    wanted = ["rain", "paint", "snail"]
    assert stored_words(build(THREE[name], name).path) == set(wanted)
    assert english.read_words(name) == set(wanted)
    assert [word.lower() for word in english.read_spellings(name)] == wanted
    assert sorted(update_database(build("cat").path, add_file=name).added) == sorted(wanted)


@pytest.mark.parametrize("between", ["\t", ",", " - ", ": ", "  ", " = "])
def test_every_command_finds_the_same_clues(english, build, between):
    wanted = {"rain": "Wet and cold, in drops", "snail": "It has a shell"}
    report = build("\n".join(between.join(pair) for pair in wanted.items()))
    stored = select(report.path, "SELECT word, clue FROM clues JOIN words ON id = word_id")
    assert (
        dict(stored)
        == english.read_clues("list.txt")
        == english.read_spellings("list.txt")
        == wanted
    )


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("cat,gato\ndog,perro", 1),
        ("cat gato\ndog perro", 1),
        ("cat\tnoun\tpet\ndog\tnoun\tpet", 2),
        ("cat small furry pet\ndog loud furry friend", 2),
    ],
)
def test_words_that_may_be_notes_are_asked_about(build, text, line):
    with pytest.raises(InputError, match=f"line {line}: .*column='all'.*column='1'"):
        build(text)
    assert stored_words(build(text, column=1).path) == {"cat", "dog"}
    assert stored_words(build(text, column="all").path) == set(text.replace(",", " ").split())


TERMS = {
    "term.md": "# Term\n## Week 1\n1. rain\n## Week 2: oa\n1. boat\n"
    "### Challenge\n1. coach\n## Week 20\nsun",
    "term.txt": "Week 1: rain\nWeek 2: boat, coach\nWeek 20: sun",
    "term.csv": "Week 1,Week 2,Week 20\nrain,boat,sun\n,coach,",
    "rows.csv": "week,word\n1,rain\n2,boat\n,coach\n20,sun",
    "term.json": '{"Week 1": ["rain"], "Week 2": ["boat", "coach"], "Week 20": ["sun"]}',
    "term.xlsx": workbook([["rain"]], [["boat"], ["coach"]], [["sun"]]),
}


@pytest.mark.parametrize("name", TERMS)
def test_a_file_holds_named_lists(english, build, wl, name):
    assert stored_words(build(TERMS[name], name, lists="week 2").path) == {"boat", "coach"}
    lists = english.read_spelling_lists(name)
    assert [list(words) for words in lists.values()] == [["rain"], ["boat", "coach"], ["sun"]]
    one = wl("spelling", name, "--list", "Week 2")
    assert "Read 2 words: boat, coach" in one.err
    assert "holds 3 lists" in wl("spelling", name).err
    page = wl("spelling", name, "--each-list", "--format", "html").out
    assert page.count('<section class="list') == 3
    assert all(title in page for title in lists)
    missing = wl("spelling", name, "--list", "Week 9")
    assert missing.status == 2
    assert "week 1" in missing.err.lower()


def test_arrays_with_different_names_are_for_the_user_to_choose(english, build, wl):
    script = "const ANSWERS = ['lamp'], GUESSES = [...ANSWERS, 'limp'];\nconst BANNED = ['lump'];"
    with pytest.raises(InputError, match=r"ANSWERS, GUESSES, BANNED.*`lists`"):
        build(script, "b.js")
    report = build(script, "b.js", lists=["ANSWERS", "GUESSES"])
    assert stored_words(report.path) == {"lamp", "limp"}
    assert report.sources[0].unread == {"BANNED": "lump"}
    assert wl("puzzle", "--exclude", "b.js", "--list", "BANNED").status == 0
    assert wl("puzzle", "--list", "BANNED").status == 2
    assert update_database(report.path, add_file="b.js", lists="BANNED").added == ["lump"]
    with pytest.raises(InputError, match="No list is named 'x'"):
        update_database(report.path, add_file=saved("c.txt", "lamp"), lists="x")


def test_a_years_spellings_are_refused_by_name_and_a_dictionary_at_once(english):
    year = "\n".join(
        f"Week {n}\n" + "\n".join(f"{a}{c}" for c in "abcdef")
        for n, a in enumerate("abcdefghijklmnopqrst", 1)
    )
    with pytest.raises(InputError, match="20 lists: Week 1, Week 2"):
        english.read_spellings(io.StringIO(year))
    with pytest.raises(InputError, match="limit of 1 MiB"):
        english.read_spellings(io.StringIO("word\n" * 300_000))


def test_a_long_list_is_read_alike_all_the_way_down(build):
    words = [
        a + b + c
        for a in "bcdfghjklmnpqrstvwxz"
        for b in "aeiouybcdfghjklmnpqr"
        for c in "abcdefghijklmnopqrstuvwxyz"
    ]
    report = build(
        [*words, "", "1. first", "Week 2", *(f"{word}s" for word in words)], lists="Week 2"
    )
    assert stored_words(report.path) == {f"{word}s" for word in words}
    assert stored_words(build([*words, "- last", *words]).path) == {*words, "last"}


def test_a_price_is_no_count_and_a_remark_no_ending(build):
    assert build("word,price\nlamp,900\nlimp,150").words_with_zipf == 0
    assert stored_words(build("cat(pet)\nkm/h\nrun(s)").path) == {"cat", "run", "runs"}


def test_a_stated_csv_has_no_comments(build):
    text = 'note,word\n"two\nlines",lamp\n# 1 hit,song\n"' + "a\n" * 30 + '",lump\n'
    assert stored_words(build(text, format="csv", column="word").path) == {"lamp", "song", "lump"}


@pytest.mark.parametrize("text", ["Word,Count\r\n", "| Word | Clue |\n|---|---|\n"])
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


def test_a_games_script_gives_its_words_and_not_its_puzzles(build):
    script = """const LIST = "worm corm".split(" "); const KEYS = ["q", "w"];
    const PUZZLES = [{start: "cold", end: "warm"}];"""
    report = build(script, "game.js")
    assert stored_words(report.path) == {"worm", "corm"}
    assert report.sources[0].unread == {"KEYS": "q w", "PUZZLES": "cold warm"}
    with pytest.raises(InputError, match="line 2: an array holds code"):
        build("const A = ['dark'];\nconst WORDS = ['cat' 5];", "game.js")


def edited(rows, edit):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save("book.xlsx")
    return "book.xlsx"


def test_a_workbook_names_its_errors_and_fills_merged_cells(english, wl):
    rows = [["theme", "start", "end"], ["ours", "cat", "dog"], [None, "pup", "dog"]]
    merged = edited(rows, lambda sheet: sheet.merge_cells("A2:A3"))
    assert [puzzle.theme for puzzle in english.puzzles_from(merged)] == ["ours", "ours"]
    faulty = edited([["word"], ["cat"], ["#REF!"], ["=A2"], ["dog"]], lambda _: None)
    err = wl("build", faulty, "--db", "x.db").err
    assert "row 3 holds #REF!" in err
    assert "row 4 holds a formula with no saved value" in err
    assert stored_words("x.db") == {"cat", "dog"}


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_each_format_that_libreoffice_saves_is_read(wl, suffix):
    book = Path(__file__).with_name("workbooks") / f"libreoffice.{suffix}"
    err = wl("build", str(book), "--db", "x.db").err
    assert stored_words("x.db") == {"cat", "dog", "pig"}
    assert "row 4 holds #DIV/0!" in err
    assert "row 5 holds #N/A" in err


@pytest.mark.parametrize("where", ["Z1048576", "XFD1048576"])
def test_a_stray_cell_is_named(build, where):
    book = edited([["cat"]], lambda sheet: sheet.__setitem__(where, " "))
    with pytest.raises(InputError, match=f"stray cell at {where}"):
        build(Path(book).read_bytes(), "b.xlsx")


def test_a_stray_cell_in_ods_is_named(build):
    book = Path(__file__).with_name("workbooks") / "stray-cell.ods"
    with pytest.raises(InputError, match="stray cell below 1,048,574 empty rows"):
        build(book.read_bytes(), "b.ods")


def test_two_words_on_a_line_are_a_pair(english):
    checks = english.check_file(saved("p.txt", "cat mouse\ncot horse\n"))
    assert [(check.start, check.end) for _, check in checks] == [("cat", "mouse"), ("cot", "horse")]


def test_a_wrapped_ladder_is_one_ladder(english):
    ((_, check),) = english.check_file(saved("a.md", "Mine\n\n['cat', 'cot',\n'dig', 'dog']\n"))
    assert (check.words, check.valid) == (("cat", "cot", "dig", "dog"), False)


def test_dates_with_a_short_weekday_or_an_unclear_year(english):
    (puzzle,) = english.puzzles_from(saved("a.csv", "date,start,end\nTues 13 Jan 2099,cat,dog"))
    assert str(puzzle.date) == "2099-01-13"
    with pytest.raises(InputError, match="year first or last"):
        english.puzzles_from(saved("a.csv", "date,start,end\n27-01-13,cat,dog"))


def test_prose_beside_the_chosen_list_does_not_matter(english):
    text = "## Grade 1\n1. rain\n## Tips\n- Group the words by theme\n- Say the words aloud"
    assert english.read_spellings(io.StringIO(text), lists="Grade 1") == {"rain": ""}
    assert list(english.read_spellings(io.StringIO("1. rain x\n2. sun y"), column=1)) == [
        "rain",
        "sun",
    ]
