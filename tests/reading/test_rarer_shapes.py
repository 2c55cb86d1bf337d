"""Shapes of file that few people save, each of which takes a branch of its own in the readers."""

import io
import json

import pytest
from helpers import saved, select, stored_words, workbook

from wordladder_db import InputError

WORDS = {
    "a heading over capitals": "Word\nCAT\nMOUSE\nDOG\n",
    "a title over capitals": "Animals we know:\nCAT\nMOUSE\nDOG\n",
    "numbers on one line": "1. cat 2. mouse 3. dog",
    "numbers on each line": "1. cat\n2. mouse\n3. dog\n",
    "trailing commas": "cat,\nmouse,\ndog,\n",
    "sounds beside": "cat\t/kat/\nmouse\t/maʊs/\ndog\t/dɒg/\n",
    "a title over a printed list": "This week:\n1. cat; mouse.\n2. dog.\n",
    "two tables, and a short row": "Word,Clue\ncat,A pet\nmouse\n\nWord,Clue\ndog,It barks\n",
    "an unknown heading beside a known one": "Score,Thing\nhigh,cat\nlow,mouse\nnone,dog\n",
    "capitals with notes": "CAT purring pet\nMOUSE small rodent\nDOG barking friend\n",
    "an unknown header over counts": "animal,seen\ncat,500\nmouse,20\ndog,4000\n",
    "two headings for words": "Name,Headword,Legs\nTom,cat,4\nJerry,mouse,4\nSpike,dog,4\n",
    "a cell of two lines": 'word,note\ncat,"a pet\nthat purrs"\nmouse,small\ndog,loud\n',
    "a stray quote": 'word,note\ncat,"a pet\nmouse,small\ndog,loud\n',
    "wide gaps": f"cat{' ' * 99}5\nmouse{' ' * 99}7\ndog{' ' * 99}9\n",
    "objects of one key": '[{"cat": 500}, {"mouse": 20}, {"dog": 4000}]',
    "objects by word": '{"cat": {"legs": 4}, "mouse": {"legs": 4}, "dog": {"legs": 4}}',
    "records in a list": '{"v": 1, "words": [{"word": "cat"}, {"word": "mouse"}, {"word": "dog"}]}',
    "a split string": "const words = 'cat mouse dog'.split(' ');\nconst n = [1, 2];",
    "an index in code": "const words = ['cat', 'mouse', 'dog'];\nconst one = table['key'];",
    "names in code": "const words = {cat: 5, mouse: seven, dog: 9};",
    "anki": "#separator:tab\n# From my deck\n#html:false\ncat\tA pet\nmouse\tSmall\ndog\tLoud\n",
}


@pytest.mark.parametrize("name", WORDS)
def test_word_lists(build, name):
    assert sorted(stored_words(build(WORDS[name]).path)) == ["cat", "dog", "mouse"]


def test_a_few_phrases_do_not_become_words(build):
    report = build("ice cream\ncat\nhot dog\nmouse\nfire engine\nsea lion\ndog\n")
    assert sorted(stored_words(report.path)) == ["cat", "dog", "mouse"]
    assert report.sources[0].dropped["phrase"].count == 4


@pytest.mark.parametrize(
    "text",
    [
        "word,clue\ncat,Small, furry and proud\ndog,Loud\n",
        "#separator:tab\ncat\tSmall, furry and proud\ndog\tLoud\n",
        '{"cat": {"clue": "Small, furry and proud"}, "dog": {"clue": "Loud"}}',
    ],
)
def test_a_clue_keeps_its_commas(build, text):
    clues = select(build(text).path, "SELECT clue FROM clues ORDER BY word_id")
    assert clues == [("Small, furry and proud",), ("Loud",)]


@pytest.mark.parametrize(
    "text",
    [
        "- **cat**\n  - It purrs at you\n  - Example: Feed it.\n- **dog**\n  - Loud, friendly\n",
        "1. cat\n   It purrs at you\n2. dog\n   Loud, friendly\n   and fond of bones\n",
        "cat (n.)\n\tIt purrs at you\n\ndog (n.)\n\tLoud, friendly\n",
        "* cat\n  * POS: noun\n  * Meaning: It purrs at you\n* dog\n  * Meaning: Loud, friendly\n",
        "- cat - It purrs at you\n  - Example: Feed it.\n- dog - Loud, friendly\n",
    ],
)
def test_what_is_indented_under_a_word_is_its_clue(build, text):
    path = build(text).path
    assert sorted(stored_words(path)) == ["cat", "dog"]
    clues = select(path, "SELECT clue FROM clues ORDER BY word_id")
    assert clues == [("It purrs at you",), ("Loud, friendly",)]


@pytest.mark.parametrize(
    "text",
    [
        "- cat\n  - mouse\n  - dog\n",
        "- cat\n  - mouse, dog\n",
        "- cat\n  - mouse - a small rodent\n  - dog - a loud friend\n",
        "- cat\n  - a pet that purrs\n  - mouse\n- dog\n",
    ],
)
def test_indented_words_are_still_entries(build, text):
    assert sorted(stored_words(build(text).path)) == ["cat", "dog", "mouse"]


def test_a_phrase_with_words_indented_under_it_names_their_list(build):
    text = "- Long a\n  - rain\n  - paint\n- Long e\n  - tree\n  - sleep\n"
    assert sorted(stored_words(build(text, lists=["long e"]).path)) == ["sleep", "tree"]


def test_counts_aligned_to_the_right_are_no_outline(build):
    path = build("  9000 dog\n   700 cat and mouse\n    30 cat\n").path
    assert select(path, "SELECT word FROM words ORDER BY zipf") == [("cat",), ("dog",)]
    assert select(path, "SELECT * FROM clues") == []


def test_a_column_of_years_is_not_the_counts(build):
    path = build("cat\t1999\t9000\ndog\t2001\t30\ncot\t2000\t500\n").path
    assert select(path, "SELECT word FROM words ORDER BY zipf") == [("dog",), ("cot",), ("cat",)]


def test_a_stated_csv_may_have_spaces_before_its_quotes(build):
    report = build('word, clue\ncat, "Small, proud"\ndog, Loud\n', format="csv")
    assert select(report.path, "SELECT min(clue), max(clue) FROM clues") == [
        ("Loud", "Small, proud")
    ]


def test_a_column_of_anki_notes_is_chosen_by_name(build):
    text = "#separator:tab\n#columns:Front\tBack\nKatze\tcat\nHund\tdog\n"
    assert sorted(stored_words(build(text, column="Back").path)) == ["cat", "dog"]


def test_the_rest_of_a_records_list_is_reported(build):
    records = [{"word": word, "clue": ["First sense", "Second sense"]} for word in ("cat", "dog")]
    assert build(json.dumps(records)).sources[0].unread == {"clue": "Second sense"}


def test_an_escaped_apostrophe_is_an_apostrophe(build):
    (source,) = build(r"const words = ['cat', 'it\'s'];").sources
    assert source.dropped["apostrophe"].examples == ["it's"]


@pytest.mark.parametrize(
    ("content", "dates"),
    [
        ("2099-01-13 cat dog\n2099-01-14 head tail\n", ["2099-01-13", "2099-01-14"]),
        ('{"2099-01-13": {"easy": {"start": "cat", "end": "dog"}}}', ["2099-01-13"]),
        ('[{"date": "2099-01-13", "puzzle": {"start": "cat", "end": "dog"}}]', ["2099-01-13"]),
        ("date,start,end\n2099-01-13T23:30:00-08:00,cat,dog\n", ["2099-01-13"]),
    ],
)
def test_a_puzzle_keeps_its_date(english, content, dates):
    notes = []
    puzzles = english.puzzles_from(saved("days.txt", content), report=notes.append)
    assert [str(puzzle.date) for puzzle in puzzles] == dates
    assert notes == []


@pytest.mark.parametrize(
    "content",
    [
        '["cat dog 9", "head tail 9"]',
        "cat to dog in 9 steps\nhead to tail in 9 steps\n",
        '[{"start": "cat", "end": "dog", "best": null, "par": 9}, ["head", "tail", 9]]',
        "| start | end | par |\n|---|---|---|\n| cat | dog | 9 |\n| head | tail | 9 |\n",
    ],
)
def test_a_wrong_par_is_found(english, content):
    checks = [check for _, check in english.check_file(saved("pars.txt", content))]
    assert [check.problems[0].message for check in checks] == ["par is 3, not 9", "par is 5, not 9"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("cat dog (for Monday)\nhead tail\n", "for Monday"),
        ("cat cot dot dog (7 steps)\n", "a number of steps (7)"),
        ('{"name": "Mine", "puzzles": [{"start": "cat", "end": "dog"}]}', "name (Mine)"),
        ('[{"end": "pig", "puzzle": {"start": "cat", "end": "dog"}}]', "another end (pig)"),
    ],
)
def test_what_is_beside_a_puzzle_is_reported(english, content, said):
    notes = []
    english.puzzles_from(saved("mine.txt", content), report=notes.append)
    assert notes[0].startswith("mine.txt: Not read:")
    assert said in notes[0]


@pytest.mark.parametrize(
    "content",
    [
        'cat\ncot,"A ""camp"" bed"\ndot,Tiny mark\n',
        '{"start": "cat", "rungs": [{"word": "cot", "clue": "A \\"camp\\" bed"}, {"word": "dot"}]}',
        '| Word | Clue |\n|---|---|\n| cat | |\n| cot | A "camp" bed |\n| dot | Tiny mark |\n',
    ],
)
def test_a_lesson_keeps_its_clue(english, content):
    (lesson,) = english.lessons_from(io.StringIO(content))
    assert lesson.words == ("cat", "cot", "dot")
    assert lesson.rungs[0].clue == 'A "camp" bed'


def test_a_batch_of_json_goes_by_the_named_keys(english):
    file = saved("a.json", '[{"one": "cat", "other": "dog"}]')
    (ladder,) = english.solve_file(file, keys={"start": "one", "end": "other"})
    assert (ladder.start, ladder.end) == ("cat", "dog")
    with pytest.raises(InputError, match=r"a\.json has no key 'best'"):
        list(english.check_file(file, keys={"start": "one", "end": "other", "par": "best"}))


def test_a_fault_in_a_workbook_names_its_sheet(english):
    book = saved("b.xlsx", workbook([["cat", "dog"]], [["head", "tail"], ["pig"], ["hen", "fox"]]))
    faults = [check.problems[0].message for _, check in english.check_file(book) if not check.valid]
    assert len(faults) == 1
    with pytest.raises(InputError, match="sheet Week 2, row 2"):
        english.calendar(book, from_date="2099-01-01")


def test_ladders_that_are_not_utf8_are_refused_with_their_line(english):
    with pytest.raises(InputError, match=r"l\.txt, line 2, is not utf-8"):
        english.lessons_from(saved("l.txt", "cat\ncot Café bed\n".encode("cp1252")))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("café\nnaïve\n".encode("cp1252"), {"café": "", "naïve": ""}),
        (b'[{"word": "hop", "sentence": "I hop on one leg."}]', {"hop": "I hop on one leg."}),
        (
            b"hop - Hop along!\nice cream, hot dog",
            {"hop": "Hop along!", "ice cream": "", "hot dog": ""},
        ),
        (b"Week 4: hop, skip: jump", {"hop": "", "skip": "", "jump": ""}),
        (b"hop\nLearn these by Friday\nskip", {"hop": "", "skip": ""}),
    ],
)
def test_spelling_lists(english, content, words):
    assert english.read_spellings(saved("week.txt", content), encoding="cp1252") == words


def test_a_table_of_themes_needs_only_two_columns(build):
    themes = saved("themes.csv", "theme,word\npets,cat\npets,dog\n")
    path = build(["cat", "dog"], themes=themes).path
    assert select(path, "SELECT theme, word FROM theme_words") == [("pets", "cat"), ("pets", "dog")]


def test_a_dictionarys_affixes_are_in_its_own_encoding(build):
    saved("fr.aff", "SET ISO8859-1\nSFX P Y 1\nSFX P er é er\n".encode("latin-1"))
    report = build("1\n# verbs\naimer/P\n", "fr.dic", expand=True)
    assert sorted(stored_words(report.path)) == ["aimer", "aimé"]
    saved("fr.aff", "SET KLINGON\n")
    with pytest.raises(InputError, match=r"fr\.aff names an unknown encoding, KLINGON"):
        build("1\naimer/P\n", "fr.dic")


def test_a_table_of_rungs_gives_its_themes_and_reports_its_title(english):
    notes, rows = [], "Spring term\nTheme,Word\npets,cat\n,cot\nfarm,pig\n,big\n"
    lessons = english.lessons_from(io.StringIO(rows), report=notes.append)
    assert [(one.theme, one.words) for one in lessons] == [
        ("pets", ("cat", "cot")),
        ("farm", ("pig", "big")),
    ]
    assert notes == ["Your text: Not read: the title (Spring term)."]


def test_an_answer_key_joins_its_puzzles(english):
    key = "Solutions\n1. cat cot cog dog\n2. pig wig wag way say sty\n"
    puzzles = english.puzzles_from(saved("key.txt", f"1. cat to dog\n2. pig to sty\n\n{key}"))
    assert [" ".join(one.solution) for one in puzzles] == [
        "cat cot cog dog",
        "pig wig wag way say sty",
    ]


def test_a_rung_that_is_no_word_is_never_passed_over(english):
    file = saved("a.json", '[{"start": "cat", "end": "cot", "solution": ["cat", 7, "cot"]}]')
    ((_, check),) = english.check_file(file)
    assert [problem.message for problem in check.problems] == [
        "its solution is not a list of words"
    ]


def test_an_old_office_file_that_is_no_workbook_is_named(build):
    with pytest.raises(InputError, match=r"old\.xls is a document, or a workbook that is damaged"):
        build(b"\xd0\xcf\x11\xe0" + bytes(600), "old.xls")
