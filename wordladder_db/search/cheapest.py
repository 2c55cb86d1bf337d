"""A* search, for edges with positive whole costs."""

from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush
from math import inf

from .paths import STRIDE
from .shortest import Dag

# For each node of a frontier, its neighbours with the cost of stepping to each.
PricedExpand = Callable[[Collection[int]], Iterable[Iterable[tuple[int, int]]]]


def cheapest_dag(
    expand: PricedExpand, least_left: Callable[[int], int], start: int, end: int, limit: int | None
) -> Dag | None:
    """Every cheapest path among those of at most `limit` steps.

    `least_left` bounds the cost from a node to the end, and no step may cost less than it lowers
    that bound. Nodes are taken by their least total and then their cost so far, so each comes
    after all its parents. Those that tie in both are expanded as one frontier.

    Under a limit a dear short way to a node can beat a cheap long one, so a state is a copy of the
    node, numbered by the steps taken.
    """
    costs = {start: 0}
    parents: dict[int, list[int]] = {start: []}
    waiting, priorities = {(0, 0): {start}}, [(0, 0)]
    fewest_steps: dict[int, int] = {}  # among each node's states that are already expanded
    while priorities and end not in waiting[priorities[0]]:
        priority = heappop(priorities)
        _, total = priority
        states = [
            state
            for state in sorted(waiting.pop(priority), reverse=True)
            if costs[state] == total
            and state // STRIDE != limit
            and state // STRIDE < fewest_steps.get(state % STRIDE, inf)
        ]
        fewest_steps.update((state % STRIDE, state // STRIDE) for state in states)
        for state, edges in zip(states, expand([s % STRIDE for s in states]), strict=True):
            shift = 0 if limit is None else (state // STRIDE + 1) * STRIDE
            for neighbor, price in edges:
                reached = neighbor + shift if shift and neighbor != end else neighbor
                cost = total + price
                known = costs.get(reached, inf)
                if cost == known:
                    parents[reached].append(state)
                elif cost < known:
                    costs[reached], parents[reached] = cost, [state]
                    priority = cost + least_left(neighbor), cost
                    if priority not in waiting:
                        heappush(priorities, priority)
                    waiting.setdefault(priority, set()).add(reached)
    return _dag_to(end, parents, costs) if end in costs else None


def _dag_to(end: int, parents: dict[int, list[int]], costs: dict[int, int]) -> Dag:
    successors: dict[int, list[int]] = {end: []}
    found = [end]
    for state in found:
        for parent in parents[state]:
            if parent not in successors:
                found.append(parent)
            successors.setdefault(parent, []).append(state)
    return {state: successors[state] for state in sorted(found, key=lambda s: -costs[s])}
