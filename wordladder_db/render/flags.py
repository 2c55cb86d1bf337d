"""Messages, with their options put as the command line's flags."""

from ..phrases import Option, worded

_FLAGS = {"path": "--db", "parameters": "-p", "keys": "--key"}  # the rest are named alike


def with_flags(message: object) -> str:
    return worded(message, flag)


def flag(option: Option) -> str:
    words = [_FLAGS.get(option.name) or "--" + option.name.replace("_", "-")] if option.name else []
    if option.value is not None and option.value is not True:
        words.append(str(option.value))
    return f"`{' '.join(['wl build', *words])}`" if option.of_build else " ".join(words)
