"""How a file was read, as values."""

from dataclasses import dataclass, field

from ..model.value import Value
from ..phrases import printable

_EXAMPLES = 3


@dataclass
class Dropped(Value):
    """The entries that one source lost for one reason."""

    count: int = 0
    examples: list[str] = field(default_factory=list)


@dataclass
class SourceReport(Value):
    """How one file was read. `words` counts the different words that it gave."""

    name: str
    sha256: str = ""
    encoding: str = ""
    shape: str = ""
    words: int = 0
    dropped: dict[str, Dropped] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


def drop(report: SourceReport, reason: str, entry: str, count: int = 1) -> None:
    dropped = report.dropped.get(reason) or report.dropped.setdefault(reason, Dropped())
    dropped.count += count
    if len(dropped.examples) < _EXAMPLES and printable(entry, 30) not in dropped.examples:
        dropped.examples.append(printable(entry, 30))
