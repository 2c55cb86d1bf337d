"""The game. Its whole state is in the address, so a reload or a shared link keeps it."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from .. import new_seed
from ..errors import OptionError
from ..game import Game
from ..model.choices import HINT_LEVELS
from .context import graph, parameters

routes = Blueprint("play", __name__, url_prefix="/play")


@routes.get("")
def board() -> str | Response:
    asked = parameters("start", "end", "words", "word", "action", "hint", "reveal", "from_date")
    day = asked.get("from_date")
    if "start" not in asked and "end" not in asked:
        puzzle = graph().daily_puzzle()
        asked, day = asked | {"start": puzzle.start, "end": puzzle.end}, puzzle.date
    game = Game(graph(), asked.get("start", ""), asked.get("end", ""))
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
        state=state,
        over=game.won or "reveal" in state,
        hint=game.hint(level) if level else None,
        refusal=refusal,
        typed=asked.get("word", ""),
    )


@routes.get("/new")
def new() -> Response:
    (puzzle,) = graph().puzzles(seed=new_seed(), **parameters("length", "difficulty"))
    return redirect(url_for(".board", start=puzzle.start, end=puzzle.end), 303)
