"""Put a new database in place of the old, so that the path always holds a whole one."""

import fcntl
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from ..db import schema
from ..errors import DatabaseError
from ..phrases import Message


def check_replaceable(path: str, force: bool) -> None:
    """Refuse to replace anything but an empty file or a database of ours, whole or damaged."""
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        raise DatabaseError(f"Cannot write {path}: its folder does not exist. Make it first.")
    if not os.path.basename(path) or (os.path.exists(path) and not os.path.isfile(path)):
        raise DatabaseError(
            Message("{} is not a file. Give {path} a file's name, such as words.db.", repr(path))
        )
    try:
        schema.open_database(path)[0].close()
    except schema.ForeignFileError as error:
        if not force:
            raise DatabaseError(
                Message("{}. Choose another {path}, or replace it with {force}.", error.cause)
            ) from None
    except DatabaseError:
        pass


@contextmanager
def replacing(path: str, force: bool) -> Iterator[str]:
    """Yields an empty file beside `path`, which takes its place if all goes well.

    The draft has one fixed name, so a killed build's leftover is reused rather than piled up.
    A lock on it makes builds of the same path take turns.
    """
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    draft = os.path.join(folder, f".{name}.building")
    try:
        with _locked(draft) as descriptor:
            try:
                os.ftruncate(descriptor, 0)
                yield draft
                os.fsync(descriptor)
                check_replaceable(path, force)
                with suppress(FileNotFoundError):
                    os.fchmod(descriptor, stat.S_IMODE(os.stat(target).st_mode))
                _settle_journals(target)
            except BaseException:
                os.unlink(draft)
                raise
            os.replace(draft, target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise DatabaseError(
            Message(
                "Cannot write {}: {}. Nothing was changed. "
                "Check the folder's free space and permissions, or choose another {path}.",
                path,
                cause,
            )
        ) from None


@contextmanager
def _locked(path: str) -> Iterator[int]:
    while True:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            # The build that we waited for has renamed or removed the file that we opened.
            if os.path.exists(path) and os.path.samestat(os.fstat(descriptor), os.stat(path)):
                yield descriptor
                return
        finally:
            os.close(descriptor)


def _settle_journals(path: str) -> None:
    """SQLite would play the old file's journal into the new file. Play it into the old one."""
    journals = [path + suffix for suffix in ("-journal", "-wal", "-shm")]
    if any(map(os.path.exists, journals)):
        uri = schema.file_uri(path, "mode=rw")
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as old:
            old.execute("SELECT count(*) FROM sqlite_master").fetchall()
            old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for journal in journals:
            with suppress(FileNotFoundError):
                os.unlink(journal)
