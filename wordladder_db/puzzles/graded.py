"""Share a set of puzzles evenly among difficulties, pars and word lengths."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, product

from .candidates import Candidate
from .difficulty import can_be
from .request import Request

_HIGH_PAR = 8

Stream = Callable[[Request], Iterator[Candidate]]


def graded(request: Request, number: int, stream_of: Stream) -> list[Candidate]:
    """Each difficulty has its share, or the set falls short. The first have any left over."""
    levels: Sequence[str | None] = request.difficulties or [None]
    counts: Counter[object] = Counter()
    found = []
    for at, level in enumerate(levels):
        share = len(range(at, number, len(levels)))
        some = _mixed(request.loosened(difficulty=level), share, stream_of, counts)
        found += sorted(some, key=lambda one: len(one.solution)) if request.spread else some
    return found


def _of_any_length(part: Request, stream_of: Stream) -> Iterator[Candidate]:
    """Long ladders are scarce among words of the usual length, so a high par tries others first."""
    if part.length or part.fixed or not (part.spread and part.steps):
        return stream_of(part)
    lengths = part.word_lengths()
    if part.steps[0] >= _HIGH_PAR:
        lengths = [*lengths[1:2], *lengths[:1], *lengths[2:]]
    return chain.from_iterable(stream_of(part.loosened(length=length)) for length in lengths)


def _mixed(
    request: Request, number: int, stream_of: Stream, counts: Counter[object]
) -> list[Candidate]:
    """The par and length that have least go next. One that runs out leaves its share to others."""
    all_pars = request.steps or range(0)
    pars = [range(par, par + 1) for par in all_pars] if request.spread else [request.steps]
    lengths: Sequence[int | None] = request.word_lengths() if request.lengths else [None]
    streams = {
        (steps, length): _of_any_length(request.loosened(steps=steps, length=length), stream_of)
        for steps, length in product(pars, lengths)
        if not (request.difficulty and steps) or can_be(request.difficulty, length or 5, steps)
    }
    found: list[Candidate] = []
    while streams and len(found) < number:
        part = min(streams, key=lambda part: (counts[part[0]], counts[part[1]]))
        if candidate := next(streams[part], None):
            found.append(candidate)
            counts.update(part)
        else:
            del streams[part]
    return found
