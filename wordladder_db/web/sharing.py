"""Share one Python process among requests, so that slow ones never shut out quick ones.

How slow a request is shows only as it runs, so each is judged by the processor time that it has
used. Threads share one interpreter, and a quick request gives that up at every row that it reads,
so it is not enough to limit the slow ones: they must also stand aside.
"""

import threading
import time

from werkzeug.exceptions import ServiceUnavailable

QUICK_SECONDS = 0.04  # past this, a request stands aside for those that have used less
SLOW_SECONDS = 0.5  # past this, it needs one of the few places for slow requests
SLOW_PLACES = 4
_LONGEST_PAUSE = 0.1


class Lanes:
    """What the requests of one site share."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.quick: set[Turn] = set()
        self.slow: set[Turn] = set()


class Turn:
    """One request's share."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._began = time.thread_time()
        with lanes.changed:
            lanes.quick.add(self)

    def checkpoint(self) -> None:
        lanes, used = self._lanes, time.thread_time() - self._began
        if used < QUICK_SECONDS:
            return
        with lanes.changed:
            if self in lanes.quick:
                lanes.quick.remove(self)
                lanes.changed.notify_all()
            if used >= SLOW_SECONDS and self not in lanes.slow:
                if len(lanes.slow) >= SLOW_PLACES:
                    message = "The site is busy with other long searches. Try again in a moment."
                    raise ServiceUnavailable(message, retry_after=10)
                lanes.slow.add(self)
            lanes.changed.wait_for(lambda: not lanes.quick, _LONGEST_PAUSE)

    def end(self) -> None:
        with self._lanes.changed:
            self._lanes.quick.discard(self)
            self._lanes.slow.discard(self)
            self._lanes.changed.notify_all()
