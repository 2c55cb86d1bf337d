"""`wl check`."""

import sys
from collections.abc import Iterable
from typing import Any

import click

from .. import Check
from ..graph import WordGraph
from ..phrases import printable
from ..render.objects import to_json
from ..render.reports import check_lines
from . import parsing
from .output import note_unknown, print_lines
from .status import FOUND, NOT_FOUND


@click.command()
@parsing.word_argument("words", nargs=-1, metavar="WORD...")
@click.option(
    "--file",
    type=click.Path(readable=False),
    metavar="FILE|-",
    help="Check every ladder or puzzle in a text, CSV or JSON file.",
)
@click.option("--encoding", metavar="NAME", help="The file's encoding, if it is not UTF-8.")
@parsing.word_options
@parsing.unlisted_option
@parsing.json_option
@parsing.db_option
def check(
    words: tuple[str, ...],
    file: str | None,
    encoding: str | None,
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
    if words and encoding:
        raise click.UsageError("--encoding goes with --file; drop it.")
    with WordGraph(db) as graph:
        note_unknown(graph, options.get("avoid", ()))
        if file is not None:
            return _audit(
                graph.check_file(file, encoding=encoding, **parsing.given(**options)), as_json
            )
        verdict = graph.check(words, **parsing.given(**options))
    print_lines([to_json(verdict)] if as_json else check_lines(verdict))
    return FOUND if verdict.valid else NOT_FOUND


def _audit(verdicts: Iterable[tuple[int, Check]], as_json: bool) -> int:
    checked = faulty = 0
    for line, verdict in verdicts:
        checked, faulty = checked + 1, faulty + (not verdict.valid)
        if as_json:
            print(to_json({"line": line, **vars(verdict)}))
        else:
            headline, *details = check_lines(verdict)
            ends = f"{verdict.words[0]} to {verdict.words[-1]}: " if verdict.words else ""
            print_lines([f"{line}: {printable(ends, 140)}{headline}", *details])
    sys.stdout.flush()
    print(f"Checked {checked:,}: {checked - faulty:,} valid, {faulty:,} not.", file=sys.stderr)
    return NOT_FOUND if faulty else FOUND
