"""Details of docs/exploring.md: marks, hubs and pictures."""

from string import ascii_lowercase
from xml.etree import ElementTree

import networkx as nx
from helpers import MOVES

from wordladder_db import WordGraph


def test_graphml_carries_each_words_marks(build):
    with WordGraph(build("word,zipf\nIan,4\nshit,5\nshot,").path) as graph:
        nodes = nx.parse_graphml("\n".join(graph.export())).nodes
    assert dict(nodes(data=True)) == {
        "ian": {"length": 3, "zipf": 4, "is_name": True, "is_offensive": False},
        "shit": {"length": 4, "zipf": 5, "is_name": False, "is_offensive": True},
        "shot": {"length": 4, "is_name": False, "is_offensive": False},
    }


def test_hubs_are_the_first_20_words_with_the_most_neighbours(build):
    clique = [f"zz{letter}" for letter in ascii_lowercase]
    with WordGraph(build(["at", "it", *clique]).path) as graph:
        assert graph.stats().hubs == tuple(clique[:20])


def test_a_picture_masks_an_offensive_word_even_in_the_best_ladder(wl, build):
    draw = ("draw", "shot", "whit", "--format", "dot", "--db", build("shot shit whot whit").path)
    assert '[label="s•••"' in wl(*draw).out
    assert "shit" not in wl(*draw, "--avoid", "whot").out


def test_a_picture_stresses_the_edges_of_the_best_ladder(wl, build):
    svg = wl("draw", "cat", "dog", "--db", build("cat cot cag cog dog").path).out
    drawn = {group.get("class"): len(group) for group in ElementTree.fromstring(svg)}
    assert (drawn["best edges"], drawn["other edges"]) == (3, 2)


def test_a_picture_underlines_an_added_letter(wl, build):
    path = build("cat cart", moves=MOVES).path
    svg = ElementTree.fromstring(wl("draw", "cat", "cart", "--moves", "add-drop", "--db", path).out)
    assert [letter.text for letter in svg.findall(".//{*}tspan")] == ["r"]
