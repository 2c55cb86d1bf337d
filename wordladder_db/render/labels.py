"""Messages, with their options put as the site's forms label them."""

import os
import re
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup, escape

from ..model.options import OPTIONS, SWITCH
from ..phrases import Message, Option, listed, printable, worded
from .flags import flag

MOVE_LABELS = {"add-drop": "Add or drop a letter", "anagram": "Rearrange the letters"}
TICK_LABELS = {o.name: o.label for o in OPTIONS if o.label and o.kind == SWITCH}
_FIELDS = {o.name: o.label for o in OPTIONS if o.label and o.kind != SWITCH}
_FIELDS["number"] = "the number"


def for_the_page(message: object) -> str:
    """Advice on an option that no form has is left out."""
    return worded(
        message, _label, lambda option: option.name in {*TICK_LABELS, *_FIELDS} - {"moves"}
    )


def as_markup(message: object) -> Markup:
    """With anything in backticks set as code."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(for_the_page(message)))))


def as_sentence(message: object) -> Markup:
    """A message that begins with a label gets a capital, and any gets a full stop."""
    text = for_the_page(message)
    if isinstance(message, Exception) and message.args:
        message = message.args[0]
    if isinstance(message, Message) and isinstance(next(filter(None, message.parts), ""), Option):
        text = text[:1].upper() + text[1:]
    return as_markup(text if text.rstrip('"”').endswith((".", "?", "!")) else f"{text}.")


def _label(option: Option) -> str:
    if option.of_build:  # only whoever runs the site can do that, and at the command line
        database = option.database and os.path.basename(option.database)  # its folder is private
        return flag(Option(option.name, option.value, of_build=True, database=database))
    moves = [f"“{label}”" for move, label in MOVE_LABELS.items() if move in str(option.value)]
    if option.name == "moves" and moves:
        return listed(moves, "and")
    if option.name == "clues":
        return "the yellow space"
    if option.name in TICK_LABELS:
        return f"“{TICK_LABELS[option.name]}”"
    return _FIELDS.get(option.name) or option.name.replace("_", " ")


def chosen_labels(options: Mapping[str, Any]) -> list[str]:
    """The options in force, for a form that is folded away."""
    moves = [label for move, label in MOVE_LABELS.items() if move in options.get("moves", ())]
    ticks = [label for name, label in TICK_LABELS.items() if options.get(name)]
    return [
        *moves,
        *ticks,
        *([f"Avoid {printable(options['avoid'], 30)}"] if "avoid" in options else []),
    ]
