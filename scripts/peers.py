"""What one would write without wordladder-db. bench.py runs each job as a process of its own."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any


def load(*paths: str) -> list[str]:
    words: set[str] = set()
    for path in paths:
        with open(path, encoding="utf-8") as file:
            words.update(filter(str.isalpha, file.read().lower().splitlines()))
    return sorted(words)


def wildcard_pairs(words: list[str]) -> Iterator[tuple[int, int]]:
    patterns = defaultdict(list)
    for number, word in enumerate(words):
        for at in range(len(word)):
            patterns[f"{word[:at]}_{word[at + 1 :]}"].append(number)
    return (pair for group in patterns.values() for pair in combinations(group, 2))


def networkx_graph(words: list[str]) -> Any:
    import networkx

    graph = networkx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from((words[a], words[b]) for a, b in wildcard_pairs(words))
    return graph


def igraph_graph(words: list[str]) -> Any:
    """With no aloof words, since each of igraph's searches pays for every vertex."""
    import igraph

    graph = igraph.Graph(len(words), list(wildcard_pairs(words)), vertex_attrs={"word": words})
    graph.delete_vertices(graph.vs.select(_degree=0))
    return graph


def best_by_igraph(graph: Any, start: int, end: int, ranks: list[tuple[int, str]]) -> list[str]:
    """Our whole job: every shortest ladder, and then the one that ranks first."""
    ladders = ([ranks[n] for n in path] for path in graph.get_all_shortest_paths(start, end))
    ranked = ((sum(weight for weight, _ in path), [word for _, word in path]) for path in ladders)
    return min(ranked)[1]


def batch(pairs: str, *lists: str) -> None:
    from networkx import bidirectional_shortest_path

    graph = networkx_graph(load(*lists))
    with open(pairs, encoding="utf-8") as file:
        for line in file:
            print(*bidirectional_shortest_path(graph, *line.split()))


def build(source: str, path: str) -> None:
    import sqlite_utils

    words = load(source)
    database = sqlite_utils.Database(path, recreate=True)
    both_ways = (edge for pair in wildcard_pairs(words) for edge in (pair, pair[::-1]))
    with database.atomic():
        rows = ({"id": number, "word": word} for number, word in enumerate(words))
        database.table("words").insert_all(rows, pk="id").create_index(["word"], unique=True)
        edges = ({"source_id": source, "target_id": target} for source, target in both_ways)
        database.table("edges").insert_all(edges).create_index(["source_id"])
    print(len(words), database.table("edges").count // 2)


def diameter(source: str) -> None:
    """Prints the diameter, and the seconds that it took once the graph was in memory."""
    graph = igraph_graph(load(source))
    began = time.perf_counter()
    print(graph.diameter(), time.perf_counter() - began)


def word_ladder(words: str, start: str, end: str) -> None:
    from word_ladder import WordLadder

    print(*WordLadder(words).find_path(start, end))


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
