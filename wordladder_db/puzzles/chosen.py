"""Make puzzles of pairs that someone has chosen, and say why a pair will not do."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from ..db.store import Row
from ..errors import InputError, OptionError
from ..phrases import Message, Option, counted, listed, printable
from ..query.checking import Claim
from ..query.costs import EVERYDAY_ZIPF, tactful_rank
from ..query.explain import explain
from ..query.route import Route
from ..query.rules import Rules
from .candidates import Candidate, between
from .difficulty import difficulty
from .generator import as_puzzle, days_from
from .puzzle import Puzzle, TooFewPuzzlesError
from .request import Request


def from_ends(
    request: Request, ends: Sequence[Row], number: int, day: datetime.date | None
) -> list[Puzzle]:
    if number != 1:
        raise OptionError(Message("{start} and {end} make one puzzle; drop {number}"))
    start, end = (row.word for row in ends)
    if isinstance(found := _candidate(request, start, end), str):
        raise TooFewPuzzlesError(Message("{} to {} makes no puzzle: {}.", start, end, found))
    return [as_puzzle(request, found, day)]


def from_claims(
    request: Request, claims: Sequence[Claim], first_day: datetime.date | None
) -> list[Puzzle]:
    """Dates run on from `first_day` with no gaps; without it, each pair keeps any that it has."""
    if request.fixed or request.ends:
        raise OptionError(Message("A file gives both ends of each puzzle; drop {start} and {end}"))
    claims = merged(claims)
    days, puzzles, faults = iter(days_from(first_day, len(claims))), [], []
    lines: dict[frozenset[int], int] = {}
    for claim in claims:
        ends = [
            request.store.normalize(w) for w in claim.ends or claim.ladder[:1] + claim.ladder[-1:]
        ]
        found = claim.fault or _candidate(request, *ends)
        if not isinstance(found, str):
            found = _contradiction(claim, found, lines) or found
        if isinstance(found, str):
            pair = printable(f", {ends[0]} to {ends[1]}", 140) if ends else ""
            faults.append(Message("\n  line {}{}: {}", claim.line, pair, found))
        else:
            lines[found.pair] = claim.line
            found = found._replace(theme=printable(claim.theme, 60) or None)
            puzzles.append(as_puzzle(request, found, next(days) or date_of(claim)))
    if faults:
        headline = f"{len(faults):,} of {counted(len(claims), 'pair')} made no puzzle:"
        raise TooFewPuzzlesError(Message("{}" * (len(faults) + 1), headline, *faults), puzzles)
    return puzzles


def merged(claims: Sequence[Claim]) -> list[Claim]:
    """Our text output gives each puzzle twice: its ends, and further down its solution."""
    questions, answers = claims[: len(claims) // 2], claims[len(claims) // 2 :]
    if len(questions) != len(answers) or not all(
        question.ends == answer.ladder[:1] + answer.ladder[-1:] and not question.ladder
        for question, answer in zip(questions, answers, strict=True)
    ):
        return list(claims)
    return [
        replace(one, ladder=other.ladder) for one, other in zip(questions, answers, strict=True)
    ]


def date_of(claim: Claim) -> datetime.date | None:
    """A bare number is a day's place in a series, not a date."""
    if not claim.date or (claim.date.replace(".0", "").isdecimal() and len(claim.date) < 8):
        return None
    try:
        return datetime.datetime.fromisoformat(claim.date).date()
    except ValueError:
        shown = printable(claim.date, 40)
        raise InputError(
            f"Line {claim.line}: {shown!r} is not a date; write it as 2027-01-31."
        ) from None


def _contradiction(claim: Claim, found: Candidate, lines: dict[frozenset[int], int]) -> str | None:
    if found.pair in lines:
        return f"it repeats line {lines[found.pair]}"
    par = len(found.solution) - 1
    return None if claim.par in (None, par) else f"par is {par}, not {claim.par}"


def _candidate(request: Request, start: str, end: str) -> Candidate | str:
    """The puzzle, or why there is none."""
    route = Route(request.store, start, end, Rules().changed(moves=request.moves))
    if route.unknown or not (dag := route.dag()):
        return explain(route, advise=False).message
    if any(row.is_offensive or row.word in request.excluded for row in route.stops):
        return "an end is offensive or excluded"
    if start == end:
        return "the two words are the same"
    # Whoever names a pair would rather have it with a less common word than not at all.
    floor = request.min_zipf if request.has_own_floor else min(request.min_zipf, EVERYDAY_ZIPF)
    lenient = request.loosened(min_zipf=floor, clued=None)
    tries = (request, request.loosened(min_zipf=floor), lenient)
    if found := next(
        filter(None, (between(one, route.stops[0], route.stops[1]) for one in tries)), None
    ):
        return _misfit(request, found) or found
    best = route.best(dag, tactful_rank(request.store.language))
    unfit = (row for row in map(request.store.find, best.words[1:-1]) if not lenient.allows(row))
    named = listed(
        dict.fromkeys("an offensive word" if r.is_offensive else r.word for r in unfit), "and"
    )
    return f"par is {best.steps}, but only through words unfit for this puzzle, such as {named}"


def _misfit(request: Request, found: Candidate) -> str | None:
    rows, par = found.solution, len(found.solution) - 1
    level = difficulty(rows, found.ladders)
    if request.steps and par not in request.steps:
        return Message("par is {}, which is outside {steps}", par)
    if request.length not in (None, rows[0].length):
        return Message("it has {} letters, against {length}", rows[0].length)
    if request.unique and found.ladders > 1:
        return Message("it has {} shortest ladders, against {unique}", f"{found.ladders:,}")
    if request.difficulty not in (None, level):
        return Message("it is {}, against {difficulty}", level)
    if request.related and not request.relations.theme_of(rows[0].word, rows[-1].word):
        return Message(
            "its ends are unrelated, against {}", Option("theme" if request.theme else "related")
        )
    return None
