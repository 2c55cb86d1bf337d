"""A check never passes what it did not read."""

import json
from pathlib import Path

import pytest

from wordladder_db import InputError
from wordladder_db.reading import decoding

GOOD, BAD = {"start": "cold", "end": "warm", "par": 4}, {"start": "cat", "end": "dog", "par": 5}
FILES = {
    "groups": json.dumps({"easy": [GOOD], "hard": [BAD], "words": ["cat", "cot", "zebra"]}),
    "deep": json.dumps({"v": 2, "four": {"a": [GOOD]}, "three": [{"name": "x", "levels": [BAD]}]}),
    "by-date": json.dumps(
        {"start": "2027-01-01", "end": "2027-01-02", "2027-01-01": GOOD, "2027-01-02": BAD}
    ),
    "other-names": '[{"START_WORD": "COLD", "target-word": "WARM", "optimalSteps": 4, "id": 7},'
    '{"from": "cat", "goal": "dog", "minMoves": 5, "optimalPath": ["cot", "dot"]}]',
    "moves": '[{"word1": "cold", "word2": "warm", "moves": 4}, '
    '{"word1": "cat", "word2": "dog", "moves": 5}]',
    "arrays": '{"easy": [["cold", "warm", 4]], "hard": [["cat", "dog", 5]]}',
    "typescript": """import type { Level } from './types';
        interface Puzzle { start: string; end: string; par: number }
        // { start: 'no', end: 'go', par: 9 }
        export const EASY: Puzzle[] = [{ start: 'COLD', end: 'WARM', par: 4, }, /* more */];
        export const HARD = Object.freeze([{ start: `cat`, end: "dog", par: 5 }] as const);
        export function pick(all: Puzzle[], n: number) { return all[n % all.length]; }""",
}


@pytest.mark.parametrize("name", FILES)
def test_every_puzzle_is_found_and_its_par_checked(english, wl, name):
    done = wl("check", "--file", "-", "--json", stdin=FILES[name])
    assert [[p["message"] for p in o["problems"]] for o in done.objects] == [
        [],
        ["par is 3, not 5"],
    ]
    assert done.status == 1
    assert "A par was checked for 2." in done.err


def test_it_says_what_it_read(english, wl):
    done = wl("check", "--file", "-", stdin='[{"from": "cat", "to": "dog", "hint": "pets"}]')
    assert done.err.endswith(
        "from as start, to as end. Not read: hint. No par was stated, so none was checked.\n"
    )


@pytest.mark.parametrize(
    ("text", "said", "keys", "status"),
    [
        ('[{"k1": "cat", "k2": "dog"}]', "k1, k2", ["start=k1", "end=k2"], 0),
        ('[{"start": "cat", "end": "dog", "golf": 7}]', "'golf' may be a par", ["par=golf"], 1),
        ("start,end,golf\ncat,dog,7\n", "'golf' may be a par", ["par="], 0),
        (json.dumps({"a": [GOOD], "b": [{"x": "cat", "y": "dog"}]}), "x, y", ["par=absent"], 2),
    ],
)
def test_what_is_not_understood_is_a_bad_file_until_it_is_named(
    english, wl, text, said, keys, status
):
    done = wl("check", "--file", "-", stdin=text)
    assert done.status == 2
    assert done.out == ""
    assert said in done.err
    assert "--key" in done.err
    assert (
        wl("check", "--file", "-", *(f"--key={key}" for key in keys), stdin=text).status == status
    )


def test_a_batch_takes_a_table(english, wl):
    done = wl(
        "query", "--batch", "-", stdin='id,Target,note,Start word\n#1,cot,"a, b",cat\n2,,x,cat\n'
    )
    assert [line[:8] for line in done.lines] == ["# line 1", "cat cot", "# line 3"]


@pytest.mark.parametrize("odd", ["#cat dog", "x" * 25_000], ids=["comment", "long"])
def test_a_batch_gives_one_answer_for_a_line_that_is_no_pair(english, wl, odd):
    found = wl("query", "--batch", "-", "--json", stdin=f"{odd}\ncat cot\n").objects
    assert [(o.get("reason"), o["steps"]) for o in found] == [("malformed-line", None), (None, 1)]


def test_a_batch_may_be_big_endian_utf_16(english, wl):
    assert (
        wl("query", "--batch", "-", stdin="\ufeffcat cot\n".encode("utf-16-be")).out == "cat cot\n"
    )


def test_steps_beside_a_ladder_claim_nothing_about_par(english, wl):
    longer = wl("query", "cat", "cot", "--via", "cut", "--json").out
    (check,) = wl("check", "--file", "-", "--json", stdin=longer).objects
    assert (check["valid"], check["steps"], check["par"]) == (True, 2, 1)


def test_a_file_to_check_has_a_limit(english, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_WHOLE_BYTES", 8)
    Path("pairs.txt").write_text("cat dog\n", newline="")
    assert [check.par for _, check in english.check_file("pairs.txt")] == [3]
    Path("pairs.txt").write_text("cat dog\n\n", newline="")
    with pytest.raises(InputError, match="limit"):
        list(english.check_file("pairs.txt"))
