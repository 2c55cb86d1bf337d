"""`wl publish`, without a browser."""

import datetime
import gzip
import os
import re
from pathlib import Path
from queue import Queue

import pytest
from helpers import published_data

from wordladder_db import WordGraph
from wordladder_db.web import create_app

PAGE = Path("site/index.html")


def test_a_year_is_one_small_file_that_hides_its_solutions(english, wl):
    assert "365 puzzles" in wl("publish", "site").out
    text = PAGE.read_text(encoding="utf-8")
    assert os.listdir("site") == ["index.html"]
    assert len(gzip.compress(text.encode())) < 150_000
    assert not re.search(r"""(src|href)=["']?(https?:)?//|url\(|@import""", text)
    for puzzle in english.calendar(days=20):
        assert not re.search(r"\W+".join(puzzle.solution[1:3]), text)


def test_it_replaces_only_its_own_page_and_keeps_the_archive(build, wl):
    command = ["publish", "site", "--db", build("cold cord card ward warm").path]
    earlier = datetime.date.today() - datetime.timedelta(10)
    Path("site").mkdir()
    Path("site/CNAME").write_text("mine")
    assert wl(*command, "--from-date", earlier).status == 0
    assert f"375 puzzles, {earlier} to" in wl(*command).out
    for text in (PAGE.read_text("utf-8").replace("Archive", "Old"), "my home page"):
        PAGE.write_text(text, "utf-8")
        assert (wl(*command).status, PAGE.read_text("utf-8")) == (2, text)
    assert (sorted(os.listdir("site")), Path("site/CNAME").read_text()) == (
        ["CNAME", "index.html"],
        "mine",
    )


@pytest.mark.parametrize("command", ["publish site", "serve --port 0"])
@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("2027-01-01,cat,dog,5", "line 2, cat to dog: par is 3, not 5"),
        ("2027-01-01,cat,dgo,", "dgo is not in the word list"),
        ("2027-01-01,cat,dog,\n2027-01-01,cat,cot,", "line 3, cat to cot: 2027-01-01 comes twice"),
        ("2027-01-01,good,look,2", "only an offensive word keeps par"),
        ("2027-01-01,cat,dog,\n,cat,cot,", "it has no date"),
        ("01/02/2027,cat,dog,", "the day or the month first"),
        (",cat,dog,", "give --from-date"),
    ],
)
def test_a_calendar_is_audited_first(english, wl, command, rows, fault):
    Path("days.csv").write_text(f"date,start,end,par\n{rows}\n")
    done = wl(*command.split(), "--puzzles", "days.csv")
    assert done.status == 2
    assert fault in done.err
    assert os.listdir() == (["days.csv"])


@pytest.mark.parametrize("name", ["year.json", "year.csv", "year.txt"])
def test_what_puzzle_writes_is_a_calendar(english, wl, name):
    wl("puzzle", "-n", 3, "--seed", 1, "--from-date", "2027-01-01", "-o", name)
    expected = english.puzzles(3, seed=1, from_date="2027-01-01")
    assert [(p.date, p.solution) for p in english.calendar(name)] == [
        (p.date, p.solution) for p in expected
    ]


def test_serve_opens_the_browser(english, wl, monkeypatch):
    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("waitress.serve", lambda *_, **__: None)
    done = wl("serve", "--open", "--port", 0)
    assert opened.get(timeout=30) == done.out.split()[2]


def test_publishing_again_keeps_the_title_and_never_drops_an_own_calendar(english, wl):
    Path("days.csv").write_text("date,start,end\n2027-01-01,cat,dog\n")
    wl("publish", "site", "--puzzles", "days.csv", "--title", "A & B")
    before = PAGE.read_bytes()
    assert (
        wl("publish", "site").status,
        wl("publish", "site", "--puzzles", "days.csv").status,
    ) == (2, 0)
    assert (PAGE.read_bytes(), wl("publish", "other.html").status) == (before, 2)


@pytest.mark.parametrize(
    ("solution", "is_kept"),
    [("hook book boob boom", False), ("hook hoot boot boom", False), ("hook book boom", True)],
)
def test_an_editors_solution_is_kept_or_a_note_says_why_not(english, solution, is_kept):
    Path("days.csv").write_text(f"date,start,end,solution\n2027-01-01,hook,boom,{solution}\n")
    notes = []
    (puzzle,) = english.calendar("days.csv", report=notes.append)
    assert (puzzle.solution == tuple(solution.split())) == is_kept
    assert bool(notes) != is_kept


def test_an_editors_offensive_solution_is_not_published_even_at_par(build):
    Path("days.csv").write_text("date,solution\n2027-01-01,good gook look\n")
    with WordGraph(build("good gook lood look").path) as graph:
        assert graph.calendar("days.csv")[0].solution == ("good", "lood", "look")


@pytest.mark.parametrize(("pair", "is_shortest"), [("cat,dog", True), ("good,look", False)])
def test_a_game_knows_whether_its_par_is_the_shortest(english, wl, pair, is_shortest):
    Path("days.csv").write_text(f"date,start,end\n2027-01-01,{pair}\n")
    wl("publish", "site", "--puzzles", "days.csv")
    assert published_data("site")["puzzles"][0]["parIsShortest"] is is_shortest
    address = "/play/turn?start={}&end={}".format(*pair.split(","))
    assert create_app(english.path).test_client().get(address).json["parIsShortest"] is is_shortest
