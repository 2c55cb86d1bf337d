import json
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest
from helpers import MOVES, all_pairs_graph, is_move, move_sets, word_sets
from hypothesis import given
from hypothesis import strategies as st

from wordladder_db import WordGraph


@given(word_sets, move_sets, st.data())
def test_verdicts_and_hints_equal_networkx(build, words, moves, data):
    oracle = all_pairs_graph(words, moves)
    walk = [data.draw(st.sampled_from(sorted(words)))]
    for _ in range(data.draw(st.integers(0, 5))):
        near = sorted(oracle[walk[-1]]) * 30
        walk.append(data.draw(st.sampled_from(near + sorted(words))))
    left = nx.single_source_shortest_path_length(oracle, walk[-1])
    steps = list(enumerate(pairwise(walk), 1))
    with WordGraph(build(sorted(words), moves=MOVES).path) as graph:
        check = graph.check(walk, moves=moves)
        hint = graph.hint(walk[0], walk[-1], level=3, moves=moves)
    assert [p.step for p in check.problems] == [n for n, pair in steps if not is_move(*pair, moves)]
    assert check.par == left.get(walk[0]) == (hint and hint.steps)
    if check.valid:
        assert check.first_wasted_step == next(
            (n for n, (a, b) in steps if left[b] >= left[a]), None
        )
    if check.par:
        assert hint.next_word in oracle[walk[0]]
        assert left[hint.next_word] == check.par - 1


@pytest.mark.parametrize(
    "text",
    ["COLD, cord,card", "cold -> cord->card", "cold → cord → card*  (2 steps)", "cold-cord-card."],
)
def test_pasted_ladders(english, wl, text):
    assert wl("check", text)[:2] == (0, "Valid: 2 steps, which is par.\n")


def test_each_fault_is_named(english, wl):
    done = wl("check", "cold", "bold", "bxld", "ward", "warm")
    assert done.status == 1
    assert done.lines == [
        "Not valid; par is 4.",
        "  step 2: bxld is not in the word list",
        "  step 3: bxld to ward changes 3 letters, not one",
        "  step 1, cold to bold, is the first wasted move",
    ]
    assert "ian is a name" in wl("check", "pan ian inn", "--no-names").out
    (found,) = wl("check", "cat", "cot", "cut", "--json").objects
    keys = ("valid", "steps", "par", "problems", "first_wasted_step")
    assert [found[key] for key in keys] == [True, 2, 1, [], 1]


RECORDS = [{"start": "cold", "end": "warm", "par": 4}, {"start": "cat", "end": "dog", "par": 5}]
FILES = {
    "lines": "# pars\ncold warm 4\n\ncat,dog,5\n",
    "dated": "2026-01-01 cold warm (par 4)\n2026-01-02 cat dog par: 5\n",
    "ladders": "cold cord card ward warm 4\ncat cot dot dog 5\n",
    "table": "\ufeffMine;;\r\nPar;Start word;End word\r\n4,0;COLD;WARM\r\n;;\r\n5;CAT;DOG\r\n",
    "array": json.dumps(RECORDS),
    "wrapped": json.dumps({"puzzles": RECORDS}),
    "json-lines": "\n".join(map(json.dumps, RECORDS)),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_with_one_wrong_par(english, wl, name):
    done = wl("check", "--file", "-", "--json", stdin=FILES[name])
    assert done.status == 1
    assert [[p["message"] for p in o["problems"]] for o in done.objects] == [
        [],
        ["par is 3, not 5"],
    ]


def test_every_kind_of_fault_in_a_file(english, wl):
    records = [
        {"start": "cat", "end": "dog", "solution": ["cat", "cot"]},
        {"start": "cat", "end": "cot", "count": 2},
        {"start": "cat", "end": "mouse"},
        {"start": "cat", "end": "dgo"},
        {"start": "cat", "end": "cot", "par": "one"},
        {"start": "cat"},
        {"start": "cat", "end": "mouse", "par": 5, "moves": ["change", "add-drop"]},
    ]
    objects = wl("check", "--file", "-", "--json", stdin=json.dumps(records)).objects
    kinds = [" ".join(problem["kind"] for problem in found["problems"]) for found in objects]
    faults = "wrong-ends wrong-count no-ladder unknown-word malformed-line malformed-line"
    assert kinds == [*faults.split(), ""]


def test_ladders_written_down_the_page(english, wl):
    done = wl("check", "--file", "-", stdin="cat\ncot\n\ncat\ndog\n")
    assert [line[:24] for line in done.lines[:2]] == [
        "1: cat to cot: Valid: 1 ",
        "4: cat to dog: Not valid",
    ]


@given(st.lists(st.sampled_from([*'[]{},:"\n -', "cat", "start", "end", "5", "null"]), max_size=14))
def test_any_file_gets_a_verdict_or_a_message(english, wl, pieces):
    done = wl("check", "--file", "-", stdin="".join(pieces))
    assert done.err.startswith("Error" if done.status == 2 else "Checked")


def test_a_hint_spoils_only_what_is_asked(english, wl):
    one, two, three = (wl("hint", "cot", "dog", "--level", n, "--json").objects[0] for n in "123")
    assert (one["steps"], one["position"], one["next_word"]) == (2, None, None)
    assert (two["position"], two["next_word"], three["next_word"]) == (1, None, "dot")
    assert wl("hint", "cot", "dog").out == "2 steps from cot to dog.\n"
    assert "dot" not in wl("hint", "cot", "dog", "--level", 2).out
    assert wl("hint", "cot", "dgo")[:2] == (1, "")
    assert wl("hint", "cot", "dog", "--level", 4).status == 2


def faults(check):
    return [(problem.kind, problem.step) for problem in check.problems]


def test_unlisted_frees_only_the_ends_of_a_checked_ladder(english):
    assert faults(english.check("cqt cot cog cqg", unlisted=True)) == []
    assert faults(english.check("cat cqt cot", unlisted=True)) == [("unknown-word", 1)]


def test_a_check_bars_only_words_between_the_ends(english):
    assert faults(english.check("cat cot dot", avoid="cat,cot,dot")) == [("barred-word", 1)]


def test_a_faulty_move_is_not_also_called_wasted(english):
    check = english.check("cat dot dog")
    assert (faults(check), check.first_wasted_step) == ([("bad-step", 1)], None)


def test_moves_that_the_user_names_overrule_a_files(english):
    Path("one.json").write_text('{"solution": ["cat", "cart", "card"], "moves": ["change"]}')
    assert [check.valid for _, check in english.check_file("one.json")] == [False]
    assert [check.valid for _, check in english.check_file("one.json", moves=MOVES)] == [True]


def test_a_stated_count_may_be_neither_low_nor_high(build):
    Path("counts.csv").write_text("start,end,count\ncat,cog,1\ncat,cog,2\ncat,cog,3\n")
    wrong = [("wrong-count", None)]
    with WordGraph(build("cat cot cag cog").path) as graph:
        assert [faults(check) for _, check in graph.check_file("counts.csv")] == [wrong, [], wrong]


def test_a_hint_to_rearrange_has_no_position(english):
    hint = english.hint("cat", "act", level=2, moves=MOVES)
    assert (hint.move, hint.position, hint.next_word) == ("anagram", None, None)
