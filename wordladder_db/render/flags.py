"""Messages, with their options put as the command line's flags."""

import sys
from collections.abc import Iterable, Iterator, Mapping

from ..db.locate import database_path
from ..phrases import Option, worded

_FLAGS = {"path": "--db", "parameters": "-p", "keys": "--key"}  # the rest are named alike
_PLACEHOLDERS = {"language": "CODE", "clues": "FILE", "themes": "FILE"}


def with_flags(message: object) -> str:
    return worded(message, flag)


def flag(option: Option) -> str:
    words = [_FLAGS.get(option.name) or "--" + option.name.replace("_", "-")] if option.name else []
    if option.value is not None and option.value is not True:
        words.append(str(option.value))
    elif option.of_build and option.name in _PLACEHOLDERS:
        words.append(_PLACEHOLDERS[option.name])
    if not option.of_build:
        return " ".join(words)
    if option.database and needs_db_flag(option.database):
        words += ["--db", _quoted(option.database)]
    return f"`{' '.join(['wl', 'build' if option.database is None else 'update', *words])}`"


def needs_db_flag(path: str) -> bool:
    return path != database_path()


def command_line(arguments: Iterable[str], piped: Iterable[str] = ()) -> str:
    """A `wl` command to type. Any `piped` words, or words with their clues, go to its stdin."""
    command = " ".join(["wl", *map(_quoted, arguments)])
    clues = piped if isinstance(piped, Mapping) else dict.fromkeys(piped, "")
    if any(clues.values()):
        lines = (_quoted(f"{word} - {clue}" if clue else word) for word, clue in clues.items())
        return f"printf '%s\\n' {' '.join(lines)} | {command}"
    return f"echo {_quoted(', '.join(clues))} | {command}" if clues else command


def arguments_for(options: Mapping[str, object]) -> Iterator[str]:
    for name, value in options.items():
        if value is not False:
            yield flag(Option(name))
            yield from [] if value is True else [str(value)]


def _quoted(argument: str) -> str:
    from shlex import quote

    if sys.platform == "win32" and quote(argument.replace("\\", "/")).startswith("'"):
        return '"' + argument.replace('"', '""') + '"'
    return argument if sys.platform == "win32" else quote(argument)
