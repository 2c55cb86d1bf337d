"""Turn the bundled doublets into rows."""

from collections.abc import Mapping

from ..bundle import bundled_rows

_NEARLY_ALL = 0.95


def bundled_doublets() -> list[tuple[int, str, str, str]]:
    """Each day of the calendar, from 0, with its two words and its caption."""
    rows = bundled_rows("doublets.tsv")
    return [(int(day), start, end, caption) for day, start, end, caption in rows]


def doublet_rows(
    doublets: list[tuple[int, str, str, str]], ids: Mapping[str, int]
) -> list[tuple[int, int, str, int | None]]:
    """A list that lacks many of their words gets the captions, but not the calendar."""
    found = [row for row in doublets if row[1] in ids and row[2] in ids]
    has_calendar = len(found) >= _NEARLY_ALL * len(doublets)
    return sorted(
        (ids[start], ids[end], caption, day if has_calendar else None)
        for day, start, end, caption in found
    )
