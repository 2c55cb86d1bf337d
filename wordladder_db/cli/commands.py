"""`wl`: the group of all commands."""

import click

from .build import build
from .check import check
from .draw import draw
from .export import export
from .hint import hint
from .info import info
from .lesson import lesson
from .parsing import SETTINGS
from .play import play
from .publish import publish
from .puzzle import puzzle
from .query import query
from .serve import serve
from .sql import sql
from .stats import stats
from .themes import themes
from .word import describe, distances


@click.group(
    commands=[
        build,
        check,
        describe,
        distances,
        draw,
        export,
        hint,
        info,
        lesson,
        play,
        publish,
        puzzle,
        query,
        serve,
        sql,
        stats,
        themes,
    ],
    context_settings=SETTINGS,
)
@click.version_option(package_name="wordladder-db")
def commands() -> None:
    """Solve, make and study word ladders.

    \b
    Examples:
      wl query beer wine
      wl puzzle -h
    """
