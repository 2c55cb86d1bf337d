"""The JSON that the command line and the web API share."""

from __future__ import annotations

from ..model.ladder import Ladder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..model.no_ladder import NoLadder


def to_json(value: object) -> str:
    """One line."""
    import json  # many commands import this module, and most runs print no JSON

    return json.dumps(value, default=lambda result: result.to_dict())


def answer_object(answer: Ladder | NoLadder, with_cost: bool, count: int | None) -> dict[str, Any]:
    """A cost or a count that was asked for is there even when no ladder is."""
    cost = {"cost": answer.cost if isinstance(answer, Ladder) else None} if with_cost else {}
    return answer.to_dict() | cost | ({} if count is None else {"count": count})
