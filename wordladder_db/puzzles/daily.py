"""The day's puzzle, found without making those of the days before it.

A database that holds the calendar of doublets takes it from there. In any other, every pair of
words belongs to one day of a two-year cycle, so none can come twice within it. A day takes the
first of its own pairs that makes a puzzle.
"""

import datetime
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain

from ..db.store import Store
from ..model.seeds import Shuffler
from . import unrelated
from .candidates import Candidate, CandidateFinder, as_named
from .generator import as_puzzle, days_from, generate
from .puzzle import Puzzle
from .related import Pair, RelatedPairs
from .request import WIDER_PARS, Request
from .variety import Usage

CYCLE = 731
_LOOK_AHEAD = 40
_DEAL = Shuffler("daily")


def daily(store: Store, first: datetime.date, number: int) -> list[Puzzle]:
    """Format 1, and a list too small to fill the cycle, take the date as a seed."""
    request, puzzles = Request(store), []
    dealer = cache(lambda: _dealer(request))  # which a database with doublets may never need
    doublets = {doublet.day: ends for ends, doublet in request.doublets.items()}
    days = int(store.meta.get("calendar_days", 0))
    for day in filter(None, days_from(first, number)):
        place, found = day.toordinal() % CYCLE, None
        if days and (ends := doublets.get((day.toordinal() - 1) % days)):
            found = as_named(request, *store.rows(ends))
        if not found and store.format > 1:
            found = _related(dealer(), place) or next(_any(request, place), None)
        puzzles += (
            [as_puzzle(request, found, day)] if found else generate(request, 1, str(day), day)
        )
    return puzzles


def _related(puzzles_of: Callable[[int], list[Candidate]], place: int) -> Candidate | None:
    """A day with no puzzle of its own takes a spare from the days that follow.

    Empty days and spares are matched as brackets are, so no spare goes to two days.
    """
    if own := puzzles_of(place):
        return own[0]
    ahead = 0  # empty days that are nearer to the next spare
    for later in range(place + 1, place + min(_LOOK_AHEAD, CYCLE)):
        found = puzzles_of(later % CYCLE)
        if ahead < len(found) - 1:
            return found[1 + ahead]
        ahead += 1 - len(found)
    return None


def _dealer(request: Request) -> Callable[[int], list[Candidate]]:
    """The related pairs are dealt out like cards, so that each day has its share of every kind."""
    related, (length, pars) = RelatedPairs(request, _DEAL), request.shapes()[0]
    distinct = {frozenset(pair[:2]): pair for pair in chain(*related.by_theme(None))}.values()

    def kind(pair: Pair) -> tuple[int, bool, bytes]:
        words = pair.start.word, pair.end.word
        is_written = words in related.written or words[::-1] in related.written
        return pair.start.length, is_written, _DEAL(*words)

    def is_unusual(found: Candidate) -> tuple[bool, bool]:
        return found.solution[0].length != length, len(found.solution) - 1 not in pars

    def puzzles_of(place: int) -> list[Candidate]:
        found = (related.puzzle(pair, WIDER_PARS) for pair in deck[place::CYCLE])
        return sorted(filter(None, found), key=is_unusual)

    deck = sorted(distinct, key=kind)
    return puzzles_of


def _any(request: Request, place: int) -> Iterator[Candidate]:
    store, (length, pars) = request.store, request.shapes()[0]
    finder, usage = CandidateFinder(store, request), Usage(store)
    starts = unrelated.Chooser(request, finder, usage, _DEAL, (length, pars)).starts()
    for start in sorted(starts, key=lambda row: (usage.as_end(row), _DEAL(str(place), row.word))):
        for found in sorted(
            finder.candidates(start, pars), key=lambda c: (usage.as_end(c.solution[-1]), c)
        ):
            ends = sorted((start.word, found.solution[-1].word))
            is_todays = int.from_bytes(_DEAL(*ends)) % CYCLE == place
            if is_todays and not request.relations.theme_of(*ends):
                yield found
        if finder.work > unrelated.WORK_LIMIT:
            return
