"""Read a hunspell dictionary, as its `.aff` file says to."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from ..errors import InputError
from ..phrases import Message
from .affixes import Affixes, Flags
from .decoding import MAX_WHOLE_BYTES, Text
from .entries import Batch, in_blocks
from .report import SourceReport, drop
from .sources import MAX_BYTES, Source

_ENTRY = re.compile(r"((?:\\/|[^/\t])*?)(?:/(\S*)|(?=\t| \w\w:)|$)")
_SAMPLED_STEMS, _SAMPLED_FORMS = 300, 30_000  # enough to tell that the forms will be far too many


def read_hunspell(text: Text, expand: bool, report: SourceReport) -> Iterator[Batch]:
    source = text.source
    if expand and source.affixes is None:
        raise InputError(Message("{expand} needs the .aff file beside {}.", source.name))
    rules = Source(source.name, source.affixes).head(MAX_WHOLE_BYTES) if source.affixes else b""
    affixes = Affixes(rules.decode(text.encoding, "replace"))
    entries = list(_entries(text, affixes, report))
    report.shape = "hunspell dictionary, expanded" if expand else "hunspell dictionary"
    if expand:
        _check_size(len(entries) * _bytes_per_stem(entries, affixes), source.name)
    else:
        advice = (
            "a hunspell dictionary holds stems only, so most plurals and other forms are missing. "
        )
        report.warnings.append(Message(advice + "{expand} adds them."))
    forbidden, size = {stem for stem, flags in entries if affixes.is_forbidden(flags)}, 0
    for block in in_blocks(_words(entries, affixes, expand, report)):
        size += sum(map(len, block)) + len(block)
        _check_size(size, source.name)
        yield Batch([affixes.output(word) for word in block if word not in forbidden])


def _entries(text: Text, affixes: Affixes, report: SourceReport) -> Iterator[tuple[str, Flags]]:
    flags = cache(affixes.flags)
    for line in filter(str.strip, text.lines()):
        if line.startswith(("#", "\t", "/")) or not (entry := _ENTRY.match(line)):
            drop(report, "comment", line.strip())
        else:
            yield entry[1].strip(), flags(entry[2] or "")


def _words(
    entries: list[tuple[str, Flags]], affixes: Affixes, expand: bool, report: SourceReport
) -> Iterator[str]:
    for stem, flags in entries:
        if affixes.is_word(flags):
            yield stem
        else:
            drop(report, "flagged as no word", stem)
        if expand:
            yield from sorted(set(affixes.forms(stem, flags)) - {stem})


def _bytes_per_stem(entries: list[tuple[str, Flags]], affixes: Affixes) -> float:
    sample = entries[:: len(entries) // _SAMPLED_STEMS + 1]
    forms = (set(islice(affixes.forms(*entry), _SAMPLED_FORMS)) for entry in sample)
    return sum(len(form) + 1 for some in forms for form in some) / max(1, len(sample))


def _check_size(size: float, name: str) -> None:
    if size > MAX_BYTES:
        raise InputError(
            Message("The forms of {} pass the limit of 1 GiB of text. Drop {expand}.", name)
        )
