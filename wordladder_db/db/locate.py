"""Where the database is, and which lists are bundled."""

import os
import sys

from ..bundle import bundled_file, in_checkout

PathName = str | os.PathLike[str]

_FILE_NAME = "wordladder.db"

BRITISH_LIST = "british-english"
DEFAULT_LISTS = {"american-english": "american-english", "sgb-words": "sgb-words.txt"}
BUNDLED_LISTS = DEFAULT_LISTS | {BRITISH_LIST: BRITISH_LIST}


def database_path(path: PathName | None = None) -> str:
    """`path`, else $WORDLADDER_DB, else the default database."""
    if path is not None:
        return os.fspath(path)
    return os.environ.get("WORDLADDER_DB") or default_database()


def is_default(path: PathName | None) -> bool:
    """Whether nobody has named a database, so that making one can surprise nobody."""
    return path is None and not os.environ.get("WORDLADDER_DB")


def default_database() -> str:
    if in_checkout():
        return bundled_file(_FILE_NAME)
    return os.path.join(data_folder(), "wordladder-db", _FILE_NAME)


def data_folder() -> str:
    """Where programs' data goes. XDG's specification says to ignore a relative path."""
    names = ["XDG_DATA_HOME", "LOCALAPPDATA"] if sys.platform == "win32" else ["XDG_DATA_HOME"]
    for name in names:
        if os.path.isabs(folder := os.environ.get(name, "")):
            return folder
    usual = {"darwin": "~/Library/Application Support", "win32": "~/AppData/Local"}
    return os.path.expanduser(usual.get(sys.platform, "~/.local/share"))
