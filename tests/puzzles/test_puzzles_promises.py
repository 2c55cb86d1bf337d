"""The defaults and the edges of docs/puzzles.md."""

import pytest
from helpers import snake

from wordladder_db import OptionError, WordGraph


@pytest.mark.parametrize(
    "options", [{"start": "shit"}, {"end": "shit"}, {"start": "cold", "exclude": ["cold"]}]
)
def test_a_fixed_end_is_neither_offensive_nor_excluded(english, options):
    with pytest.raises(OptionError):
        english.puzzles(seed=1, **options)


@pytest.mark.parametrize("lengths", [(4, 5, 3, 6), (5, 3, 6), (3, 6, 2), (6, 2)])
def test_default_lengths_are_tried_in_order(build, lengths):
    words = [word for length in lengths for word in snake(4, length)]
    with WordGraph(build(words).path) as graph:
        assert len(graph.puzzles(seed=1)[0].start) == lengths[0]


def test_default_pars_are_wider_with_a_difficulty(build):
    words = snake(9, 9)  # no detours, so par 3 to 5 is easy and the rest are medium
    with WordGraph(build(words).path) as graph:

        def pars(**options):
            return {p.par for p in graph.puzzles(3, seed=1, start=words[0], **options)}

        assert pars() == {4, 5, 6}
        assert pars(difficulty="easy") == {3, 4, 5}
        assert pars(difficulty="medium") == {6, 7, 8}


def test_plurals_are_held_back_as_ends(english):
    ends = {word for p in english.puzzles(30, seed=1) for word in (p.start, p.end)}
    assert not [w for w in ends if w[-1] == "s" and w[-2] not in "su" and w[:-1] in english]
