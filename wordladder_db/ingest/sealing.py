"""Prove that a database is still exactly what we wrote.

No list of the edits that could be made is ever complete, so none is kept. A file holds a checksum
of its own bytes, taken while the checksum's place was blank.
"""

import mmap
from collections.abc import Iterator, Mapping
from hashlib import sha256

KEY = "checksum"
BLANK = "-" * 64

# Formats 1 and 2 have no checksum. But SQLite's header counts every write, and every change of
# schema, and each of those releases made a fixed number of them.
_COUNTS_AS_RELEASED = {"1": (14, 13), "2": (17, 16)}


def seal(path: str) -> None:
    """Fill in the checksum of a closed file whose `meta` row for it is blank."""
    with open(path, "r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        checksum = _checksum(data, BLANK).encode()
        for at in _places(data, BLANK):
            data[at : at + len(checksum)] = checksum


def is_untouched(path: str, meta: Mapping[str, str]) -> bool:
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if KEY in meta:
            return _checksum(data, meta[KEY]) == meta[KEY]
        counts = int.from_bytes(data[24:28]), int.from_bytes(data[40:44])
        return counts == _COUNTS_AS_RELEASED.get(meta["format_version"])


def _checksum(data: mmap.mmap, stated: str) -> str:
    digest, start = sha256(), 0
    with memoryview(data) as view:
        for at in _places(data, stated):
            digest.update(view[start:at])
            start = at + len(BLANK)
        digest.update(view[start:])
    return digest.hexdigest()


def _places(data: mmap.mmap, value: str) -> Iterator[int]:
    """SQLite stores a row's key and value side by side, and may leave a stale copy of the row."""
    at = 0
    while (at := data.find((KEY + value).encode(), at)) >= 0:
        yield (at := at + len(KEY))
