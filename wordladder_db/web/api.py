"""The JSON API. Its objects are the command line's."""

from datetime import date

from flask import Blueprint, Response, request

from .. import NoLadder, new_seed
from ..errors import OptionError, UnknownWordError
from ..model.value import plain
from ..phrases import Message
from ..render.objects import answer_object, to_json
from .context import avoid_note, daily, graph, parameters

routes = Blueprint("api", __name__, url_prefix="/api")


def reply(value: object, status: int = 200) -> Response:
    if status == 200 and request.blueprint == "api" and (note := avoid_note()):
        value = {**plain(value), "note": note}
    return Response(to_json(value) + "\n", status, mimetype="application/json")


@routes.get("/ladder")
def ladder() -> Response:
    options = parameters("count", of="ladder", required=("start", "end"), strict=True)
    start, end, counting = options.pop("start"), options.pop("end"), options.pop("count", False)
    if counting and "max_steps" in options:  # the one count whose work has no useful bound
        raise OptionError(Message("{count} and {max_steps} do not combine here; drop one"))
    answer = graph().solve(start, end, **options)
    count = 0 if counting else None
    if counting and not isinstance(answer, NoLadder):
        count = graph().count_ladders(start, end, **options)
    return reply(answer_object(answer, "cost" in options, count))


@routes.get("/check")
def check() -> Response:
    options = parameters("start", "end", of="ends", required=("words",), strict=True)
    return reply(graph().check(options.pop("words"), **options))


@routes.get("/hint")
def hint() -> Response:
    options = parameters("level", of="ends", required=("word", "end"), strict=True)
    word, end, level = options.pop("word"), options.pop("end"), options.pop("level", 1)
    if isinstance(answer := graph().solution(word, end, **options), NoLadder):
        return reply(answer)
    return reply(graph().hint(word, end, level=level, **options))


@routes.get("/word")
def word() -> Response:
    try:
        return reply(graph().word(**parameters("moves", required=("word",), strict=True)))
    except UnknownWordError as error:
        close = graph().suggestions(error.word)
        return reply({"error": str(error), "reason": "unknown-word", "suggestions": close}, 404)


@routes.get("/puzzle")
def puzzle() -> Response:
    options = parameters("number", "seed", "from_date", "daily", of="puzzle", strict=True)
    if not options.pop("daily", False):
        return reply(graph().puzzles(**{"seed": new_seed()} | options))
    if options:
        raise OptionError("daily takes no other parameter")
    return reply([daily(date.today())[0]])
