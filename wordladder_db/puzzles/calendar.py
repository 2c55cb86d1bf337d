"""An editor's calendar of puzzles, audited before anyone plays it."""

import datetime
from collections.abc import Sequence

from ..db.store import Store
from ..errors import InputError
from ..model.moves import CHANGE
from ..phrases import Message, counted, printable
from ..query.checking import Claim, check_claims
from ..query.offering import solution
from ..query.route import Route
from ..query.rules import Rules
from .candidates import Candidate
from .chosen import date_of, merged
from .generator import as_puzzle, days_from
from .puzzle import Puzzle
from .request import Request

_SHOWN_FAULTS = 20


def audited(
    store: Store, claims: Sequence[Claim], name: str, first_day: datetime.date | None
) -> list[Puzzle]:
    """In order of date. With `first_day` the file's own dates are set aside."""
    claims = merged(claims)
    days = days_from(first_day, len(claims)) if first_day else list(map(date_of, claims))
    if not any(days):
        raise InputError(Message("{} has no dates. Add them, or give {from_date}.", name))
    request, puzzles, faults = Request(store), dict[datetime.date, Puzzle](), []
    for claim, day in zip(claims, days, strict=True):
        found = _playable(store, claim)
        if isinstance(found, str):
            faults.append(f"\n  line {claim.line}: {found}")
        elif day and day not in puzzles:
            puzzles[day] = as_puzzle(request, found, day)
        else:
            fault = f"{day} comes twice" if day else "it has no date"
            faults.append(f"\n  line {claim.line}: {fault}")
    if faults:
        tally = f"{len(faults):,} of {counted(len(claims), 'puzzle')}"
        raise InputError(
            f"{name}: {tally} cannot be played. Mend them first.{''.join(faults[:_SHOWN_FAULTS])}"
        )
    return [puzzles[day] for day in sorted(puzzles)]


def _playable(store: Store, claim: Claim) -> Candidate | str:
    if claim.moves not in (None, CHANGE):
        return "the game has only the change move"
    ((_, check),) = check_claims(store, [claim], Rules(), moves_given=True)
    if not check.valid:
        return check.problems[0].message
    route = Route(store, check.words[0], check.words[-1], Rules())
    if route.start == route.end or any(row.is_offensive for row in route.stops):
        return "an end is offensive, or both are the same"
    ladder, goes_round = solution(route)
    if ladder is None or (goes_round and claim.par is not None):
        return "only an offensive word keeps par"
    own = [store.find(word) for word in check.words]
    is_fit = len(own) == len(ladder.words) and not any(row.is_offensive for row in own)
    rows = own if is_fit else [store.find(word) for word in ladder]
    return Candidate(tuple(rows), route.count(), printable(claim.theme, 60) or None)
