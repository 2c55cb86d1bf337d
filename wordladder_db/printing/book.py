"""What a puzzle book says, as the data that its template sets."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, pairwise
from textwrap import shorten
from typing import Any

from ..db.info import Info
from ..errors import OptionError
from ..graph import WordGraph
from ..model.options import DIFFICULTIES, TRIMS
from ..model.runs import run_between, run_instruction
from ..model.wording import Wording
from ..model.words import length, letters
from ..phrases import Message, listed, printable
from ..puzzles.puzzle import Puzzle, TooFewPuzzlesError
from ..render.pages import tiles
from ..render.reports import credits_for
from .puzzles import blanks_of, make
from .sheet import Order

# What print-on-demand services bind.
FEWEST_PAGES = 24
_MOST_PAGES = {"6x9": 828, "8.5x11": 590, "a4": 780, "a5": 828}

_MOST_PUZZLES = 1_500  # which take about 1.4 GB to set
_TO_A_PAGE, _FEWEST_TO_ROUND = 4, 48
_SPARE_EXAMPLES = 8
_FOOT_CHARACTERS = 32


@dataclass(frozen=True)
class Book:
    title: str | None = None
    subtitle: str | None = None
    author: str = ""
    notice: str = ""
    trim: str = "6x9"
    large_print: bool = False
    rungs: str = "blank"

    def check_number(self, puzzles: int) -> None:
        """Before the work is done. Large print and clues put fewer than two puzzles on a page."""
        most = _MOST_PUZZLES
        if self.large_print or self.rungs == "clues":
            most = min(most, _MOST_PAGES[self.trim] * 3 // 2)
        if puzzles > most:
            message = "Such a book holds at most {} puzzles. For more, make a series, with {used}."
            raise OptionError(Message(message, f"{most:,}"))

    def check_pages(self, pages: int, puzzles: int) -> None:
        if pages > (most := _MOST_PAGES[self.trim]):
            raise OptionError(
                f"That makes {pages} pages, and printers bind no more than {most} at {self.trim}. "
                f"About {puzzles * most // pages // 10 * 10:,} puzzles would fit."
            )


def puzzles_for(graph: WordGraph, order: Order) -> list[Puzzle]:
    """A graded book's thirds are rounded to whole pages, so that none ends on a lone puzzle.

    The easy section takes what is left, since its short ladders can be paged in more ways.
    """
    number = order.options.get("number", 0)
    if order.options.get("difficulty") == DIFFICULTIES and number >= _FEWEST_TO_ROUND:
        third = round(number / 3 / _TO_A_PAGE) * _TO_A_PAGE
        sections = (
            replace(order, options=order.options | {"difficulty": level, "number": share})
            for level, share in zip(DIFFICULTIES, (number - 2 * third, third, third), strict=True)
        )
        with suppress(TooFewPuzzlesError):  # exact thirds may yet be found
            return [puzzle for section in sections for puzzle in make(graph, section)]
    return make(graph, order)


def book_data(graph: WordGraph, puzzles: Sequence[Puzzle], book: Book) -> dict[str, Any]:
    if book.rungs == "clues":
        _check_clues(puzzles)
    info = graph.info()
    say, numbers, capitals = Wording(info.language), count(1), _Capitals(graph)

    def shown(puzzle: Puzzle) -> dict[str, Any]:
        others = _other_answers(graph, puzzle, bool(info.words_with_zipf))
        return {"number": next(numbers), "others": others, **_puzzle(puzzle, book, say, capitals)}

    title = say("title") if book.title is None else book.title
    # Another title may not say what kind of puzzle this is.
    counted = "book_count" if book.title is None else "book_ladder_count"
    how_many = say(counted, f"{len(puzzles):,}") if len(puzzles) > 1 else ""
    return {
        "title": title,
        "short_title": shorten(title, _FOOT_CHARACTERS, placeholder="…"),
        "subtitle": how_many if book.subtitle is None else book.subtitle,
        "author": book.author,
        "notice": book.notice,
        "language": info.language or "en",
        "width": TRIMS[book.trim][0],
        "height": TRIMS[book.trim][1],
        "large_print": book.large_print,
        "has_notes": book.rungs == "clues" or (book.rungs == "marks" and len(puzzles[0].moves) > 1),
        "say": say.section("book") | {"par": say("par")},
        "rules": _rules(info, puzzles, book, say),
        "example": _example(_spare(graph, puzzles), say, capitals),
        "credits": _credits(graph, puzzles, book, say),
        "sections": [
            {"name": say(level).capitalize(), "puzzles": list(map(shown, some))}
            for level in DIFFICULTIES
            if (some := [puzzle for puzzle in puzzles if puzzle.difficulty == level])
        ],
    }


def _check_clues(puzzles: Sequence[Puzzle]) -> None:
    rungs = (pair for p in puzzles for pair in zip(p.solution[1:], p.clues, strict=False))
    if unclued := list(dict.fromkeys(word for word, clue in rungs if not clue)):
        message = "There is no clue for {}. Give some with {clues}, or choose other {rungs}."
        raise OptionError(Message(message, printable(", ".join(unclued), 200)))


def _rules(info: Info, puzzles: Sequence[Puzzle], book: Book, say: Wording) -> list[str]:
    moves = listed((say(f"move {move}") for move in puzzles[0].moves), say("or"))
    words = "book_everyday" if any(puzzle.everyday for puzzle in puzzles) else "book_words"
    rules = [
        say("book_rules", moves),
        say("book_no_accents" if info.strip_accents else "book_accents"),
        say("shaded") if book.rungs == "marks" else "",
        f"{say('book_par')} {say(words)}",
        say("book_key"),
    ]
    return [rule for rule in rules if rule]


def _credits(graph: WordGraph, puzzles: Sequence[Puzzle], book: Book, say: Wording) -> list[str]:
    info = graph.info()
    clue_origins = info.clues_from if book.rungs == "clues" else ()
    by_model = []
    if any(p.caption and p.caption == graph.caption(p.start, p.end) for p in puzzles):
        by_model.append(say("model_captions"))
    if "wordladder-db" in clue_origins:
        by_model.append(say("model_clues"))
    origins = [*(source.name for source in info.sources), *info.frequencies_from, *clue_origins]
    data = credits_for(origins, say)
    return [*by_model, *([say("word_data", "; ".join(data))] if data else [])]


def _other_answers(graph: WordGraph, puzzle: Puzzle, has_frequencies: bool) -> int:
    """Those at par that a reader could find, which is to say in everyday words."""
    if puzzle.count == 1 or not has_frequencies:
        return puzzle.count - 1
    ends, moves = (puzzle.start, puzzle.end), puzzle.moves
    if graph.par(*ends, moves=moves, everyday=True) != puzzle.par:
        return 0
    found = graph.count_ladders(*ends, moves=moves, everyday=True)
    return found - 1 if graph.check(puzzle.solution, moves=moves, everyday=True).valid else found


class _Capitals:
    """A letter keeps its small form if its capital would read as another: ß is not SS."""

    def __init__(self, graph: WordGraph) -> None:
        self._graph = graph

    def __call__(self, word: str) -> str:
        def capital(letter: str) -> str:
            fitting = (c for c in (letter.upper(), "İ") if self._graph.normalize(c) == letter)
            return "Σ" if letter in "σς" else next(fitting, letter)

        return "".join(map(capital, letters(word)))


def _puzzle(puzzle: Puzzle, book: Book, say: Wording, capitals: _Capitals) -> dict[str, Any]:
    theme = puzzle.theme and puzzle.theme[:1].upper() + puzzle.theme[1:]
    return {
        "caption": _curled(puzzle.caption or theme or ""),
        "par": puzzle.par,
        "start": letters(capitals(puzzle.start)),
        "end": letters(capitals(puzzle.end)),
        "blanks": [
            {"shaded": blank.shaded, "clue": _curled(blank.clue)}
            for blank in blanks_of(puzzle, book.rungs, say)
        ],
        "solution": list(map(capitals, puzzle.solution)),
        "letters": max(map(length, puzzle.solution)),
    }


def _curled(text: str) -> str:
    """Typst curls the apostrophes of markup, but not those of data."""
    return re.sub(r"(?<!\S)'(?=\w.*')", "‘", text).replace("'", "’")


def _spare(graph: WordGraph, puzzles: Sequence[Puzzle]) -> Puzzle:
    """A short puzzle that gives none of the book's away, if the list has one."""
    try:
        found = graph.puzzles(_SPARE_EXAMPLES, seed="example", steps="3-4", difficulty="easy")
    except TooFewPuzzlesError as error:
        found = error.puzzles
    used = {frozenset((puzzle.start, puzzle.end)) for puzzle in puzzles}
    spare = (puzzle for puzzle in found if frozenset((puzzle.start, puzzle.end)) not in used)
    return next(spare, min(puzzles, key=lambda puzzle: puzzle.par))


def _example(puzzle: Puzzle, say: Wording, capitals: _Capitals) -> dict[str, Any]:
    words = list(map(capitals, puzzle.solution))
    rungs = [{"tiles": tiles(words[0]), "note": ""}]
    for before, word in pairwise(words):
        rungs.append(
            {"tiles": tiles(word, before), "note": run_instruction(run_between(before, word), say)}
        )
    return {"heading": say("example", words[0], words[-1], puzzle.par), "rungs": rungs}
