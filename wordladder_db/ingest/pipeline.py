"""`build_database`: the steps of a build, in order."""

import json
import math
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import repeat
from pathlib import Path

from ..db.locate import BUNDLED_LISTS, PathName, bundled_file, database_path, is_default
from ..errors import DatabaseError, InputError, OptionError
from ..model.moves import ADD_DROP, ALL_MOVES, ANAGRAM, CHANGE, Moves, parse_moves
from ..model.words import MAX_LETTERS
from ..phrases import Message, Option, listed
from ..reading.decoding import encoding_name
from ..reading.entries import Reading
from ..reading.readers import FORMATS
from ..reading.sources import is_bundled
from . import edges
from .clues import OWN_LISTS, WORDNET, Clues
from .frequencies import Frequencies, language_code
from .lexicon import Lexicon, Settings, read_words
from .replacing import check_replaceable, replacing
from .report import BuildReport
from .writer import Writer, writing

MAX_EDGES = 100_000_000
_BUNDLED = Settings(language="en")


@dataclass
class _SameLength:
    """The words of one length, ready to write."""

    length: int
    ids: range
    text: str
    names: set[str]
    changes: edges.Groups


def build_database(
    sources: PathName | Iterable[PathName] = (),
    path: PathName | None = None,
    *,
    language: str | None = None,
    encoding: str | None = None,
    format: str | None = None,
    column: str | int | None = None,
    moves: str | Iterable[str] | None = None,
    min_length: int = 1,
    max_length: int = MAX_LETTERS,
    exclude: PathName | Iterable[PathName] = (),
    strip_accents: bool = False,
    clues: PathName | None = None,
    force: bool = False,
    progress: Callable[[str], None] | None = None,
) -> BuildReport:
    """Build the database at `path` from word lists. The options are those of `wl build`.

    With no sources it takes both bundled lists, in English, with every move. `progress` is
    called with a line of text as each step begins. On any failure the old file stays whole.
    Tables and views that were added to it are carried over.
    """
    named, excluded = _paths(sources), _paths(exclude)
    if language is None and all(map(is_bundled, named)):
        language = "en"
    if moves is None:
        moves = CHANGE if named else ALL_MOVES
    built_moves = parse_moves((CHANGE, *parse_moves(moves)))
    plain = Settings(
        language=None if language is None else language_code(language),
        strip_accents=strip_accents,
        encoding=None if encoding is None else encoding_name(encoding),
    )
    reading = Reading(format, None if column is None else str(column))
    settings = _checked(
        replace(plain, reading=reading, min_length=min_length, max_length=max_length)
    )
    target = _target(path, [*named, *excluded, *_paths(clues or ())], force)
    say = progress or (lambda _: None)
    lexicon = Lexicon(replace(settings, excluded=read_words(excluded, plain)))
    for name in named or map(_bundled, BUNDLED_LISTS):
        say(f"Reading {name}")
        lexicon.read(name)
    build = _Build(lexicon, built_moves, Clues(clues, lexicon.clues, plain), say)
    is_bundled_build = not (named or excluded) and built_moves == ALL_MOVES and settings == _BUNDLED
    with replacing(target, force) as replacement, writing(replacement.draft) as writer:
        report = build.write(writer, target)
        writer.add_meta({"bundled": int(is_bundled_build and not build.clues.has_table)})
    report.carried, report.not_carried = replacement.carried
    report.old_file = replacement.kept_as
    return report


def _paths(paths: PathName | Iterable[PathName]) -> list[PathName]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def _bundled(name: str) -> str:
    return name if is_bundled(name) else bundled_file(BUNDLED_LISTS[name])


def _notice(name: str) -> str:
    return Path(bundled_file(f"licenses/{name}.txt")).read_text(encoding="utf-8")


def _checked(settings: Settings) -> Settings:
    shape, column = settings.reading.shape, settings.reading.column
    if shape not in (None, *FORMATS):
        raise OptionError(f"{shape!r} is not a format; choose {listed(FORMATS)}")
    if column is not None and shape in ("lines", "words"):
        raise OptionError(Message("{} has no columns; drop {column}", Option("format", shape)))
    if not 1 <= settings.min_length <= settings.max_length <= MAX_LETTERS:
        raise OptionError(
            Message("{min_length} and {max_length} must be 1 to {}, in order", MAX_LETTERS)
        )
    return settings


def _target(path: PathName | None, inputs: list[PathName], force: bool) -> str:
    target = database_path(path)
    if target == ":memory:":
        raise OptionError(Message("A database must be a file; give {path} a name such as words.db"))
    if is_default(path):
        try:
            os.makedirs(os.path.dirname(target), exist_ok=True)
        except OSError as error:
            message = "Cannot make {}: {}. Name a database with {path}."
            raise DatabaseError(Message(message, error.filename, error.strerror)) from None
    check_replaceable(target, inputs, force)
    return target


class _Build:
    """The graph of a lexicon: grouped and sized when it is made, before anything is written."""

    def __init__(
        self, lexicon: Lexicon, moves: Moves, clues: Clues, say: Callable[[str], None]
    ) -> None:
        self.lexicon = lexicon
        self.clues = clues
        self.say = say
        self.alphabet = edges.Alphabet()
        self.lengths: list[_SameLength] = []
        self.groups: dict[str, list[edges.Groups]] = {move: [] for move in moves}
        self._group()

    def _pairs(self) -> dict[str, int]:
        return {move: sum(part.pairs for part in parts) for move, parts in self.groups.items()}

    def _group(self) -> None:
        first, shorter = 1, None
        for length, words, names in self.lexicon.by_length():
            self.say(f"Linking {len(words):,} words of length {length}")
            matrix = self.alphabet.matrix(words, length)
            changes = edges.change_groups(matrix, first)
            self.groups[CHANGE].append(changes)
            if ANAGRAM in self.groups:
                self.groups[ANAGRAM].append(edges.anagram_groups(matrix, first))
            if ADD_DROP in self.groups and shorter is not None and shorter.shape[1] == length - 1:
                self.groups[ADD_DROP].append(edges.add_drop_groups(shorter, matrix, first))
            ids = range(first, first + len(words))
            self.lengths.append(_SameLength(length, ids, "\n".join(words), names, changes))
            first, shorter = ids.stop, matrix
            if (total := sum(self._pairs().values())) > MAX_EDGES:
                raise InputError(
                    Message(
                        "The words up to length {} alone have {} edges, past the limit "
                        "of {}. Leave some out with {min_length}, or use a smaller list.",
                        length,
                        f"{total:,}",
                        f"{MAX_EDGES:,}",
                    )
                )

    def write(self, writer: Writer, path: str) -> BuildReport:
        lexicon, language, pairs = self.lexicon, self.lexicon.settings.language, self._pairs()
        report = BuildReport(
            path, 0, pairs[CHANGE], pairs, 0, 0, 0, 0, lexicon.reports, lexicon.skipped, []
        )
        self.say("Loading frequencies")
        frequencies = Frequencies(language)
        if language and not frequencies and not lexicon.zipf:
            report.warnings.append(f"there are no word frequencies for the language {language}.")
        for part in self.lengths:
            self.say(f"Writing {len(part.ids):,} words of length {part.length}")
            self._write_words(writer, part, frequencies, report)
            writer.add_edges(CHANGE, part.changes)
        for move in list(self.groups)[1:]:
            self.say(f"Writing {pairs[move]:,} {move} pairs")
            writer.add_edges(move, edges.Groups.joined(self.groups[move]))
        writer.add_meta(self._meta(report) | self._origins(frequencies, report))
        self.say("Indexing")
        return report

    def _write_words(
        self, writer: Writer, part: _SameLength, frequencies: Frequencies, report: BuildReport
    ) -> None:
        words, marks = part.text.split("\n"), self.clues.marks
        zipfs = frequencies.of(words)
        if self.lexicon.zipf:
            zipfs = list(map(self.lexicon.zipf.get, words, zipfs))
        components = edges.components(part.changes, part.ids).tolist()
        offensive, unfit = marks.offensive, marks.not_ordinary(words, part.names)
        # sqlite3 binds a bool or None by a much slower path. SQLite stores NaN as NULL.
        stored_zipfs = [math.nan if zipf is None else zipf for zipf in zipfs]
        is_name = [1 if word in part.names else 0 for word in words]
        is_offensive = [1 if word in offensive else 0 for word in words]
        is_ordinary = [0 if word in unfit else 1 for word in words]
        columns = (
            repeat(part.length),
            components,
            stored_zipfs,
            is_name,
            is_offensive,
            is_ordinary,
        )
        writer.add_words(zip(part.ids, words, *columns, strict=False))
        clues = self.clues.of(words, part.ids, zipfs)
        writer.add_clues(clues)
        report.words += len(words)
        report.components += len(set(components))
        report.names += len(part.names)
        report.words_with_zipf += len(zipfs) - zipfs.count(None)
        report.clues += len(clues)

    def _origins(self, frequencies: Frequencies, report: BuildReport) -> dict[str, object]:
        """Where the frequencies and clues came from, with the notices that must go with them."""
        own = [OWN_LISTS] if self.lexicon.zipf else []
        public = [frequencies.origin] if frequencies and report.words_with_zipf else []
        notices = {"wordfreq": _notice("wordfreq")} if public else {}
        if WORDNET in self.clues.origins:
            notices[WORDNET] = _notice("wordnet")
        return {
            "frequencies_from": json.dumps(own + public),
            "clues_from": json.dumps(self.clues.origins),
            "notices": json.dumps(notices),
        }

    def _meta(self, report: BuildReport) -> dict[str, object]:
        """No time and no folder is recorded, so the same sources give the same rows anywhere."""
        settings = self.lexicon.settings
        sources = [
            {"name": os.path.basename(source.name), "sha256": source.sha256, "words": source.words}
            for source in report.sources
        ]
        counts = ("words", "edges", "components", "names", "words_with_zipf", "clues")
        return {
            **{key: getattr(report, key) for key in counts},
            "pairs": json.dumps(report.pairs),
            "sources": json.dumps(sources, ensure_ascii=False),
            "language": settings.language or "",
            "strip_accents": int(settings.strip_accents),
            "min_length": settings.min_length,
            "max_length": settings.max_length,
            "moves": ",".join(self.groups),
            "marks_offensive": int(bool(self.clues.marks.offensive)),
            "alphabet": " ".join(self.alphabet.letters),
        }
