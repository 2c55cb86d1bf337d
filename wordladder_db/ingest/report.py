"""What a build did, as a value."""

from dataclasses import dataclass

from ..reading.report import SourceReport


@dataclass
class BuildReport:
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
