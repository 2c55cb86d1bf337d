"""Why there is no ladder, and what would help."""

from collections.abc import Iterator
from itertools import pairwise

from ..db.store import Row
from ..model.moves import ADD_DROP, ANAGRAM, CHANGE, parse_moves
from ..model.no_ladder import Fix, NoLadder, advice_from
from ..model.words import could_be_listed
from ..phrases import Message, counted, listed, printable
from ..search.shortest import levels_from
from .route import Route
from .rules import Rules
from .spelling import suggestions

_SMALL_COMPONENT = 50
_LIMITS = ("max_steps", "no_names", "min_zipf", "avoid", "via")


def explain(route: Route, advise: bool) -> NoLadder:
    """For a route with no ladder. Only advice takes further searches."""
    reason, message = _cause(route)
    if not advise:
        return NoLadder(reason, message, "", route.start, route.end)
    close = {word: tuple(suggestions(route.store, word)) for word in route.unknown}
    fix = _fix(route)
    remark = "" if fix or route.unknown else _remark(route)
    advice = advice_from(close, fix, remark)
    return NoLadder(reason, message, advice, route.start, route.end, close, fix, remark)


def _cause(route: Route) -> tuple[str, str]:
    if words := list(dict.fromkeys(route.unknown)):
        shown = listed((w if could_be_listed(w) else repr(printable(w, 30)) for w in words), "and")
        return "unknown-word", f"{shown} {'are' if words[1:] else 'is'} not in the word list"
    for one, other in pairwise(route.stops):
        if one.length != other.length and ADD_DROP not in route.rules.moves:
            message = f"{one.word} has {counted(one.length, 'letter')} and {other.word} has"
            return "different-lengths", f"{message} {other.length}"
    for one, other in pairwise(route.stops):
        if not route.leg(one, other):
            return "not-connected", _apart(route, one, other)
    return "not-connected", f"none takes {counted(route.rules.max_steps or 0, 'step')} or fewer"


def _apart(route: Route, one: Row, other: Row) -> str:
    expand, sizes = route.expand(one, other), []
    for row in (one, other):
        reach = -1
        for level in levels_from(expand, row.id):
            if (reach := reach + len(level)) > _SMALL_COMPONENT:
                break
        sizes.append((reach, row.word))
    reach, word = min(sizes, key=lambda pair: pair[0])
    allowed = " among the words allowed" if route.rules.filters_words else ""
    if reach > _SMALL_COMPONENT:
        return f"{one.word} and {other.word} are not connected{allowed}"
    stuck = f"reaches only {counted(reach, 'other word')}" if reach else "has no neighbours"
    return f"{one.word} and {other.word} are not connected; {word} {stuck}{allowed}"


def _fix(route: Route) -> Fix | None:
    for options in _loosenings(route):
        changes = {name: getattr(Rules, name) if to is None else to for name, to in options.items()}
        if "moves" in options:
            changes["moves"] = parse_moves(str(options["moves"]))
        rules = route.rules.changed(**changes, cost="steps")
        other = Route(route.store, route.start, route.end, rules)
        if not other.unknown and (ladder := other.ladder()):
            return Fix(options, ladder.steps)
    return None


def _loosenings(route: Route) -> Iterator[dict[str, object]]:
    """Changes to the options, smallest first."""
    rules, built = route.rules, route.store.moves
    if route.unknown:
        yield {"unlisted": True}
        return
    given = [name for name in _LIMITS if name in vars(rules)]
    for name in given:
        yield {name: None}
    if len(given) > 1:
        yield dict.fromkeys(given)
    for more in ((CHANGE,), (ADD_DROP,), (ANAGRAM,), built):
        moves = parse_moves(rules.moves + more)
        if moves != rules.moves and set(moves) <= set(built) and rules.cost != "alphabet":
            yield {"moves": ",".join(moves)}


def _remark(route: Route) -> str:
    if len({row.length for row in route.stops}) > 1 and ADD_DROP not in route.store.moves:
        return Message("Words of different lengths need {build moves=change,add-drop}.")
    return ""
