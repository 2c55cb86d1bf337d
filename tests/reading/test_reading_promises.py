"""Files of pairs and of ladders, as docs/solving.md describes them."""

from pathlib import Path

import pytest

from wordladder_db import InputError
from wordladder_db.reading import decoding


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
