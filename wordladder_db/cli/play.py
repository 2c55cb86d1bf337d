"""`wl play`."""

import sys
from typing import Any

import click

from .. import NoLadder, Puzzle, TooFewPuzzlesError
from ..game import Game
from ..graph import WordGraph
from ..model.moves import CHANGE
from ..model.options import switches_of
from ..render.flags import with_flags
from ..render.terminal import arrows
from . import parsing
from .keyboard import ask
from .output import seed_of
from .status import FOUND, NOT_FOUND

# Commands start with a mark, because hint, undo and quit are themselves ladder words.
_HINT, _UNDO, _GIVE_UP = ("?", "/hint"), ("<", "/undo"), ("!", "/giveup", "/quit", "giveup")
_HELP = "Type your next word, or ? for a hint, < to undo, ! to give up."


@click.command()
@parsing.word_argument("words", nargs=-1, metavar="[START END]")
@click.option("--daily", is_flag=True, help="Play the day's puzzle.")
@parsing.options("puzzle", "length", "steps", "difficulty", "related", "theme", "age", "moves")
@parsing.seed_option
@parsing.options("filters", *switches_of("filters"))
@parsing.db_option
def play(
    words: tuple[str, ...], daily: bool, moves: str | None, db: str | None, **options: Any
) -> int:
    """Play a new puzzle, the day's puzzle, or your own pair.

    \b
    Examples:
      wl play --daily
      wl play cold warm
    """
    filters = parsing.given(**{name: options.pop(name) for name in switches_of("filters")})
    options = parsing.given(**options)
    if "age" in options:
        filters["no_offensive"] = True
    if len(words) not in (0, 2) or (words and (daily or options)):
        raise click.UsageError("Give two words of your own, or options for a puzzle, not both.")
    for name, value in parsing.given(moves=moves, **options).items():
        parsing.refuse_together(daily=daily, **{name: value})
    moves = CHANGE if moves is None else moves
    with WordGraph(db) as graph:
        try:
            puzzle = None if words else _puzzle(graph, daily, moves, options)
        except TooFewPuzzlesError as error:
            print(with_flags(error), file=sys.stderr)
            return NOT_FOUND
        start, end = (puzzle.start, puzzle.end) if puzzle else words
        if isinstance(why := graph.solution(start, end, moves=moves, **filters), NoLadder):
            print(with_flags(why.explanation), file=sys.stderr)
            return NOT_FOUND
        solution = puzzle.solution if puzzle else ()
        game = Game(graph, start, end, moves=moves, solution=solution, **filters)
        if puzzle and puzzle.caption:
            print(puzzle.caption)
        if _played(game, puzzle.theme if puzzle else None):
            print(game.verdict())
            print(f"A best ladder: {arrows(game.best.words)}")
    return FOUND


def _puzzle(graph: WordGraph, daily: bool, moves: str, options: dict[str, Any]) -> Puzzle:
    if daily:
        return graph.daily_puzzle()
    seed = seed_of(options)
    return graph.puzzles(seed=seed, moves=moves, **options)[0]


def _played(game: Game, theme: str | None) -> bool:
    """Take turns to the end. False: the player just left, and may not want the answer."""
    moves = "" if game.moves == (CHANGE,) else f" Moves: {', '.join(game.moves)}."
    about = f" ({theme})" if theme else ""
    print(f"Turn {game.start} into {game.end}{about}. Par is {game.par}.{moves}\n{_HELP}")
    while not game.won:
        line = ask(f"{game.words[-1]} > ")
        if line is None:
            return False
        command = line.lower().replace(" ", "")
        if command in _GIVE_UP:
            break
        if command in _HINT or command in _UNDO:
            print(_obey(game, command))
        elif not line or command.startswith("/"):
            print(_HELP)
        elif not (refusal := game.play(line)):
            print(arrows(game.words))
        elif command in ("hint", "undo"):  # not a move from here, so it can only be the command
            print(_obey(game, f"/{command}"))
        elif command in ("quit", "exit"):
            return False
        else:
            print(_HELP if command == "help" else f"No: {refusal}.")
    return True


def _obey(game: Game, command: str) -> str:
    if command in _HINT:
        return game.hint().message
    return arrows(game.words) if game.undo() else "There is nothing to undo."
