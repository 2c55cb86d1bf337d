"""Helpers for the templates."""

import re

from ..model.moves import changed_positions
from ..model.words import letters
from ..render.picture import masked as masked

_LABELS = {
    "--moves change,add-drop,anagram": "both extra moves",
    "--moves change,add-drop": "“Add or drop a letter”",
    "--moves change,anagram": "“Rearrange the letters”",
    "--no-names": "“No names”",
    "--avoid": "the words to avoid",
    "--unlisted": "“Any start and end”",
    "--unique": "“Only one shortest ladder”",
    "--steps": "the steps",
    "--length": "word length",
    "--difficulty": "the difficulty",
}


def for_the_page(message: object) -> str:
    """A message with the command line's flags put as the forms label them."""
    text = re.sub(r", lower --min-zipf from [\d.]+", "", str(message))
    if "built" in text:  # advice on building the database, which does take flags
        return text
    return re.sub("|".join(_LABELS), lambda flag: _LABELS[flag[0]], text)


def tiles(word: str, before: str | None = None) -> list[tuple[str, bool]]:
    """Each letter, and whether the move from `before` put it there."""
    changed = changed_positions(before, word) if before else []
    return [(letter, at in changed) for at, letter in enumerate(letters(word))]
