"""A source as lines of text, without the marks that editors and terminals leave in it."""

import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from ..errors import InputError, OptionError
from ..phrases import Message
from ..text import UNDECODED, decoded, encoding_name, not_text
from .report import SourceReport
from .sources import CHUNK, Source, reading, too_large

MAX_WHOLE_BYTES = 1 << 26

_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"
_COLOR_CODE = "\x1b\\[[0-9;]*[mK]"
_WIDE_GAP = " " * 16  # no wider gap means more, and patterns would be slow on it


class Text:
    """`report` gathers how the source was read."""

    def __init__(self, source: Source, stated: str | None) -> None:
        self.source = source
        self.report = SourceReport(source.name)
        self._stated = encoding_name(stated) if stated else _declared_by_affixes(source)
        self.size = 0

    def measure(self, room: int) -> None:
        """Take its size and checksum, before anything of a huge file is held in memory."""
        from hashlib import sha256

        digest = sha256()
        with reading(self.source.name), self.source.opener() as file:
            while chunk := file.read(CHUNK):
                digest.update(chunk)
                self.size += len(chunk)
                if self.size > room:
                    raise too_large(self.source.name, whole=room == MAX_WHOLE_BYTES)
        self.report.sha256 = digest.hexdigest()
        next(self.pieces(), None)
        if self._stated and not self._stated.startswith(self.report.encoding):
            warning = f"it is {self.report.encoding}, so it was not read as {self._stated}."
            self.report.warnings += [] if self.source.is_sheet else [warning]

    def opening(self) -> str:
        """How it begins, without using up a pipe."""
        head = self.source.head(20_000)
        start = self.source._replace(opener=partial(io.BytesIO, head), arrived=head)
        return "".join(Text(start, self._stated).arriving())

    def arriving(self, by_line: bool = True) -> Iterator[str]:
        """Each line as it arrives. Bytes that do not decode spoil only their own line."""
        source, head = self.source, self.source.head()
        stated = None if source.is_sheet else self._stated
        with reading(source.name), decoded(source.opener(), head, stated) as file:
            self.report.encoding = file.encoding.removesuffix("-sig")
            read = partial(file.readline, MAX_WHOLE_BYTES) if by_line else partial(file.read, CHUNK)
            try:
                yield from map(_cleaned, iter(read, ""))
            except UnicodeError:
                raise not_text(source.name, 1, self.report.encoding) from None

    def pieces(self) -> Iterator[str]:
        line = 1
        for piece in self.arriving(by_line=False):
            line += piece.partition(UNDECODED)[0].count("\n")
            if UNDECODED in piece:
                raise not_text(self.source.name, line, self.report.encoding)
            yield piece

    def blocks(self) -> Iterator[list[str]]:
        """The lines, many at a time. An endless line is cut between words, to bound memory."""
        rest = ""
        for piece in self.pieces():
            *lines, rest = (rest + piece + "$").splitlines()
            rest = rest[:-1]
            if len(rest) > CHUNK:
                cut = max(map(rest.rfind, ",;\t")) + 1 or rest.rfind(" ") + 1
                if cut > len(rest) // 2:
                    lines.append(rest[:cut])
                    rest = rest[cut:]
                else:  # one enormous entry: enough of it stays to be dropped as too long
                    rest = rest[: cut + 1000] + rest[-1000:]
            yield lines
        yield [rest]

    def lines(self) -> Iterator[str]:
        return chain.from_iterable(self.blocks())

    def head(self) -> list[str]:
        """The lines of the first megabyte or two."""
        return list(chain.from_iterable(islice(self.blocks(), 2)))


def _cleaned(text: str) -> str:
    for character in _INVISIBLE:
        text = text.replace(character, "")
    if "\x1b" in text:
        text = re.sub(_COLOR_CODE, "", text)
    return re.sub(f"{_WIDE_GAP} +", _WIDE_GAP, text) if _WIDE_GAP in text else text


def _declared_by_affixes(source: Source) -> str | None:
    if source.affixes is None:
        return None
    affixes = Source(source.name.removesuffix(".dic") + ".aff", source.affixes)
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([!-~]+)", affixes.head(CHUNK))
    if not found:
        return None
    name = found[1].decode()
    try:
        return encoding_name(name.removeprefix("microsoft-").removesuffix("-2533"))
    except OptionError:
        message = "{} names an unknown encoding, {}. Give one with {encoding}."
        raise InputError(Message(message, affixes.name, name)) from None
