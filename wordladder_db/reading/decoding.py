"""From bytes to lines of text. A file is decoded exactly or refused; nothing is guessed."""

import codecs
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from ..db.locate import PathName
from ..errors import InputError, OptionError
from ..phrases import Message, Option
from .encodings import COLOR_CODE, looks_binary, suggest_encodings
from .report import SourceReport
from .sources import CHUNK, MAX_BYTES, Finder, Source, too_large

MAX_WHOLE_BYTES = 1 << 26

_BOMS = {  # UTF-32 comes first, since its mark begins with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"  # left by editors and by copying from pages


class BinaryFileError(InputError):
    """The file is not text in any encoding."""


@dataclass(frozen=True)
class Text:
    """A source that is known to decode."""

    source: Source
    encoding: str
    size: int

    def pieces(self) -> Iterator[str]:
        for piece in codecs.iterdecode(self.source.chunks(), self.encoding):
            for character in _INVISIBLE:
                piece = piece.replace(character, "")
            yield COLOR_CODE.sub("", piece)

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


def encoding_name(name: str) -> str:
    """Python's own name for a text encoding."""
    try:
        b"a".decode(name, "ignore")  # refuses codecs that are not text, such as base64
        return codecs.lookup(name).name.removesuffix("-sig")
    except (LookupError, ValueError):
        message = f"{name!r} is not an encoding; try one such as utf-8, cp1252 or utf-16-le"
        raise OptionError(message) from None


def decoded(source: Source, stated: str | None, room: int, report: SourceReport) -> Text:
    """Check a whole source, of at most `room` bytes, before any of it is believed."""
    head = source.head(CHUNK)
    stated = (stated and encoding_name(stated)) or _declared_by_affixes(source)
    encoding = next((name for bom, name in _BOMS.items() if head.startswith(bom)), None)
    # Text in an older encoding is next to never valid UTF-8 by chance.
    if not encoding and not head.isascii() and _is_utf8(head):
        encoding = "utf-8"
    if encoding and stated and not stated.startswith(encoding):
        report.warnings.append(f"it is {encoding}, so it was not read as {stated}.")
    report.encoding = encoding or stated or "utf-8"
    size = _checked_size(source, report.encoding, room)
    digest = hashlib.sha256()  # in a pass of its own, since it would slow a refusal
    for chunk in source.chunks():
        digest.update(chunk)
    report.sha256 = digest.hexdigest()
    if report.encoding == "utf-8" and _is_doubly_encoded(head):
        raise InputError(
            f"{source.name} is garbled: its UTF-8 was read as cp1252 and saved again. "
            "Get the original, or mend it with `iconv -f utf-8 -t cp1252`."
        )
    return Text(source, report.encoding, size)


def whole_text(name: PathName, encoding: str | None) -> str:
    """One file that is small enough to hold in memory."""
    with Finder() as finder:
        sources = finder.find(name)
        if len(sources) != 1:
            raise InputError(f"{name} is not one file. Name a single file.")
        text = decoded(sources[0], encoding, MAX_BYTES, SourceReport(""))
        if text.size > MAX_WHOLE_BYTES:
            raise InputError(f"{name} is past the limit of 64 MiB. Take it in parts.")
        return "".join(text.pieces())


def _checked_size(source: Source, encoding: str, room: int) -> int:
    decoder = codecs.getincrementaldecoder(encoding)()
    size = 0
    for chunk in chain(source.chunks(), [b""]):
        try:
            text = decoder.decode(chunk, final=not chunk)
        except UnicodeError as error:
            at = size + max(0, getattr(error, "start", 0) - 1)
            raise _refusal(source, encoding, at, chunk) from None
        if "\0" in text or (not size and looks_binary(text[:4096])):
            raise _refusal(source, encoding, size + max(0, chunk.find(0)), chunk)
        if (size := size + len(chunk)) > room:
            raise too_large(source.name)
    return size


def _refusal(source: Source, encoding: str, at: int, chunk: bytes) -> InputError:
    candidates = suggest_encodings(chunk, failed=encoding)
    if candidates is None:
        return BinaryFileError(f"{source.name} is a binary file, not text. Name a text file.")
    line = 1
    for earlier in source.chunks():
        seen = earlier[: at + 1]
        line += seen.count(b"\n") or seen.count(b"\r")
        if (at := at - len(earlier)) < 0:
            break
    if (
        b"\0" in chunk
        and not encoding.startswith(("utf-16", "utf-32"))
        and not looks_binary(chunk.decode("latin-1"))
    ):
        return InputError(
            Message(
                "{}, line {}, holds a NUL byte. Remove it, or give {encoding}.", source.name, line
            )
        )
    message = Message(
        "{}, line {}, is not valid {}. Save the file as UTF-8, "
        "or name its encoding with {encoding}.{}",
        source.name,
        line,
        encoding,
        " Likely:" if candidates else "",
    )
    for name, preview in candidates:
        message = Message("{}\n  {} reads {}", message, Option("encoding", name), preview)
    return InputError(message)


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


def _is_utf8(head: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(head, final=len(head) < CHUNK)
    except UnicodeError:
        return False
    return b"\0" not in head


def _is_doubly_encoded(head: bytes) -> bool:
    text = head.decode("utf-8-sig", "ignore")
    once = text.encode("cp1252", "ignore")
    return len(once) == len(text) and bool(re.search("[ÂÃÄÅÎÐÑ]", text)) and _is_utf8(once)
