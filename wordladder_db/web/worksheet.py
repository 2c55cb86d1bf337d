"""The worksheet form, and the printable page that it leads to."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from .. import new_seed
from ..errors import DatabaseError, WordLadderError
from ..render.worksheet import worksheet_lines
from .context import MAX_PUZZLES, graph, parameters

routes = Blueprint("worksheet", __name__, url_prefix="/worksheet")


@routes.get("")
def form(problem: Exception | None = None) -> str:
    has_clues = bool(graph().info().clues)
    return render_template("worksheet.html", problem=problem, has_clues=has_clues, most=MAX_PUZZLES)


@routes.get("/print")
def sheet() -> str | tuple[str, int] | Response:
    if not request.args.get("seed", "").strip():  # with a seed, the address gives the same sheet
        query = urlencode(request.args.to_dict() | {"seed": new_seed()})
        return redirect(f"{url_for('.sheet')}?{query}", 303)
    try:
        options = parameters("number", "seed", "length", "steps", "difficulty", "unique")
        puzzles = graph().puzzles(**options, clued=request.args.get("rungs", "clues") == "clues")
        return "\n".join(worksheet_lines(puzzles, **parameters("title", "rungs")))
    except DatabaseError:
        raise
    except WordLadderError as error:
        return form(error), 400
