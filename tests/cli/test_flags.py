"""Each command hands its options on. The lists are small enough to work out by hand."""

from pathlib import Path

import pytest
from helpers import MOVES


@pytest.fixture(autouse=True)
def small(_own_default_database, build, monkeypatch):
    """A square of cat, cot, cog and cag, with a tail; and two longer words."""
    words = "cat cot cag cog dog emu cart card ibex"
    monkeypatch.setenv("WORDLADDER_DB", build(words, moves=MOVES).path)


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        ("query cat dog --all --avoid cag", ["cat cot cog dog"]),
        ("query cat dog --count --avoid cag", ["1"]),
        ("query --batch - --avoid cag", ["cat cot cog dog"]),
        ("distances cat --max-steps 0", ["cat\t0"]),
        ("distances cat --avoid cat,cog", ["cat\t0", "cag\t1", "cot\t1", "cog\t2"]),
        ("stats --list aloof", ["emu", "ibex"]),
        ("stats --list cut-words", ["cog"]),
        ("stats --list bridges --length 3", ["cog dog"]),
        ("export --format csv --length 4", ["source,target,move", "card,cart,change"]),
        (
            "export --format csv --component cat --moves add-drop",
            ["source,target,move", "cat,cart,add-drop"],
        ),
    ],
)
def test_lines(wl, command, lines):
    done = wl(*command.split(), stdin="cat dog\n")
    assert (done.status, done.lines) == (0, lines)


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("hint cat dog --level 3 --avoid cag", {"next_word": "cot"}),
        ("check cat cart card --moves change,add-drop", {"valid": True, "par": 2}),
        ("check --file - --avoid cot", {"valid": False, "par": 2}),
        ("stats --length 4", {"words": 3, "edges": 1}),
        ("word cat --moves add-drop", {"neighbors": ["cart"], "component_size": 2}),
        ("query cat cag --via dog --avoid cot", {"repeats": ["cag", "cog"]}),
    ],
)
def test_objects(wl, command, fields):
    (found,) = wl(*command.split(), "--json", stdin="cat cot cog\n").objects
    assert {key: found[key] for key in fields} == fields


def test_check_reads_a_file_in_its_encoding(wl, build):
    Path("old.txt").write_bytes("père mère mare\n".encode("cp1252"))
    path = build("père mère mare").path
    assert wl("check", "--file", "old.txt", "--encoding", "cp1252", "--db", path).status == 0


def test_draw_keeps_to_the_rules(wl):
    dot = wl("draw", "cat", "dog", "--avoid", "cag", "--format", "dot").out
    assert '"cot"' in dot
    assert '"cag"' not in dot


def test_a_puzzle_with_other_moves_is_checked_by_them(wl):
    asked = "puzzle --start cat --length 4 --steps 2 --moves change,add-drop --seed 1"
    text = wl(*asked.split()).out
    assert "cat cart card" in text
    assert wl("check", "--file", "-", stdin=text).status == 0


def test_play_takes_its_options(wl):
    assert "Par is 1." in wl("play", "--steps", 1, "--seed", 1).out
    assert "Par is 2." in wl("play", "cat", "card", "--moves", "change,add-drop").out
