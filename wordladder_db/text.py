"""The one way from bytes to text."""

import codecs
import io

from .errors import InputError, OptionError
from .phrases import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

# Stands in for bytes that do not decode, so that whoever meets it can name the line.
UNDECODED = "\0"
codecs.register_error("wordladder-db", lambda error: (UNDECODED, error.end))

_BOMS = {  # UTF-32 comes first, since its mark begins with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def decoded(data: "IO[bytes]", head: bytes, stated: str | None = None) -> io.TextIOWrapper:
    """`data`, which begins with `head`, as text.

    One command may read several files under one stated encoding, so that is not forced on a file
    that has a BOM or is valid UTF-8.
    """
    encoding = next((name for bom, name in _BOMS.items() if head.startswith(bom)), None)
    if not encoding and stated:
        as_utf8, _ = codecs.utf_8_decode(head, "wordladder-db", len(head) < 1000)
        encoding = stated if as_utf8.isascii() or UNDECODED in as_utf8 else None
    return io.TextIOWrapper(data, encoding or "utf-8", "wordladder-db")


def encoding_name(name: str) -> str:
    """Python's own name for a text encoding."""
    try:
        b"a".decode(name, "ignore")  # refuses codecs that are not text, such as base64
        return codecs.lookup(name).name.removesuffix("-sig")
    except (LookupError, ValueError):
        message = f"{name!r} is not an encoding; try one such as utf-8, cp1252 or utf-16-le"
        raise OptionError(message) from None


def not_text(name: str, line: int, encoding: str) -> InputError:
    message = (
        "{}, line {}, is not {} text. Save the file as UTF-8, or name its encoding: "
        "{encoding=cp1252} is the usual one on Windows in western Europe and America."
    )
    return InputError(Message(message, name, line, encoding))
