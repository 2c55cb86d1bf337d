"""An editor's calendar of puzzles, audited before anyone plays it."""

import datetime
from collections.abc import Callable

from ..db.store import Store
from ..errors import InputError
from ..model.claim import Claim
from ..model.moves import CHANGE
from ..phrases import Message, counted
from ..query.checking import check_claims
from ..query.offering import solution
from ..query.route import Route
from ..query.rules import Rules
from ..reading.ladders import LadderFile, merged
from .candidates import Candidate
from .chosen import as_written, where
from .generator import days_from
from .puzzle import Puzzle
from .request import Request

_SHOWN_FAULTS = 20


def audited(
    store: Store, file: LadderFile, first_day: datetime.date | None, report: Callable[[str], None]
) -> list[Puzzle]:
    """In order of date. With `first_day` the file's own dates are set aside."""
    claims, name = merged(file.claims(report)), file.name
    days = days_from(first_day, len(claims)) if first_day else file.dates(claims)
    if not any(days):
        raise InputError(Message("{} has no dates. Add them, or give {from_date}.", name))
    request, puzzles, faults = Request(store), dict[datetime.date, Puzzle](), []
    for claim, day in zip(claims, days, strict=True):
        found = _playable(store, claim)
        if isinstance(found, str):
            faults.append(f"\n  {where(claim)}: {found}")
        elif day and day not in puzzles:
            puzzles[day] = as_written(request, claim, found, day, report)
        else:
            fault = f"{day} comes twice" if day else "it has no date"
            faults.append(f"\n  {where(claim)}: {fault}")
    if faults:
        tally = f"{len(faults):,} of {counted(len(claims), 'puzzle')}"
        raise InputError(
            f"{name}: {tally} cannot be played. Mend them first.{''.join(faults[:_SHOWN_FAULTS])}"
        )
    return [puzzles[day] for day in sorted(puzzles)]


def _playable(store: Store, claim: Claim) -> Candidate | str:
    if claim.moves not in (None, CHANGE):
        return "the game has only the change move"
    ((_, check),) = check_claims(
        store, [claim._replace(is_answer=False)], Rules(), moves_given=True
    )
    if not check.valid:
        return check.problems[0].message
    route = Route(store, check.words[0], check.words[-1], Rules())
    if route.start == route.end:
        return "the two words are the same"
    if any(row.is_offensive for row in route.stops):
        return "an end is offensive"
    ladder, goes_round = solution(route)
    if ladder is None or (goes_round and claim.par is not None):
        return "only an offensive word keeps par"
    return Candidate(tuple(map(store.find, ladder)), route.count())
