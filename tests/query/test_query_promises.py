"""Edges of docs/solving.md, on lists that are small enough to work out by hand."""

from pathlib import Path

import pytest
from helpers import MOVES

from wordladder_db import OptionError, WordGraph


def faults(check):
    return [(problem.kind, problem.step) for problem in check.problems]


def test_rarity_counts_a_name_as_zipf_0(build):
    with WordGraph(build("word,zipf\ncat,5\nCot,6\ncag,4\ncog,5").path) as graph:
        ladder = graph.ladder("cat", "cog", cost="rarity")
        assert (str(ladder), ladder.cost) == ("cat cag cog", 4)  # 1, and three halvings
        assert graph.ladder("cat", "cog", cost="rarity", avoid="cag").cost == 17


@pytest.mark.parametrize(("end", "cost"), [("mare", 4), ("mere", 1), ("père", 3)])
def test_the_alphabet_sets_accents_aside(build, end, cost):
    with WordGraph(build(["mère", end]).path) as graph:
        assert graph.ladder("mère", end, cost="alphabet").cost == cost


def test_min_zipf_lets_its_own_value_pass_and_bars_an_unknown_frequency(build):
    with WordGraph(build("word,zipf\ncat,5\ncot,3\ncag,\ncog,5").path) as graph:
        assert graph.count_ladders("cat", "cog") == 2
        assert list(map(str, graph.ladders("cat", "cog", min_zipf=3))) == ["cat cot cog"]


def test_avoid_and_via_are_normalized(build):
    with WordGraph(build("cat cot cag cog").path) as graph:
        assert str(graph.ladder("cat", "cog", avoid="CAG")) == "cat cot cog"
        assert str(graph.ladder("cat", "cog", via="COT")) == "cat cot cog"


def test_an_end_is_not_starred_as_a_name(build):
    with WordGraph(build(["Cat", "Cot", "Cog", "zoo"]).path) as graph:
        assert graph.ladder("cat", "cog").names == ("cot",)


def test_via_and_max_steps_do_not_combine_when_listing_counting_or_costing(english):
    for ask, more in [
        (english.ladders, {}),
        (english.count_ladders, {}),
        (english.ladder, {"cost": "rarity"}),
    ]:
        with pytest.raises(OptionError):
            ask("cat", "dog", via="cot", max_steps=5, **more)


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


def test_a_fix_may_change_several_options(build):
    with WordGraph(build("cat cot dot dog dogs gods", moves=MOVES).path) as graph:
        fix = graph.why_not("cat", "dog", avoid="cot", max_steps=2).fix
        assert (fix.options, fix.steps) == ({"avoid": None, "max_steps": None}, 3)
        fix = graph.why_not("cat", "gods").fix
        assert (fix.options, fix.steps) == ({"moves": "change,add-drop,anagram"}, 5)
        assert (
            graph.why_not("cat", "dogs", cost="alphabet").fix.options["cost"] is None
        )  # or moves would be refused
        assert graph.why_not("cat", "gods", moves="change,add-drop").reason == "not-connected"


def test_a_hint_to_rearrange_has_no_position(english):
    hint = english.hint("cat", "act", level=2, moves=MOVES)
    assert (hint.move, hint.position, hint.next_word) == ("anagram", None, None)


def test_suggestions_put_back_any_number_of_accents(build):
    with WordGraph(build("été eta").path) as graph:
        assert graph.suggestions("ete") == ["été", "eta"]


def test_max_steps_covers_all_the_legs_together(build):
    with WordGraph(build("cat cot dot dog").path) as graph:
        assert graph.ladder("cat", "dog", via="cot", max_steps=3).steps == 3
        assert graph.ladder("cat", "dog", via="cot", max_steps=2) is None


@pytest.mark.parametrize(("end", "steps"), [("cat", 1), ("cot", 2), ("tcq", 1)])
def test_an_unlisted_end_reaches_anagrams_and_the_other_end(build, end, steps):
    with WordGraph(build("cat cot", moves=MOVES).path) as graph:
        assert graph.ladder("tca", end, unlisted=True, moves=MOVES).steps == steps


def test_a_count_two_steps_over_par_repeats_no_word(build):
    with WordGraph(build("cat cot dot").path) as graph:
        assert graph.count_ladders("cat", "dot", max_steps=4) == 1  # not cat cot cat cot dot


def test_ladders_that_tie_for_cheapest_all_count(build):
    with WordGraph(build("cat cot cag cog").path) as graph:
        assert graph.count_ladders("cat", "cog", cost="alphabet") == 2
