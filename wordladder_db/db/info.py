"""What a database says about itself."""

import json
import os
from dataclasses import dataclass

from ..model.value import Value
from . import schema
from .store import Store


@dataclass(frozen=True)
class SourceInfo(Value):
    name: str
    sha256: str
    words: int


@dataclass(frozen=True)
class Info(Value):
    """`edges` counts the change move, each pair once; `pairs` counts every move built."""

    path: str
    bytes: int
    format_version: int
    language: str | None
    strip_accents: bool
    moves: tuple[str, ...]
    words: int
    edges: int
    components: int
    names: int
    words_with_zipf: int
    clues: int
    pairs: dict[str, int]
    sources: tuple[SourceInfo, ...]
    frequencies_from: tuple[str, ...] = ()  # these two are empty if the build did not record them
    clues_from: tuple[str, ...] = ()
    marks_offensive: bool = True  # false if the build had no such list for the language
    ages: int = 0
    themes: int = 0
    sounds: int = 0
    doublets: int = 0
    region: str | None = None  # GB for British English


def read_info(store: Store) -> Info:
    meta = store.meta
    try:
        counts = ("words", "edges", "components", "names", "words_with_zipf", "clues")
        words, edges, components, names, with_zipf, clues = (int(meta[key]) for key in counts)
        return Info(
            path=os.path.realpath(store.path)
            if ".." in store.path
            else os.path.abspath(store.path),
            bytes=os.path.getsize(store.path),
            format_version=int(meta["format_version"]),
            language=store.language,
            strip_accents=store.spelling.strip_accents,
            moves=store.moves,
            words=words,
            edges=edges,
            components=components,
            names=names,
            words_with_zipf=with_zipf,
            clues=clues,
            pairs=json.loads(meta["pairs"]),
            sources=tuple(SourceInfo(**source) for source in json.loads(meta["sources"])),
            frequencies_from=tuple(json.loads(meta.get("frequencies_from", "[]"))),
            clues_from=tuple(json.loads(meta.get("clues_from", "[]"))),
            ages=int(meta.get("ages", 0)),
            themes=int(meta.get("themes", 0)),
            sounds=int(meta.get("sounds", 0)),
            doublets=int(meta.get("doublets", 0)),
            region=store.spelling.region or None,
            marks_offensive=meta.get("marks_offensive") == "1" or store.language in (None, "en"),
        )
    except (KeyError, ValueError, TypeError, OSError):
        raise schema.damaged(store.path, "its meta table is incomplete") from None
