"""What a build did, as a value."""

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
    not_carried: list[str] = field(default_factory=list)  # why more could not be
    old_file: str | None = None  # where the old file was then kept
    ages: int = 0
    themes: int = 0
