"""The game. Its whole state is in the address, so a reload or a shared link keeps it."""

from datetime import date
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from .. import Puzzle, new_seed
from ..errors import OptionError
from ..game import Game
from ..model.choices import HINT_LEVELS
from .context import FILTERS, graph, parameters

routes = Blueprint("play", __name__, url_prefix="/play")

_RECIPE = ("seed", "length", "difficulty")


@routes.get("")
def board() -> str | Response:
    asked = parameters("start", "end", "words", "word", "action", "hint", "reveal", "from_date")
    filters, recipe = parameters(*FILTERS), parameters(*_RECIPE)
    day = asked.get("from_date")
    if "start" not in asked and "end" not in asked:
        puzzle = graph().daily_puzzle()
        asked, day = asked | {"start": puzzle.start, "end": puzzle.end}, puzzle.date
    made = _made_puzzle(day, recipe)
    solution = made.solution if made else ()
    game = Game(graph(), asked.get("start", ""), asked.get("end", ""), solution=solution, **filters)
    for word in filter(None, asked.get("words", "").split(",")):
        if fault := game.play(word):
            raise OptionError(f"This game cannot be replayed: {fault}.")
    action, level, refusal = asked.get("action"), asked.get("hint", 0), None
    if action == "hint":
        level = min(level + 1, HINT_LEVELS[-1])
    elif action == "undo":
        game.undo()
        level = 0
    elif action != "reveal" and "word" in asked and not (refusal := game.play(asked["word"])):
        level = 0
    state = {
        "start": game.start,
        "end": game.end,
        "from_date": day,
        **recipe,
        **dict.fromkeys(filter(filters.get, filters), 1),
        "words": ",".join(game.words[1:]),
        "hint": level,
        "reveal": int(action == "reveal" or asked.get("reveal", False)),
    }
    state = {name: value for name, value in state.items() if value}
    if (action or "word" in request.args) and not refusal:
        return redirect(url_for(".board", **state), 303)
    return render_template(
        "play.html",
        game=game,
        theme=made.theme if made and made.solution == game.best.words else None,
        state=state,
        over=game.won or "reveal" in state,
        hint=game.hint(level) if level else None,
        refusal=refusal,
        typed=asked.get("word", ""),
    )


@routes.get("/new")
def new() -> Response:
    recipe = parameters(*_RECIPE) | {"seed": new_seed()}
    (puzzle,) = graph().puzzles(**recipe)
    return redirect(url_for(".board", start=puzzle.start, end=puzzle.end, **recipe), 303)


def _made_puzzle(day: date | None, recipe: dict[str, Any]) -> Puzzle | None:
    """The address says how the puzzle was made, since it must not hold the answer."""
    if day:
        return graph().daily_puzzle(day)
    return graph().puzzles(**recipe)[0] if "seed" in recipe else None
