"""The errors that the package raises. Each message names the cause and, where known, the fix."""


class WordLadderError(Exception):
    """The base of every error that this package raises on purpose."""


class UnknownWordError(WordLadderError, LookupError):
    """A word is not in the database. `word` is that word, normalized."""

    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word

    def __str__(self) -> str:
        return f"{self.word!r} is not in the word list"


class OptionError(WordLadderError, ValueError):
    """An option has a bad value, conflicts with another, or needs data that was not built."""


class DatabaseError(WordLadderError):
    """The database is missing, damaged, foreign or too new, or cannot be written."""


class OneWayEdgeError(DatabaseError):
    """A search met what cannot happen while every edge is there, in both directions."""

    def __str__(self) -> str:
        return "The database is damaged (its edges disagree). Build it again with `wl build`."


class InputError(WordLadderError):
    """A word list or another input file cannot be read, or is past a limit."""


class TimeLimitError(WordLadderError):
    """The time given as `WordGraph(timeout=...)` has run out."""
