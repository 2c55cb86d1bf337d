"""The JSON objects that the command line and the web API share."""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..model.ladder import Ladder
    from ..model.no_ladder import NoLadder
    from ..puzzles.puzzle import Puzzle


def to_json(value: object) -> str:
    """One line. Values such as `Check` and `Stats` become objects of their fields."""
    return json.dumps(value, default=vars)


def ladder_object(ladder: Ladder, with_cost: bool = False) -> dict[str, Any]:
    found = {
        "start": ladder.start,
        "end": ladder.end,
        "steps": ladder.steps,
        "ladder": ladder.words,
        "rare": ladder.rare,
        "offensive": ladder.offensive,
    }
    extras = {"names": ladder.names, "repeats": ladder.repeats}
    cost = {"cost": ladder.cost} if with_cost else {}
    return found | cost | {key: words for key, words in extras.items() if words}


def no_ladder_object(why: NoLadder) -> dict[str, Any]:
    nothing = {"start": why.start, "end": why.end, "steps": None, "ladder": None}
    cause = {"reason": why.reason, "message": f"{why.message}. {why.advice}".strip()}
    advice = {"suggestions": why.suggestions, "fix": why.fix and vars(why.fix), "reach": why.reach}
    return nothing | cause | {key: value for key, value in advice.items() if value}


def puzzle_object(puzzle: Puzzle) -> dict[str, Any]:
    day = puzzle.date and puzzle.date.isoformat()
    return {
        key: value for key, value in (vars(puzzle) | {"date": day}).items() if key != "date" or day
    }
