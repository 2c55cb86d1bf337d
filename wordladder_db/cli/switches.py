"""The way round click, for a query that has only on-or-off flags."""

import os
import sys

from ..model.options import options_of, switches_of

# How the answer is printed: each flag's parameter and help.
PRINTING = {
    "--all": ("every", "Print every shortest ladder, best first."),
    "--count": ("count", "Print only how many ladders --all would."),
    "--json": ("as_json", "Print JSON, one object a line."),
}
SWITCHES = {flag: name for flag, (name, _) in PRINTING.items()}
SWITCHES |= {options_of("ladder")[name].flag: name for name in switches_of("ladder")}

_LARGE_BATCH = 30_000  # bytes, which is a second or so of work


def _is_large(path: str) -> bool:
    return os.path.isfile(path) and os.path.getsize(path) > _LARGE_BATCH


def plain_query(arguments: list[str]) -> tuple[list[str], dict[str, str], set[str]] | None:
    """The words, `--db` or `--batch`, and switches of a query; None if it needs click."""
    words, values, switches, rest = [], {}, set(), iter(arguments)
    for argument in rest:
        if argument in SWITCHES:
            switches.add(SWITCHES[argument])
        elif argument in ("--db", "--batch") and (value := next(rest, None)) is not None:
            values[argument] = value
        elif argument.startswith("-"):
            return None
        else:
            words.append(argument)
    is_batch = "--batch" in values
    clashes = "every" in switches and (is_batch or "count" in switches)
    is_long = is_batch and _is_large(values["--batch"]) and sys.stderr.isatty()  # so show progress
    return (
        None
        if clashes or is_long or len(words) != (0 if is_batch else 2)
        else (words, values, switches)
    )
