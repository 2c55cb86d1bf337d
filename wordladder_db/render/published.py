"""A daily game as one page that needs nothing else."""

import datetime
import html
import json
import re
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple
from unicodedata import normalize

from ..graph import WordGraph
from ..model.words import length
from ..puzzles.puzzle import Puzzle
from .pages import JINJA, about, static
from .reports import credits_for

_HEAD = "<!doctype html>\n<!-- Made by wl publish, with {} puzzles from {}. Checksum {} -->\n"
_FOLDABLE = (*range(0x27, 0x2000), *range(0xFB00, 0xFB07))  # alphabets with accents, and ligatures


def published_page(graph: WordGraph, puzzles: Sequence[Puzzle], title: str, is_own: bool) -> str:
    info = graph.info()
    page = JINJA.get_template("published.html").render(
        title=title,
        language=info.language,
        icon=static("icon.svg").strip(),
        style=static("board.css"),
        script=static("board.js", "rules.js", "published.js"),
        # Enough that nobody reads a solution by chance. No static page can keep one secret.
        data=b64encode(
            json.dumps(_data(graph, puzzles), separators=(",", ":"), ensure_ascii=False).encode()
        ).decode(),
        credits=[
            "Hints are ranked with " + credit + "." for credit in credits_for(info.frequencies_from)
        ],
    )
    page = page.encode(errors="replace").decode().strip()
    return (
        _HEAD.format("own" if is_own else "daily", puzzles[0].date, _checksum(page)) + page + "\n"
    )


class Publication(NamedTuple):
    is_own: bool  # made from someone's own calendar
    first_day: datetime.date
    title: str


def publication_in(page: bytes) -> Publication | None:
    """None unless this is a page of ours, just as it was written."""
    text = page.decode(errors="replace").replace("\r\n", "\n")
    head = re.match(
        _HEAD.replace(".", r"\.").format("(own|daily)", r"(\d{4}-\d\d-\d\d)", r"(\w+)"), text
    )
    if head and head[3] == _checksum(text[head.end() :].strip()):
        title = html.unescape(text.partition("<title>")[2].partition("</title>")[0])
        return Publication(head[1] == "own", datetime.date.fromisoformat(head[2]), title)
    return None


def _checksum(page: str) -> str:
    return sha256(page.encode()).hexdigest()[:16]


def _data(graph: WordGraph, puzzles: Sequence[Puzzle]) -> dict[str, object]:
    weights: dict[str, int | None] = {}
    for size in sorted({length(puzzle.start) for puzzle in puzzles}):
        weights |= graph.hint_weights(size)
    places = {word: place for place, word in enumerate(weights)}
    keyboards: dict[tuple[str, ...], int] = {}
    records = [
        {
            "day": str(puzzle.date),
            "about": about(puzzle),
            "solution": [places[word] for word in puzzle.solution],
            "parIsShortest": graph.check(puzzle.solution).par == puzzle.par,
            "keys": keyboards.setdefault(
                tuple(graph.letters_in_reach(puzzle.start)), len(keyboards)
            ),
        }
        for puzzle in puzzles
    ]
    return {
        "language": graph.info().language,
        "words": list(weights),
        "weights": list(weights.values()),
        "folds": _folds(graph, set("".join(weights))),
        "keyboards": list(keyboards),
        "puzzles": records,
    }


def _folds(graph: WordGraph, alphabet: set[str]) -> dict[str, str]:
    """Where the list's spelling of a character is not just its lower case."""
    spelled = {c: graph.normalize(c) for c in map(chr, _FOLDABLE) if not c.isspace()}
    odd = {c: text for c, text in spelled.items() if text != normalize("NFC", c.lower())}
    return {c: text for c, text in odd.items() if alphabet.issuperset(text)}
