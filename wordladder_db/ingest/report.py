"""What a build or an update did, as a value."""

from dataclasses import dataclass, field

from ..model.value import Value
from ..reading.report import SourceReport


@dataclass
class BuildReport(Value):
    """A finished build. `edges` counts the change move; `pairs` counts every move built."""

    path: str
    words: int
    edges: int
    pairs: dict[str, int]
    components: int
    names: int
    words_with_zipf: int
    clues: int
    sources: list[SourceReport]
    skipped: list[str]  # files in folders and archives that are not word lists
    warnings: list[str]
    carried: list[str] = field(default_factory=list)  # what a user had added to the old file
    not_carried: list[str] = field(default_factory=list)  # why the old file is kept
    old_file: str | None = None  # where the old file was then kept
    ages: int = 0
    themes: int = 0
    sounds: int = 0  # words that are split into sounds
    doublets: int = 0


@dataclass
class UpdateReport(Value):
    """What an update changed. `counts` has how many of each thing there were, and now are."""

    path: str
    changed: bool = False  # false if there was nothing to do, and the file was left alone
    format_was: int = 0
    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)  # the words that were given one
    themes: list[str] = field(default_factory=list)
    language: str | None = None  # if it is new
    counts: dict[str, list[int]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    carried: list[str] = field(default_factory=list)  # these three as in a `BuildReport`
    not_carried: list[str] = field(default_factory=list)
    old_file: str | None = None
