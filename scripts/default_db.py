"""For make: build the bundled database if it is missing or stale, but never over a user's own."""

import argparse
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

# Files from before `bundled` was recorded are known by these.
_BUNDLED = {
    "language": "en",
    "moves": "change,add-drop,anagram",
    "strip_accents": "0",
    "words": "74820",
    "clues": "0",
}


BRITISH = "british-english"


def meta_of(database: Path) -> dict[str, str]:
    try:
        uri = f"{database.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True)) as connection:
            return dict(connection.execute("SELECT key, value FROM meta"))
    except sqlite3.Error:
        return {}


def is_bundled(database: Path, has_wordnet: bool) -> bool:
    """Whether a bare `wl build` would lose nothing that this file was built from."""
    meta = meta_of(database)
    try:
        if "bundled" in meta:
            return meta["bundled"] == "1" and (has_wordnet or "WordNet" not in meta["clues_from"])
        names = [Path(source["name"]).stem for source in json.loads(meta["sources"])]
    except (KeyError, ValueError):
        return False
    return names == ["american-english", "sgb-words"] and _BUNDLED.items() <= meta.items()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--stale", action="store_true")
    parser.add_argument("--wordnet", default="")
    parser.add_argument("--list", default="", choices=["", "american-english", BRITISH])
    asked = parser.parse_args()
    was_british = asked.database.exists() and meta_of(asked.database).get("region") == "GB"
    is_british = asked.list == BRITISH if asked.list else was_british
    if asked.database.exists():
        if not is_bundled(asked.database, bool(asked.wordnet)):
            note = "is your own, so it is used as it is. A bare `wl build` would replace it."
            print(f"{asked.database} {note}", file=sys.stderr)
            return 0
        if not asked.stale and is_british == was_british:
            return 0
    clues = ["--clues", asked.wordnet] if asked.wordnet else []
    build = [sys.executable, "-m", "wordladder_db", "build", "--db", asked.database, *clues]
    build += [BRITISH] if is_british else []
    return subprocess.call(build, stdout=sys.stderr)


if __name__ == "__main__":
    sys.exit(main())
