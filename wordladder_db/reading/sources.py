"""From what the user named (files, folders, archives, `-`, bundled lists) to streams of bytes."""

import bz2
import gzip
import lzma
import os
import re
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath
from typing import IO, Any

from ..db.locate import BUNDLED_LISTS, PathName, bundled_file
from ..errors import InputError
from ..phrases import printable

MAX_BYTES = 1 << 30  # of text in one build, after decompression
CHUNK = 1 << 20
_MAX_NESTING = 3

Opener = Callable[[], AbstractContextManager[IO[bytes]]]

_COMPRESSED: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}
_READ_ERRORS = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, RuntimeError)
_NOT_A_LIST = re.compile(
    r"(^|/)(\.|__MACOSX/|(AUTHORS|CHANGES|CREDITS|INSTALL|Makefile|NEWS|NOTICE|TODO)\b)"
    r"|(?i:(?<![a-z])(readme|licen[cs]es?|copying|copyright|changelog)(?![a-z])"
    r"|\.(aff|md|rst|html?|xml|pdf|db|toml|ya?ml|sh)$)"
)
_SPREADSHEET = "is a spreadsheet or a document. Save it as CSV UTF-8, and build from that file."


@dataclass(frozen=True)
class Source:
    """One file, which can be read any number of times."""

    name: str
    opener: Opener
    affixes: Opener | None = None  # the .aff file beside a hunspell dictionary
    is_member: bool = False  # found in a folder or an archive, not named by the user

    @property
    def suffix(self) -> str:
        return PurePath(re.sub(r"\.(gz|bz2|xz)$", "", self.name.lower())).suffix

    def chunks(self, size: int = CHUNK) -> Iterator[bytes]:
        with _reading(self.name), self.opener() as file:
            yield from iter(partial(file.read, size), b"")

    def head(self, size: int) -> bytes:
        with _reading(self.name), self.opener() as file:
            return file.read(size)


def too_large(name: str) -> InputError:
    return InputError(f"{name} takes the text past the limit of 1 GiB. Use a smaller list.")


def is_bundled(name: PathName) -> bool:
    """Whether `name` means a bundled list. A file of that name comes first."""
    return os.fspath(name) in BUNDLED_LISTS and not os.path.exists(name)


class Finder(ExitStack):
    """Finds the sources under each name, and keeps what they need open until it is closed."""

    def __init__(self) -> None:
        super().__init__()
        self.skipped: list[str] = []

    def find(self, name: PathName) -> list[Source]:
        path = Path(bundled_file(BUNDLED_LISTS[str(name)]) if is_bundled(name) else name)
        label = printable(os.fspath(name), 500)
        with _reading(label):
            if name == "-":
                return self._unpacked(self._copied("stdin", sys.stdin.buffer))
            if os.fspath(name) and path.is_dir():
                files = (file for file in path.rglob("*") if file.is_file())
                return self._members(
                    label, {f.relative_to(path).as_posix(): _opener(f) for f in files}
                )
            if not path.is_file():
                with open(name, "rb") as pipe:
                    return self._unpacked(self._copied(label, pipe))
            affixes = path.with_suffix(".aff")
            beside = _opener(affixes) if path.suffix == ".dic" and affixes.is_file() else None
            return self._unpacked(Source(label, _opener(path), beside))

    def _copied(self, name: str, stream: IO[bytes]) -> Source:
        """A pipe can be read only once, and a source is read twice."""
        copy = self.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        while chunk := stream.read(CHUNK):
            copy.write(chunk)
            if copy.tell() > MAX_BYTES:
                raise too_large(name)

        @contextmanager
        def rewound() -> Iterator[IO[bytes]]:
            copy.seek(0)
            yield copy

        return Source(name, rewound)

    def _members(self, parent: str, files: Mapping[str, Opener], depth: int = 0) -> list[Source]:
        sources = []
        for name in sorted(files):
            label = f"{parent.rstrip('/')}/{printable(name, 500)}"
            if not _NOT_A_LIST.search(name):
                affixes = files.get(name[:-4] + ".aff") if name.endswith(".dic") else None
                sources += self._unpacked(Source(label, files[name], affixes, True), depth)
            elif not re.search(r"(^|/)(\.|__MACOSX/)", name):
                self.skipped.append(label)
        return sources

    def _unpacked(self, source: Source, depth: int = 0) -> list[Source]:
        if depth > _MAX_NESTING:
            raise InputError(f"{source.name} holds archives within archives. Unpack it first.")
        head = source.head(512)
        for magic, decompress in _COMPRESSED.items():
            if re.match(magic, head):
                opener = partial(_decompressed, source.opener, decompress)
                return self._unpacked(replace(source, opener=opener), depth + 1)
        if head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return self._unzipped(source, depth + 1)
        if head.startswith(b"\xd0\xcf\x11\xe0"):
            raise InputError(f"{source.name} {_SPREADSHEET}")
        if head[257:263] in (b"ustar\0", b"ustar "):
            raise InputError(f"{source.name} is a tar archive. Unpack it, and name the folder.")
        return [source]

    def _unzipped(self, source: Source, depth: int) -> list[Source]:
        with _reading(source.name):
            archive = self.enter_context(zipfile.ZipFile(self.enter_context(source.opener())))
        names = [name for name in archive.namelist() if not name.endswith("/")]
        if {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}.intersection(names):
            raise InputError(f"{source.name} {_SPREADSHEET}")
        return self._members(source.name, {n: partial(archive.open, n) for n in names}, depth)


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


@contextmanager
def _decompressed(opener: Opener, decompress: Callable[[IO[bytes]], Any]) -> Iterator[IO[bytes]]:
    with opener() as packed, decompress(packed) as file:
        yield file


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise InputError(f"There is no file at {name}. Check the path.") from None
    except _READ_ERRORS as error:
        cause = getattr(error, "strerror", None) or f"it is damaged, cut short or locked ({error})"
        raise InputError(f"Cannot read {name}: {cause}.") from None
