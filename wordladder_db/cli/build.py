"""`wl build`."""

import sys
from glob import glob
from typing import Any

import click

from . import parsing
from .output import print_lines, print_warnings
from .progress import progress


@click.command()
@click.argument("sources", nargs=-1, type=parsing.PATH, metavar="[SOURCE...]")
@click.option(
    "--language",
    metavar="CODE",
    help="The language, for word frequencies and letter case: en, de, tr, ...",
)
@parsing.encoding_option
@click.option(
    "--format",
    metavar="NAME",
    help="lines, words, columns, csv, tsv, json, knuth, hunspell or anki. Default: recognised.",
)
@click.option("--column", metavar="NAME|N", help="The column that holds the words, from 1.")
@click.option("--moves", metavar="LIST", help="Moves to store besides change: add-drop, anagram.")
@click.option("--min-length", type=int, metavar="N", help="Drop shorter words.")
@click.option("--max-length", type=int, metavar="N", help="Drop longer words.")
@click.option(
    "--exclude",
    multiple=True,
    type=parsing.PATH,
    metavar="FILE",
    help="Drop the words in this list. Repeat it for more.",
)
@click.option("--strip-accents", is_flag=True, help="Treat é as e, here and in every query.")
@click.option("--clues", type=parsing.PATH, help="A table of words and clues, or a WordNet folder.")
@click.option(
    "--themes",
    type=parsing.PATH,
    metavar="FILE",
    help="Your own themes, as lines like farm: cow pig hen.",
)
@click.option(
    "--expand", is_flag=True, help="Add the forms that a hunspell dictionary's affixes give."
)
@click.option("--force", is_flag=True, help="Replace the --db file even if it is not ours.")
@parsing.json_option
@parsing.db_option
def build(sources: tuple[str, ...], as_json: bool, db: str | None, **options: Any) -> None:
    """Build a database from word lists.

    A SOURCE is a file, a folder, an archive, - for stdin, or a bundled list: american-english,
    british-english or sgb-words. With none, it builds the first and last with every move.

    \b
    Examples:
      wl build
      wl build mots.csv --language fr --db french.db
    """
    from .. import build_database
    from ..render.building import build_lines, build_warnings
    from ..render.objects import to_json

    if sys.platform == "win32":  # whose shells leave wildcards to the program
        sources = tuple(name for source in sources for name in _matches(source))
    with progress() as show:
        report = build_database(sources, db, progress=show, **parsing.given(**options))
    print_lines([to_json(report)] if as_json else build_lines(report))
    print_warnings(build_warnings(report))


def _matches(pattern: str) -> list[str]:
    return sorted(glob(pattern.replace("[", "[[]"))) or [pattern]
