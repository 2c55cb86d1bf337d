"""Which puzzle of a calendar a day gets. `render/static/rules.js` has the same rule."""

import datetime
from bisect import bisect_right
from collections.abc import Sequence


def place_on(day: datetime.date, days: Sequence[datetime.date]) -> tuple[int, str]:
    """An index into the sorted `days`, and what to tell the player if it is not the day's own."""
    if day < days[0]:
        return 0, f"The puzzles begin on {days[0]}. Here is the first."
    if day > days[-1]:
        place = ((day - days[-1]).days - 1) % len(days)
        return place, f"The new puzzles ended on {days[-1]}. Here is one from the archive."
    place = bisect_right(days, day) - 1
    return place, "" if days[place] == day else "There is no new puzzle today. Here is the latest."
