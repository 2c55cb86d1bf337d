"""Why there is no ladder, and what would help."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise

from ..db.store import Row, Store
from ..errors import UnknownWordError
from ..model.moves import ADD_DROP, ANAGRAM, CHANGE, one_move_spellings, parse_moves
from ..model.words import MAX_LETTERS, is_word, letters, without_accents
from ..phrases import counted, listed, printable
from ..search.shortest import levels_from
from .route import Route
from .rules import Rules

_SUGGESTIONS = 4
_SMALL_ISLAND = 50


@dataclass(frozen=True)
class NoLadder:
    """`reason` is `unknown-word`, `different-lengths` or `not-connected`."""

    reason: str
    message: str
    advice: str = ""

    def __str__(self) -> str:
        return f"No word ladder exists: {self.message}. {self.advice}".strip()


def why_not(store: Store, start: str, end: str, rules: Rules, advise: bool) -> NoLadder | None:
    try:
        route = Route(store, start, end, rules)
    except UnknownWordError:
        return _unknown(store, start, end, rules, advise)
    if route.dag():
        return None
    advice = _advice(store, start, end, rules) if advise else ""
    for one, other in pairwise(route.stops):
        if one.length != other.length and ADD_DROP not in rules.moves:
            message = f"{one.word} has {counted(one.length, 'letter')} and {other.word} has"
            return NoLadder("different-lengths", f"{message} {other.length}", advice)
    for one, other in pairwise(route.stops):
        if not route.leg(one, other):
            return NoLadder("not-connected", _apart(route, one, other), advice)
    limit = counted(rules.max_steps or 0, "step")
    return NoLadder("not-connected", f"none takes {limit} or fewer", advice)


def _unknown(store: Store, start: str, end: str, rules: Rules, advise: bool) -> NoLadder:
    ends = [word for word in map(store.normalize, (start, end)) if not store.row(word)]
    ends = [word for word in ends if not (rules.unlisted and _could_be_a_word(word))]
    words = list(dict.fromkeys(ends + [word for word in rules.via if not store.row(word)]))
    shown = listed((w if _could_be_a_word(w) else repr(printable(w, 30)) for w in words), "and")
    message = f"{shown} {'is' if len(words) == 1 else 'are'} not in the word list"
    advice = []
    if advise:
        for word in words:
            if close := suggestions(store, word):
                which = f"For {printable(word, 30)}, did" if words[1:] else "Did"
                advice.append(f"{which} you mean {listed(close)}?")
        if ends and _solved(store, start, end, rules, unlisted=True) is not None:
            advice.append("With --unlisted there is a ladder.")
    return NoLadder("unknown-word", message, " ".join(advice))


def _could_be_a_word(text: str) -> bool:
    return is_word(text) and len(letters(text)) <= MAX_LETTERS


def suggestions(store: Store, word: str) -> list[str]:
    """Inoffensive words that are spelled much like a normalized word, likeliest first."""
    parts = [letter for letter in letters(word) if is_word(letter)]
    if not 0 < len(parts) <= MAX_LETTERS:
        return []
    word = "".join(parts)
    swaps = {
        "".join([*parts[:at], parts[at + 1], parts[at], *parts[at + 2 :]])
        for at in range(len(parts) - 1)
    }
    edits = (one_move_spellings(word, move, store.alphabet()) for move in (CHANGE, ADD_DROP))
    near = store.rows_among(swaps.union(*edits, _accented(store, parts)))
    plain = without_accents(word)

    def likelihood(row: Row) -> tuple[bool, float, str]:
        slip = 2 * (row.word in swaps) - 2 * row.is_name
        return without_accents(row.word) != plain, -(row.zipf or 0) - slip, row.word

    found = [row.word for row in sorted(near, key=likelihood) if not row.is_offensive]
    return found[:_SUGGESTIONS] or get_close_matches(word, store.words_around(word, 300), 3, 0.75)


def _accented(store: Store, parts: list[str]) -> list[str]:
    """The spellings that differ only in accents, grown a letter at a time along real words."""
    plain = [(letter, without_accents(letter)) for letter in store.alphabet()]
    spellings = [""]
    for part in map(without_accents, parts):
        longer = (head + letter for head in spellings for letter, base in plain if base == part)
        spellings = [head for head in longer if store.words_starting(head, 1)]
    return spellings


def _apart(route: Route, one: Row, other: Row) -> str:
    expand, sizes = route.expand(one, other), []
    for row in (one, other):
        reach = -1
        for level in levels_from(expand, row.id):
            if (reach := reach + len(level)) > _SMALL_ISLAND:
                break
        sizes.append((reach, row.word))
    reach, word = min(sizes, key=lambda pair: pair[0])
    allowed = " among the words allowed" if route.rules.filters_words else ""
    if reach > _SMALL_ISLAND:
        return f"{one.word} and {other.word} are not connected{allowed}"
    island = f"reaches only {counted(reach, 'other word')}" if reach else "has no neighbours"
    return f"{one.word} and {other.word} are not connected; {word} {island}{allowed}"


def _advice(store: Store, start: str, end: str, rules: Rules) -> str:
    for phrase, changes in _loosenings(store, rules):
        if (steps := _solved(store, start, end, rules, **changes)) is not None:
            return f"{phrase} there is one of {counted(steps, 'step')}."
    lengths = {row.length for row in Route(store, start, end, rules).stops}
    if len(lengths) > 1 and ADD_DROP not in store.moves:
        return "Words of different lengths need a database built with --moves change,add-drop."
    return ""


def _loosenings(store: Store, rules: Rules) -> Iterator[tuple[str, dict[str, object]]]:
    """Changes to the options, smallest first, each with the words that name it."""
    unset: dict[str, object] = {
        "max_steps": None,
        "no_names": False,
        "min_zipf": None,
        "avoid": frozenset(),
        "via": (),
    }
    given = {name: off for name, off in unset.items() if getattr(rules, name) != off}
    for changes in [*({name: off} for name, off in given.items()), given] if given else []:
        yield "Without " + listed(("--" + n.replace("_", "-") for n in changes), "and"), changes
    for more in ((CHANGE,), (ADD_DROP,), (ANAGRAM,), store.moves):
        moves = parse_moves(rules.moves + more)
        if moves != rules.moves and set(moves) <= set(store.moves) and rules.cost != "alphabet":
            yield f"With --moves {','.join(moves)}", {"moves": moves}


def _solved(store: Store, start: str, end: str, rules: Rules, **changes: object) -> int | None:
    """The steps that a ladder takes once some rules are changed."""
    changed = copy(rules)
    vars(changed).update(changes, cost="steps")
    try:
        ladder = Route(store, start, end, changed).ladder()
    except UnknownWordError:
        return None
    return ladder.steps if ladder else None
