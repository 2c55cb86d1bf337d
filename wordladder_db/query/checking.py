"""Judge someone's ladder, or a puzzle's stated par."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ..db.store import Store
from ..errors import OptionError
from ..model.moves import why_not_a_move
from ..model.pasted import split_ladder
from ..model.value import Value
from ..model.words import could_be_listed
from ..phrases import counted, printable
from .route import Route
from .rules import Rules


@dataclass(frozen=True)
class Problem(Value):
    """One fault. `step` is the move that has it, from 1; 0 is the first word; None is the whole.

    `kind` is `unknown-word`, `bad-step`, `barred-word`, `no-ladder`, `wrong-ends`, `wrong-par`,
    `wrong-count` or `malformed-line`.
    """

    kind: str
    step: int | None
    message: str


@dataclass(frozen=True)
class Check(Value):
    """A verdict. `steps` is None for a puzzle that came with no ladder."""

    words: tuple[str, ...]
    valid: bool
    steps: int | None
    par: int | None
    problems: tuple[Problem, ...]
    first_wasted_step: int | None


def check_ladder(store: Store, ladder: str | Iterable[str], rules: Rules) -> Check:
    return _checked_route(store, ladder, rules)[0]


def _checked_route(store: Store, ladder: str | Iterable[str], rules: Rules) -> tuple[Check, Route]:
    """The verdict, and the route between the ladder's ends."""
    text = ladder if isinstance(ladder, str) else " ".join(ladder)
    words = tuple(split_ladder(store.normalize(text)))
    if not words:
        raise OptionError("There are no words to check; give a ladder such as: cold cord card")
    problems = [problem for at in range(len(words)) for problem in _faults(store, words, at, rules)]
    route = Route(store, words[0], words[-1], rules)
    par = wasted = None
    if not route.unknown and (dag := route.dag()):
        par = route.best(dag).steps
        ids = {row.word: row.id for row in route.rows(dag)}
        # A move is wasted when it does not come a step closer, and so leaves every best path.
        steps = enumerate(pairwise(words), 1)
        wasted = next((n for n, (a, b) in steps if ids.get(b) not in dag[ids[a]]), None)
    if any((problem.step or 0) <= (wasted or 0) for problem in problems):
        wasted = None
    return Check(words, not problems, len(words) - 1, par, tuple(problems), wasted), route


def _faults(store: Store, words: tuple[str, ...], at: int, rules: Rules) -> list[Problem]:
    word, between = words[at], 0 < at < len(words) - 1
    faults = []
    if not (row := store.row(word)):
        if between or not (rules.unlisted and could_be_listed(word)):
            faults.append(Problem("unknown-word", at, f"{word} is not in the word list"))
    elif word not in (words[0], words[-1]) and (objection := rules.objection(row)):
        faults.append(Problem("barred-word", at, f"{word} {objection}"))
    if at and (fault := why_not_a_move(words[at - 1], word, rules.moves)):
        faults.append(Problem("bad-step", at, fault))
    return [Problem(fault.kind, at, printable(fault.message, 200)) for fault in faults]


@dataclass(frozen=True)
class Claim:
    """What one record of a file says: a ladder, a puzzle's ends, or both, and their figures."""

    line: int
    ladder: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    par: int | None = None
    count: int | None = None
    moves: str | None = None
    fault: str | None = None  # why the record could not be read
    date: str = ""  # as the file writes it
    theme: str = ""


def check_claims(
    store: Store, claims: Iterable[Claim], rules: Rules, moves_given: bool
) -> Iterator[tuple[int, Check]]:
    """A record that names its moves is judged by them, unless the user has named others."""
    for claim in claims:
        own = rules
        if claim.moves and not moves_given:
            own = rules.changed(moves=store.built_moves(claim.moves))
        yield claim.line, _check_claim(store, claim, own)


def _check_claim(store: Store, claim: Claim, rules: Rules) -> Check:
    if claim.fault:
        return Check((), False, None, None, (Problem("malformed-line", None, claim.fault),), None)
    ends = tuple(map(store.normalize, claim.ends))
    check, route = _checked_route(store, claim.ladder or ends, rules)
    problems = [p for p in check.problems if claim.ladder or p.kind == "unknown-word"]
    first, last = check.words[0], check.words[-1]
    if ends and ends != (first, last):
        message = printable(f"the ladder does not go from {ends[0]} to {ends[1]}", 200)
        problems.append(Problem("wrong-ends", None, message))
    elif check.par is None:
        if not problems:
            problems.append(Problem("no-ladder", None, f"no ladder goes from {first} to {last}"))
    else:
        if claim.par not in (None, check.par):
            message = f"par is {check.par}, not {claim.par}"
            problems.append(Problem("wrong-par", None, message))
        if claim.count is not None:
            count = route.count()
            if count != claim.count:
                message = f"it has {counted(count, 'shortest ladder')}, not {claim.count}"
                problems.append(Problem("wrong-count", None, message))
    steps, wasted = (check.steps, check.first_wasted_step) if claim.ladder else (None, None)
    return Check(check.words, not problems, steps, check.par, tuple(problems), wasted)
