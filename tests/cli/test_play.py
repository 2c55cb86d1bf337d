import pytest
from helpers import WL, run_on_terminal

from wordladder_db import Game, OptionError


def test_the_rules(english):
    game = Game(english, "CAT", "dog")
    assert game.play("cxt") == "cxt is not in the word list"
    assert game.play("dot") == "cat to dot changes 2 letters, not one"
    assert game.play("cart") == "cat has 3 letters and cart has 4"
    assert not game.undo()
    assert [game.hint().level for _ in range(4)] == [1, 2, 3, 3]
    assert (game.play("bat"), game.hint().level, game.undo()) == (None, 1, True)
    assert [game.play(word) for word in ("cut", "cot", "cog", "dog")] == [None] * 4
    assert (game.won, game.verdict()) == (True, "Solved in 4 steps; par is 3.")
    assert game.play("dig") == "the game is over"
    with pytest.raises(OptionError, match="dgo is not in the word list"):
        Game(english, "cat", "dgo")


def test_a_game_to_its_end(english, wl):
    done = wl("play", "cat", "dog", stdin="dog\n?\nbat\nundo\ncot\ncog\ndog\n")
    assert done.status == 0
    assert done.lines[2:] == [
        "No: cat to dog changes 3 letters, not one.",
        "3 steps from cat to dog.",
        "cat → bat",
        "cat",
        "cat → cot",
        "cat → cot → cog",
        "cat → cot → cog → dog",
        "Solved in 3 steps. That is par: no ladder is shorter.",
        "A best ladder: cat → cot → dot → dog",
    ]


def test_a_command_that_is_a_move_is_a_move(english, wl):
    assert "mint → hint" in wl("play", "mint", "hunt", stdin="hint\n").out


def test_only_giving_up_shows_the_answer(english, wl):
    answer = " → ".join(english.daily_puzzle().solution)
    assert answer in wl("play", "--daily", stdin="!\n").out
    left = wl("play", "--daily")
    assert left.status == 0
    assert answer not in left.out
    assert wl("play", "--daily", "--length", 5).status == 2
    assert wl("play", "cat", "mouse").status == 1


@pytest.mark.posix
def test_on_a_terminal(english):
    status, screen = run_on_terminal(WL, "play", "--seed", "1", "--length", "3", typed="?\n\x04")
    assert status == 0
    assert " > " in screen
    assert "steps from" in screen


def test_a_childs_game_refuses_offensive_words(english, wl):
    end = english.puzzles(seed=1, age=6)[0]
    walk = english.ladder(end.start, "shit").words[1:]
    assert "is offensive" in wl("play", "--age", 6, "--seed", 1, stdin="\n".join(walk)).out
