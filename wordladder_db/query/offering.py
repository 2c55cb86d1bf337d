"""The ladders that we put forward unasked: a game's solution, and one beside a rough best one."""

from ..db.store import Store
from ..model.ladder import Ladder
from .costs import hint_weight, sensitive_test, tactful_rank
from .route import Route


def solution(route: Route) -> tuple[Ladder | None, bool]:
    """The shortest ladder with no offensive word, and whether it had to go round one."""
    rank = tactful_rank(route.store.language)
    if not (dag := route.dag()):
        return None, False
    if not (ladder := route.best(dag, rank)).offensive:
        return ladder, False
    clean = route.changed(no_offensive=True)
    return (clean.best(dag, rank) if (dag := clean.dag()) else None), True


def alternative(route: Route) -> Ladder | None:
    """Better words than the best ladder has: everyday ones, or failing that no offensive one."""
    best, chosen = route.ladder(), set(route.rules.via)
    if best is None:
        return None
    can_judge = route.store.has_frequencies
    if can_judge and set(best.rare) - chosen and (plain := route.changed(everyday=True).ladder()):
        return plain
    return route.changed(no_offensive=True).ladder() if set(best.offensive) - chosen else None


def hint_weights(store: Store, length: int) -> dict[str, int | None]:
    is_sensitive, rows = sensitive_test(store.language), store.scan(store.id_ranges(length)[length])
    return {r.word: None if r.is_offensive else hint_weight(r, is_sensitive(r)) for r in rows}
