"""Prove that a database is still exactly what we wrote.

No list of the edits that could be made is ever complete, so none is kept. A file holds a checksum
of its own bytes, taken while the checksum's place was blank.
"""

import re
from collections.abc import Mapping
from hashlib import sha256

KEY = "checksum"
BLANK = "-" * 64
_BLOCK = 1 << 20  # whole pages, so that no row lies across two blocks

# Formats 1 and 2 have no checksum. But SQLite's header counts every write, and every change of
# schema, and each of those releases made a fixed number of them.
_COUNTS_AS_RELEASED = {"1": (14, 13), "2": (17, 16)}


def seal(path: str) -> None:
    """Fill in the checksum of a closed file whose `meta` row for it is blank."""
    checksum, places = _scanned(path, BLANK)
    with open(path, "r+b") as file:
        for at in places:
            file.seek(at)
            file.write(checksum.encode())


def is_untouched(path: str, meta: Mapping[str, str]) -> bool:
    if KEY in meta:
        return _scanned(path, meta[KEY])[0] == meta[KEY]
    with open(path, "rb") as file:
        header = file.read(44)
    counts = int.from_bytes(header[24:28]), int.from_bytes(header[40:44])
    return counts == _COUNTS_AS_RELEASED.get(meta["format_version"])


def _scanned(path: str, stated: str) -> tuple[str, list[int]]:
    """The checksum of all but the stated one, and the places where that stands.

    SQLite stores a row's key and value side by side, and may leave a stale copy of the row.
    """
    digest, places, row = sha256(), [], (KEY + stated).encode()
    with open(path, "rb") as file:
        while block := file.read(_BLOCK):
            digest.update(block.replace(row, KEY.encode()))
            start = file.tell() - len(block) + len(KEY)
            places += [start + found.start() for found in re.finditer(re.escape(row), block)]
    return digest.hexdigest(), places
