"""The pages that solve a ladder and describe a word."""

from typing import Any

from flask import Blueprint, render_template, url_for
from markupsafe import Markup

from .. import NoLadder
from ..model.moves import CHANGE
from ..render.masking import Mask
from ..render.picture import svg_lines
from ..render.reports import pattern
from .context import FILTERS, avoid_note, graph, parameters

routes = Blueprint("solve", __name__)

MAX_DRAWN_WORDS = 500
_EXAMPLES = (
    ("cold", "warm"),
    ("ape", "man"),
    ("head", "tail"),
    ("flour", "bread"),
    ("tears", "smile"),
)


@routes.get("/")
def ladder() -> str:
    asked = parameters("start", "end", "moves", "avoid", "unlisted", *FILTERS)
    options = {key: value for key, value in asked.items() if key not in ("start", "end")}
    options["moves"] = [CHANGE, *filter(None, asked.get("moves", "").split(","))]
    page: dict[str, Any] = {
        "asked": asked,
        "options": options,
        "info": graph().info(),
        "note": avoid_note(),
    }
    if "start" in asked and "end" in asked:
        page |= _answer(asked["start"], asked["end"], options)
    else:
        page["examples"] = [pair for pair in _EXAMPLES if all(word in graph() for word in pair)]
    return render_template("solve.html", **page)


def _answer(start: str, end: str, options: Any) -> dict[str, Any]:
    if isinstance(answer := graph().solve(start, end, **options), NoLadder):
        return {"why": answer}
    diagram = graph().diagram(start, end, **options)
    assert diagram is not None
    drawn = diagram.count > 1 and sum(map(len, diagram.layers)) <= MAX_DRAWN_WORDS
    mask = Mask(graph(), (start, end))
    lines = svg_lines(diagram, mask, link=lambda word: url_for(".word", word=word)) if drawn else []
    other = graph().alternative(start, end, **options)
    return {"diagram": diagram, "picture": Markup("".join(lines)), "other": other, "mask": mask}


@routes.get("/word/<word>")
def word(word: str) -> tuple[str, int]:
    if word not in graph():
        return render_template("unknown.html", word=word[:70], close=graph().suggestions(word)), 404
    facts = graph().word(word)
    groups = [(pattern(facts.word, at), words) for at, words in enumerate(facts.by_position)]
    return render_template("word.html", facts=facts, groups=groups, mask=Mask(graph(), [word])), 200
