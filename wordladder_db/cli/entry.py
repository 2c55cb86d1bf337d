"""Where the two programs start, and the one place where failures become exit codes."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable

from ..errors import WordLadderError
from .status import CLOSED_PIPE, FOUND, INTERRUPTED, NOT_FOUND, TROUBLE
from .switches import plain_query


def wl_query() -> int:
    return run(_query)


def wl() -> int:
    return run(_any_command)


def _query() -> int:
    """Importing click takes longer than answering, so the common forms go around it."""
    if not (plain := plain_query(sys.argv[1:])):
        from .parsing import invoke
        from .query import query

        return invoke(query, "wl-query")
    from ..graph import WordGraph
    from .answer import Answerer

    words, values, switches = plain
    with WordGraph(values.get("--db")) as graph:
        answerer = Answerer(
            graph,
            dict.fromkeys(switches - {"every", "count", "as_json"}, True),
            every="every" in switches,
            count="count" in switches,
            as_json="as_json" in switches,
        )
        if words:
            return FOUND if answerer.answer(*words) else NOT_FOUND
        answerer.answer_file(values["--batch"])
        return FOUND


def _any_command() -> int:
    from .commands import commands
    from .parsing import invoke

    return invoke(commands, "wl")


def run(main: Callable[[], int]) -> int:
    gc.set_threshold(100_000)  # imports and searches make many objects, and next to no cycles
    atexit.register(gc.freeze)  # or Python would search them all for cycles, on its way out
    sys.set_int_max_str_digits(0)  # a count of ladders can have thousands of digits
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if sys.platform == "win32":
        from .windows import set_up_streams

        set_up_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = main()
        sys.stdout.flush()
    except WordLadderError as error:
        from ..render.flags import with_flags

        return _fail(f"Error: {with_flags(error)}", TROUBLE)
    except MemoryError:
        return _fail("Error: out of memory. Ask for less, or use a smaller word list.", TROUBLE)
    except KeyboardInterrupt:
        return _fail("", INTERRUPTED)
    except OSError as error:
        # Python would try to write the rest again on leaving, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return CLOSED_PIPE
        return _fail(f"Error: {error.filename or 'output'}: {error.strerror or error}.", TROUBLE)
    return status


def _is_closed_pipe(error: OSError) -> bool:
    from errno import EINVAL  # which is what Windows gives

    is_windows_own = sys.platform == "win32" and error.errno == EINVAL and not error.filename
    return is_windows_own or isinstance(error, BrokenPipeError)


def _fail(message: str, status: int) -> int:
    print(message, file=sys.stderr)
    return status
