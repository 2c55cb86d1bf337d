"""The game. Without JavaScript its state is in the address; with it, in the browser's storage."""

import json
from datetime import date
from typing import Any, NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from .. import Game, TooFewPuzzlesError, new_seed
from ..errors import OptionError
from ..model.options import HINT_LEVELS, switches_of
from ..render.pages import about
from .api import reply
from .context import daily, graph, parameters

routes = Blueprint("play", __name__, url_prefix="/play")

_CHOICES = ("length", "difficulty")
_ASKING = "Give up, and see the answer?"


class _Sitting(NamedTuple):
    """A game as its address gives it. `names` is the part of the address that is not play."""

    game: Game
    names: dict[str, Any]
    about: str
    notice: str

    def as_object(self) -> dict[str, Any]:
        game, names = self.game, self.names
        return {
            "start": game.start,
            "end": game.end,
            "par": game.par,
            "about": self.about,
            "notice": self.notice,
            "parIsShortest": game.par_is_shortest,
            "day": str(names["from_date"]) if "from_date" in names else None,
            "variant": " ".join(name for name in switches_of("filters") if name in names),
            "letters": graph().letters_in_reach(game.start),
            "language": graph().info().language,
            "link": url_for(".board", _external=True, **names),
        }


def _game_in_address() -> _Sitting:
    """The address says how a puzzle was made, since it must not hold the answer."""
    names = parameters("start", "end", "from_date", "seed", *_CHOICES)
    filters = parameters(*switches_of("filters"))
    made, notice = None, ""
    if "start" not in names and "end" not in names:
        made, notice = daily(names.setdefault("from_date", date.today()))
        names |= {"start": made.start, "end": made.end}
    elif "from_date" in names:
        made, notice = daily(names["from_date"])
    elif "seed" in names:
        (made,) = graph().puzzles(**parameters("seed", *_CHOICES))
    ends = names.get("start", ""), names.get("end", "")
    game = Game(graph(), *ends, solution=made.solution if made else (), **filters)
    for word in filter(None, parameters("words").get("words", "").split(",")):
        if fault := game.play(word):
            raise OptionError(f"This game cannot be replayed: {fault}.")
    names |= {"start": game.start, "end": game.end}
    names |= {name: 1 for name, is_on in filters.items() if is_on}
    if made and (made.start, made.end) == (game.start, game.end):
        return _Sitting(game, names, about(made), notice)
    names.pop("from_date", None)
    return _Sitting(game, names, "Your own pair", "")


@routes.get("")
def board() -> str | Response | tuple[str, int]:
    try:
        sitting = _game_in_address()
    except (OptionError, TooFewPuzzlesError) as error:
        return choose(error), 400
    game, asked = sitting.game, parameters("word", "action", "hint", "reveal")
    action, level, refusal = asked.get("action"), asked.get("hint", 0), None
    if action == "again":
        return redirect(url_for(".board", **sitting.names), 303)
    if action == "hint":
        level = min(level + 1, HINT_LEVELS[-1])
    elif action == "undo":
        game.undo()
        level = 0
    elif not action and "word" in asked and not (refusal := game.play(asked["word"])):
        level = 0
    gave_up = action == "reveal" or asked.get("reveal", False)
    play = {"words": ",".join(game.words[1:]), "hint": level, "reveal": int(gave_up)}
    state = sitting.names | {name: value for name, value in play.items() if value}
    if (action or "word" in request.args) and not refusal and action != "ask":
        return redirect(url_for(".board", **state), 303)
    over, asking = game.won or gave_up, action == "ask"
    status = game.verdict() if over else _ASKING if asking else ""
    if refusal:
        status = f"{refusal}."
    setup = {
        "puzzle": sitting.as_object(),
        "given": {"words": game.words, "gaveUp": gave_up, "sawAnswer": over},
        "isToday": not parameters("start", "end", "from_date"),
    }
    page = {
        "action": url_for(".board"),
        "state": state,
        "setup": json.dumps(setup),
        "about": sitting.about,
        "notice": sitting.notice,
        "over": over,
        "asking": asking,
        "status": status or (game.hint(level).message if level else ""),
        "is_refusal": bool(refusal),
        "typed": asked.get("word", ""),
        "next": url_for(".new", **parameters(*_CHOICES)),
    }
    return render_template("play.html", game=game, page=page, language=graph().info().language)


@routes.get("/turn")
def turn() -> Response:
    """What play.js asks. These are not part of the JSON API."""
    sitting, asked = _game_in_address(), parameters("word", "hint", "reveal")
    if "word" in asked:
        refusal = sitting.game.play(asked["word"])
        return reply({"refusal": refusal} if refusal else {"word": sitting.game.words[-1]})
    if "hint" in asked:
        return reply(sitting.game.hint(asked["hint"]).message)
    return reply(sitting.game.best.words if asked.get("reveal") else sitting.as_object())


@routes.get("/choose")
def choose(problem: Exception | None = None) -> str:
    return render_template("choose.html", problem=problem)


@routes.get("/new")
def new() -> Response | tuple[str, int]:
    try:
        recipe = parameters(*_CHOICES) | {"seed": new_seed()}
        (puzzle,) = graph().puzzles(**recipe)
    except (OptionError, TooFewPuzzlesError) as error:
        return choose(error), 400
    return redirect(url_for(".board", start=puzzle.start, end=puzzle.end, **recipe), 303)
