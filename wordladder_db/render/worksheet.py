"""Puzzles as one self-contained page to print."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from pathlib import Path

from ..errors import OptionError
from ..model.moves import ADD_DROP, ANAGRAM, CHANGE, changed_positions, move_between
from ..model.words import letters
from ..phrases import counted, listed
from ..puzzles.puzzle import Puzzle

RUNGS = ("clues", "marks", "blank")
DEFAULT_TITLE = "Word Ladders"
STYLE = Path(__file__).with_name("worksheet.css").read_text(encoding="utf-8")

_MOVES = {
    CHANGE: "change one letter",
    ADD_DROP: "add or drop one letter",
    ANAGRAM: "rearrange the letters",
}
_WIDE_WORD = 7  # from this length on, a puzzle takes a whole row of the page


def worksheet_lines(
    puzzles: Sequence[Puzzle],
    title: str = DEFAULT_TITLE,
    rungs: str = "clues",
) -> Iterator[str]:
    """`rungs` is `clues` (or a mark, where a word has no clue), `marks` or `blank`."""
    if rungs not in RUNGS:
        raise OptionError(f"{rungs!r} is not a kind of rung; choose {listed(RUNGS)}")
    between = [word for puzzle in puzzles for word in puzzle.solution[1:-1]]
    given = (pair for p in puzzles for pair in zip(p.solution[1:], p.clues, strict=False))
    clues = {word: clue for word, clue in given if rungs == "clues" and clue}
    marks = rungs != "blank" and not clues.keys() >= set(between)
    longest = max(len(letters(word)) for puzzle in puzzles for word in puzzle.solution)
    wide = longest >= (_WIDE_WORD if clues else 10)
    layout = "one" if wide else "two" if clues or longest > 5 else "three"
    title = escape(title)
    yield '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>{title}</title>\n<style>{STYLE}</style>\n</head>\n<body>"
    yield f'<header><h1>{title}</h1><p class="name"><span>Name</span><span>Date</span></p></header>'
    yield (
        f'<p class="rules">Climb from the top word to the bottom word. On each rung, '
        f"{listed(map(_MOVES.__getitem__, puzzles[0].moves))} to make a real word."
        f"{' A shaded box shows where the new letter goes.' if marks else ''}</p>"
    )
    yield f'<main class="{layout}">'
    for number, puzzle in enumerate(puzzles, 1):
        yield from _puzzle(number, puzzle, clues, marks)
    yield f'</main>\n<section class="key"><h1>{title}: answers</h1><ol>'
    yield from map(_answer, puzzles)
    yield "</ol></section>\n</body>\n</html>"


def _puzzle(number: int, puzzle: Puzzle, clues: dict[str, str], marks: bool) -> Iterator[str]:
    about = [counted(puzzle.par, "step"), puzzle.difficulty, *filter(None, [puzzle.date])]
    yield f'<article class="puzzle"><h2>{number}<small>{" · ".join(map(str, about))}</small></h2>'
    yield _rung([f'<b class="given">{letter}</b>' for letter in letters(puzzle.start)])
    for before, word in pairwise(puzzle.solution[:-1]):
        clue = clues.get(word, "")
        marked = changed_positions(before, word) if marks and not clue else []
        if marked and move_between(before, word) == ANAGRAM:
            marked, clue = [], "rearrange"
        boxes = (
            '<b class="mark"></b>' if at in marked else "<b></b>"
            for at in range(len(letters(word)))
        )
        yield _rung(list(boxes), clue)
    yield _rung([f'<b class="given">{letter}</b>' for letter in letters(puzzle.end)])
    yield "</article>"


def _rung(boxes: list[str], clue: str = "") -> str:
    note = f'<span class="clue" dir="auto">{escape(clue)}</span>' if clue else ""
    return f'<div class="rung"><span class="boxes">{"".join(boxes)}</span>{note}</div>'


def _answer(puzzle: Puzzle) -> str:
    others = f"one of {puzzle.count:,} this short" if puzzle.count > 1 else "the only shortest"
    return f"<li><bdi>{' → '.join(puzzle.solution)}</bdi> <small>{others}</small></li>"
