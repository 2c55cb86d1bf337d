"""The worksheet forms, and the printable page that they lead to."""

from io import StringIO
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from .. import new_seed
from ..errors import DatabaseError, UnknownWordError, WordLadderError
from ..render.lessons import lesson_notes
from ..render.worksheet import Sheet, lesson_sheet, puzzle_sheet
from .context import MAX_PUZZLES, graph, parameters

routes = Blueprint("worksheet", __name__, url_prefix="/worksheet")


@routes.get("")
def form(problem: object = None) -> str:
    info = graph().info()
    themes = [theme.name for theme in graph().themes()] if info.themes else []
    kind = request.args.get("kind")
    page = f"worksheet_{kind if kind in ('lesson', 'own') else 'puzzles'}.html"
    return render_template(page, problem=problem, info=info, themes=themes, most=MAX_PUZZLES)


@routes.get("/print")
def sheet() -> str | tuple[str, int] | Response:
    kind = request.args.get("kind")
    # With a seed, the address gives the same sheet.
    if kind != "own" and not request.args.get("seed", "").strip():
        return redirect(_address(".sheet", seed=new_seed()), 303)
    try:
        return _own() if kind == "own" else _lessons() if kind == "lesson" else _puzzles()
    except DatabaseError:
        raise
    except UnknownWordError as error:
        return form(f"{error}."), 400
    except WordLadderError as error:
        return form(error), 400


def _puzzles() -> str:
    options = parameters("number", "seed", of="puzzle")
    rungs = parameters("rungs").get("rungs", "clues")
    puzzles = graph().puzzles(**options, clued=rungs == "clues")
    return puzzle_sheet(puzzles, _sheet(options | {"rungs": rungs}, []), rungs)


def _lessons() -> str:
    options = parameters("number", "seed", of="lesson")
    lessons = graph().lessons(**options)
    recipe = options | ({"words": "spellings.txt"} if "words" in options else {})
    return lesson_sheet(lessons, _sheet(recipe, list(lesson_notes(lessons))))


def _own() -> str:
    lessons = graph().lessons_from(StringIO(parameters("ladders").get("ladders", "")))
    return lesson_sheet(lessons, _sheet({}, list(lesson_notes(lessons))))


def _sheet(options: dict[str, Any], notes: list[str]) -> Sheet:
    """Change keeps the seed, and so the ladders. Another drops it."""
    another = _address(".sheet", seed="") if "seed" in options else None
    toolbar = render_template(
        "toolbar.html", change=_address(".form"), another=another, notes=notes
    )
    return Sheet(graph().info().language, parameters("title").get("title"), options, toolbar)


def _address(endpoint: str, **changes: str) -> str:
    return f"{url_for(endpoint)}?{urlencode(request.args.to_dict() | changes)}"
