"""A check never passes what it did not read."""

import json

import pytest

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
    assert (done.status, "A par was checked for 2." in done.err) == (1, True)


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
    assert (done.status, done.out, said in done.err, "--key" in done.err) == (2, "", True, True)
    assert (
        wl("check", "--file", "-", *(f"--key={key}" for key in keys), stdin=text).status == status
    )


def test_a_batch_takes_a_table(english, wl):
    done = wl(
        "query", "--batch", "-", stdin='id,Target,note,Start word\n#1,cot,"a, b",cat\n2,,x,cat\n'
    )
    assert [line[:8] for line in done.lines] == ["# line 1", "cat cot", "# line 3"]
