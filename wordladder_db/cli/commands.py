"""`wl`: the group of all commands, each imported only when it is wanted."""

from collections.abc import Iterator, MutableMapping
from importlib import import_module

import click

from .parsing import SETTINGS

# A command is the function of its own name in the module of that name, but for these.
_ELSEWHERE = {"distances": ("word", "distances"), "word": ("word", "describe")}
_GROUPS = {
    "Solve and play": ("query", "hint", "check", "play", "serve"),
    "Teach": ("chain", "spelling", "lesson"),
    "Make puzzles": ("puzzle", "book", "themes", "publish"),
    "Use your own words": ("build", "update", "info"),
    "Study the graph": ("word", "distances", "draw", "stats", "export", "sql"),
}
_NAMES = [name for names in _GROUPS.values() for name in names]


class _Commands(MutableMapping[str, click.Command]):
    def __init__(self) -> None:
        self._loaded: dict[str, click.Command | None] = dict.fromkeys(_NAMES)

    def __getitem__(self, name: str) -> click.Command:
        if command := self._loaded[name]:
            return command
        module, function = _ELSEWHERE.get(name, (name, name))
        self[name] = getattr(import_module(f".{module}", __package__), function)
        return self[name]

    def __setitem__(self, name: str, command: click.Command) -> None:
        self._loaded[name] = command

    def __delitem__(self, name: str) -> None:
        del self._loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaded)

    def __len__(self) -> int:
        return len(self._loaded)


class _Grouped(click.Group):
    """Its help lists the commands by what people come to do."""

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _NAMES))
        for heading, names in _GROUPS.items():
            with formatter.section(heading):
                rows = ((name, self.commands[name].get_short_help_str(90)) for name in names)
                formatter.write_dl([(name.ljust(width), text) for name, text in rows])


@click.group(cls=_Grouped, commands=_Commands(), context_settings=SETTINGS)
@click.version_option(package_name="wordladder-db")
def commands() -> None:
    """Solve, make and study word ladders.

    \b
    Examples:
      wl query beer wine
      wl puzzle -h
    """
