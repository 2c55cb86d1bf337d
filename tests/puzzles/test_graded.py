"""Graded sets, and the calendar of doublets."""

import datetime
import json
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import mean

import networkx as nx
import pytest
from helpers import published_data, stored_graph

from wordladder_db import OptionError, TooFewPuzzlesError, WordGraph, build_database

LEVELS = ["easy", "medium", "hard"]


def pairs(puzzles):
    return {frozenset((puzzle.start, puzzle.end)) for puzzle in puzzles}


def test_a_graded_set_is_in_order_in_even_shares(english):
    puzzles = english.puzzles(32, seed=1, difficulty="hard,easy medium", length="3-5")
    assert [p.difficulty for p in puzzles] == ["hard"] * 11 + ["easy"] * 11 + ["medium"] * 10
    assert sorted(Counter(len(p.start) for p in puzzles).values()) == [10, 11, 11]
    assert len(pairs(puzzles)) == 32


def test_pars_can_be_spread_evenly(english):
    puzzles = english.puzzles(40, seed=1, steps="3-10", spread=True)
    assert [puzzle.par for puzzle in puzzles] == sorted([*range(3, 11)] * 5)
    assert len(pairs(puzzles)) == 40


def test_a_share_that_cannot_be_filled_is_said_so(build, wl):
    path = build(["cat", "cot", "dot", "dog", "bat"]).path
    with WordGraph(path) as graph, pytest.raises(TooFewPuzzlesError):
        graph.puzzles(2, seed=1, difficulty=["easy", "hard"])
    assert "uneven" in wl("puzzle", "-n", 9, "--steps", "1-5", "--spread", "--db", path).err


@pytest.mark.parametrize(
    "options",
    [{"spread": True}, {"length": "5-3"}, {"length": "70-80"}, {"difficulty": "easy,tough"}],
)
def test_bad_grades_are_refused(english, options):
    with pytest.raises(OptionError):
        english.puzzles(seed=1, **options)


@pytest.mark.parametrize("edition", ["english", "british"])
def test_the_calendar_of_doublets(request, edition):
    graph = request.getfixturevalue(edition)
    days = graph.calendar(from_date="2027-01-01", days=735 + 30)
    assert len(pairs(days)) == len({day.caption for day in days}) == 735
    assert max(Counter(len(day.start) for day in days).values()) <= 0.65 * len(days)
    oracles = {size: stored_graph(graph.path, size) for size in (3, 4, 5)}
    for at, day in enumerate(days):
        assert day.start.upper() in day.caption
        assert day.end.upper() in day.caption
        assert day.par == nx.shortest_path_length(oracles[len(day.start)], day.start, day.end)
        assert {graph.kind_of(word) for word in day.solution} == {"everyday"}
        later = {word for other in days[at + 1 : at + 31] for word in (other.start, other.end)}
        assert later.isdisjoint((day.start, day.end))
    hardness = [
        mean(10 * LEVELS.index(d.difficulty) + d.par for d in days if d.date.weekday() == weekday)
        for weekday in range(7)
    ]
    assert hardness == sorted(hardness)


def test_any_puzzle_with_those_ends_has_the_caption(english, wl):
    day = english.daily_puzzle(datetime.date(2027, 1, 1))
    ends = ("puzzle", "--start", day.start, "--end", day.end)
    assert json.loads(wl(*ends, "--json").out)[0]["caption"] == day.caption
    assert 'class="caption"' in wl(*ends, "--format", "html").out
    assert english.caption(day.start, day.end) == day.caption
    assert (
        json.loads(wl("puzzle", "--start", "cat", "--end", "cot", "--json").out)[0]["caption"]
        is None
    )
    assert all(puzzle.caption for puzzle in english.puzzles(20, seed=1, captioned=True))


def test_an_editors_own_caption(english, wl):
    Path("days.csv").write_text("date,start,end,caption\n2099-01-01,cat,cot,Tuck the CAT in\n")
    assert "Not read" not in wl("publish", "site", "--puzzles", "days.csv").err
    assert published_data("site")["puzzles"][0]["caption"] == "Tuck the CAT in"


def test_a_list_that_lacks_most_doublets_keeps_its_own_dailies(sgb):
    assert sum(bool(day.caption) for day in sgb.calendar(from_date="2027-01-01", days=30)) < 3


def test_a_large_theme_is_drawn_from_and_a_fixed_end_still_finds_all():
    words = ["".join(letters) for letters in product("bdfgk", repeat=4)]
    Path("big.txt").write_text(f"big: {' '.join(words)}")
    with WordGraph(build_database(path="big.db", words=words, themes="big.txt").path) as graph:
        assert len(pairs(graph.puzzles(50, seed=1, theme="big"))) == 50
        near = graph.puzzles(
            len(graph.neighbors("bbbb")), seed=1, theme="big", start="bbbb", steps=1
        )
        assert sorted(puzzle.end for puzzle in near) == graph.neighbors("bbbb")
