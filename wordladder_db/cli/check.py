"""`wl check`."""

import sys
from collections.abc import Iterable
from typing import Any

import click

from .. import Check
from ..phrases import printable
from ..render.objects import to_json
from ..render.reports import check_lines
from . import parsing
from .output import note_unknown, opened, print_lines
from .progress import CLOCK
from .status import FOUND, NOT_FOUND


@click.command()
@parsing.word_argument("words", nargs=-1, metavar="WORD...")
@click.option(
    "--file",
    type=parsing.PATH,
    metavar="FILE|-",
    help="Check every ladder or puzzle in a text, CSV, JSON or JavaScript file.",
)
@parsing.word_option("--start", "The word that the ladder must begin with.")
@parsing.word_option("--end", "The word that it must reach.")
@parsing.reading_options
@parsing.options("ends")
@parsing.json_option
@parsing.db_option
def check(
    words: tuple[str, ...],
    file: str | None,
    encoding: str | None,
    keys: dict[str, str] | None,
    as_json: bool,
    db: str | None,
    **options: Any,
) -> int:
    """Check a ladder, or a file of ladders or puzzles.

    It names each fault, gives par, and points to the first wasted move. Put a ladder with arrows
    in quotes, or the shell will take > for a redirection.

    \b
    Examples:
      wl check cold cord card ward warm
      wl check "cold -> bold -> gold -> golf"
      wl check --file puzzles.json
    """
    if bool(words) == (file is not None):
        raise click.UsageError("Give a ladder's words, or --file FILE, but not both.")
    parsing.only_with("--file", file, encoding=encoding, keys=keys)
    parsing.only_with("a ladder's words", words, start=options["start"], end=options["end"])
    with opened(db) as graph:
        note_unknown(graph, options.get("avoid", ()))
        if file is not None:
            notes: list[str] = []
            verdicts = graph.check_file(
                file, encoding=encoding, keys=keys, report=notes.append, **parsing.given(**options)
            )
            return _audit(verdicts, as_json, notes[0])
        verdict = graph.check(words, **parsing.given(**options))
    print_lines([to_json(verdict)] if as_json else check_lines(verdict))
    return FOUND if verdict.valid else NOT_FOUND


def _audit(verdicts: Iterable[tuple[int, Check]], as_json: bool, note: str) -> int:
    checked = faulty = 0
    for line, verdict in verdicts:
        checked, faulty = checked + 1, faulty + (not verdict.valid)
        if as_json:
            print_lines([to_json({"line": line, **vars(verdict)})])
        else:
            headline, *details = check_lines(verdict)
            ends = f"{verdict.start} to {verdict.end}: " if verdict.start else ""
            print_lines([f"{line}: {printable(ends, 140)}{headline}", *details])
    CLOCK.stop()
    sys.stdout.flush()
    print(f"Checked {checked:,}: {checked - faulty:,} valid, {faulty:,} not.", file=sys.stderr)
    print(note, file=sys.stderr)
    return NOT_FOUND if faulty else FOUND
