"""What the click commands share: how they are run, and their common options."""

import os
import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from ..errors import WordLadderError
from ..graph import WordGraph
from ..model.choices import WORD_SWITCHES
from .status import TROUBLE
from .switches import SWITCHES

F = TypeVar("F", bound=Callable[..., Any])

SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
PATH = click.Path(readable=False)  # whoever opens it has the better message


def invoke(command: click.Command, name: str) -> int:
    """Run a command for its exit code. click's own `main` would turn Ctrl-C into a 1."""
    variable = f"_{name.replace('-', '_').upper()}_COMPLETE"
    if instruction := os.environ.get(variable):
        from click.shell_completion import shell_complete

        return shell_complete(command, {}, name, variable, instruction)
    try:
        with command.make_context(name, sys.argv[1:]) as context:
            return int(command.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return TROUBLE


def given(**options: object) -> Any:
    """The options that the user set, so that the API's own defaults hold for the rest."""
    return {
        name: value
        for name, value in options.items()
        if value is not None and value is not False and value != ()
    }


def refuse_together(**flags: object) -> None:
    if len(names := ["--" + name.rstrip("_").replace("_", "-") for name in given(**flags)]) > 1:
        raise click.UsageError(f"{names[0]} and {names[1]} do not combine; drop one.")


def complete_word(context: click.Context, _parameter: click.Parameter, prefix: str) -> list[str]:
    try:
        with WordGraph(context.params.get("db"), auto_build=False) as graph:
            words = graph.completions(prefix, limit=1000)
            return sorted(set(words) - graph.offensive_words(words))
    except WordLadderError:
        return []


def word_argument(name: str, **settings: Any) -> Callable[[F], F]:
    return click.argument(name, shell_complete=complete_word, **settings)


def word_option(flag: str, text: str, **settings: Any) -> Callable[[F], F]:
    return click.option(flag, metavar="WORD", shell_complete=complete_word, help=text, **settings)


def output_option(command: F) -> F:
    text = "Write to this file, not to stdout."
    return click.option("-o", "--output", type=PATH, help=text)(command)


def switch(flag: str) -> Callable[[F], F]:
    name, text = SWITCHES[flag]
    return click.option(flag, name, is_flag=True, help=text)


def word_switches(command: F) -> F:
    for name in reversed(WORD_SWITCHES):
        command = switch("--" + name.replace("_", "-"))(command)
    return command


def word_options(command: F) -> F:
    """The options of `option_types.WordOptions`."""
    for option in (
        click.option(
            "--min-zipf",
            type=float,
            metavar="Z",
            help="Pass only through words this common: 3 is rare, 5 very common.",
        ),
        word_switches,
        word_option(
            "--avoid", "Do not pass through this word. Repeat it, or use commas.", multiple=True
        ),
        moves_option,
    ):
        command = option(command)
    return command


db_option = click.option(
    "--db",
    type=PATH,
    help="The database. Default: $WORDLADDER_DB, else the built-in English one.",
)


def json_option(command: F) -> F:
    return switch("--json")(command)


def unlisted_option(command: F) -> F:
    return switch("--unlisted")(command)


moves_option = click.option(
    "--moves",
    metavar="LIST",
    help="Any of change, add-drop and anagram, with commas. Default: change.",
)
age_option = click.option(
    "--age", type=int, metavar="N", help="Only words that most children of this age know."
)
theme_option = click.option(
    "--theme", metavar="NAME", help="Ends from this theme. See `wl themes`."
)
clues_option = click.option(
    "--clues",
    type=PATH,
    metavar="FILE",
    help="A table of words and clues, to use before the database's.",
)
seed_option = click.option("--seed", help="Any text or number. The same seed gives the same again.")
title_option = click.option("--title", help="The worksheet's title.")
from_date_option = click.option(
    "--from-date",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="Date the puzzles from this day, one a day.",
)


def calendar_options(command: F) -> F:
    text = "Your own calendar of puzzles, such as wl puzzle writes. It is audited first."
    return click.option("--puzzles", type=PATH, metavar="FILE", help=text)(
        from_date_option(command)
    )


csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The encoding of files that are not UTF-8."
)
