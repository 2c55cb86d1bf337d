"""Give each word of a spelling list a true step that leads to it, or else gaps to fill."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ..bundle import bundled_words
from ..db.marks import marked_words
from ..db.store import Store
from ..db.teaching import easy_words, spelled_clues
from ..model.pronunciation import pronunciations
from ..model.seeds import Shuffler
from ..model.word_parts import roots_of
from ..model.wording import Wording
from ..phrases import listed
from ..query.option_types import SpellingOptions
from ..reading.clue_text import BLANK
from .lesson import SpellingLesson, SpellingRung
from .spelling_gaps import gaps_for, is_decent, masked, missing_runs, rivals_of
from .spelling_list import SpellingList
from .spelling_patterns import COMPOUNDS, HOMOPHONES, Gap, Pattern, patterns_in, spelling_at
from .spelling_steps import Step, built_from, family_of

_MOST_RUNGS = 4
_ROOT_YEARS = 2  # a word's own root may be so much harder than the list's age
# What these endings teach is how they join, so to name them gives nothing away.
_INFLECTIONS = ("-s", "-es", "-ed", "-ing")
_GRAMMAR = (*_INFLECTIONS, "-er", "-est", "-y")


def spelling_lessons(
    store: Store,
    words: str | Iterable[str],
    seed: str,
    options: SpellingOptions,
    avoid: Sequence[str],
) -> list[SpellingLesson]:
    return _Sheet(store, SpellingList(store, words), Shuffler(seed), options).lessons(avoid)


class _Sheet:
    def __init__(
        self, store: Store, wanted: SpellingList, order: Shuffler, options: SpellingOptions
    ) -> None:
        self._store, self._wanted, self._order = store, wanted, order
        self._say = Wording(store.language)
        self._is_english = store.language == "en"
        self._support = options.get("support") or "usual"
        self._age = options.get("age") or wanted.age()
        self._ages = easy_words(store)
        own = spelled_clues(store, options.get("clues"))
        own = {word.replace("’", "'"): clue for word, clue in own.items()}
        self._clues = {word: self._clue(word, own.get(word)) for word in wanted.words}
        self._patterns = patterns_in(wanted.words) if self._is_english else []
        self._unfit = marked_words("offensive", store.language)
        self._unfit |= marked_words("sensitive", store.language)
        self._rude = self._unfit - bundled_words("mild-words.txt")

    def lessons(self, avoid: Sequence[str]) -> list[SpellingLesson]:
        """Ladders, and then gaps. To avoid a word changes only the ladder that held it."""
        words = [word for word in self._wanted.words if word not in avoid]
        ladders = self._ladders(self._wanted.words, set())
        for count, word in enumerate(avoid, 1):
            held = [one for one in ladders if any(word in (s.before, w) for s, w in one)]
            ladders = [one for one in ladders if one not in held]
            barred = {
                *avoid[:count],
                *(one[0][0].before for one in ladders if one[0][0].kind == "family"),
            }
            ladders += self._ladders([w for one in held for _, w in one if w != word], barred)
        ladders.sort(key=lambda ladder: words.index(ladder[0][1]))
        reached = {word for ladder in ladders for _, word in ladder}
        made = [self._lesson(one[0][0].before, [self._rung(*r) for r in one]) for one in ladders]
        return made + [self._with_gaps(word) for word in words if word not in reached]

    def _ladders(self, words: Iterable[str], barred: set[str]) -> list[list[tuple[Step, str]]]:
        """Shorter words go first, so that a root is there to build on. None is a start."""
        ladders: list[list[tuple[Step, str]]] = []
        barred = barred.union(self._wanted.words)
        for word in sorted(words, key=len):
            self._store.check_time()
            steps = sorted(self._steps_to(word), key=self._preference)
            ends = {one[-1][1]: one for one in ladders if len(one) < _MOST_RUNGS}
            if step := next((step for step in steps if step.before in ends), None):
                ends[step.before].append((step, word))
            elif step := next((step for step in steps if step.before not in barred), None):
                ladders.append([(step, word)])
                barred.update([step.before] if step.kind == "family" else [])
        return ladders

    def _pattern_of(self, word: str) -> Pattern | None:
        return next((pattern for pattern in self._patterns if word in pattern.gaps), None)

    def _steps_to(self, word: str) -> Iterator[Step]:
        """Those that keep the list's pattern, from words that the child knows."""
        if not self._is_english or (self._wanted.capitalized(word) and "'" not in word):
            return
        for step in chain(built_from(word, self._say), family_of(word, self._say)):
            is_clean = self._unfit.isdisjoint(re.findall(r"\w+", f"{step.before} {step.rule}"))
            if is_clean and self._is_known(step) and self._keeps_the_pattern(step, word):
                yield step

    def _is_known(self, step: Step) -> bool:
        if step.kind == "contraction" or step.before in self._wanted.words:
            return True
        if step.part in _INFLECTIONS or step.before not in self._ages:
            # A child knows the root of a plural, and can tell a long root by sight.
            row, is_plain = (
                self._store.row(step.before),
                step.part in _INFLECTIONS or len(step.before) > 5,
            )
            return bool(step.part and is_plain and row and row.is_ordinary)
        is_inflected = any(
            way.part in _INFLECTIONS and way.root in self._ages for way in roots_of(step.before)
        )
        if step.kind == "family" and is_inflected:
            return False
        slack = 0 if step.kind == "family" else _ROOT_YEARS
        return self._age is None or self._ages[step.before] <= self._age + slack

    def _keeps_the_pattern(self, step: Step, word: str) -> bool:
        pattern = self._pattern_of(word)
        if pattern is None:
            return step.part != "-s"
        if not pattern.is_spelling:
            is_named = step.kind == "compound" if pattern.name == COMPOUNDS else not step.kept
            is_same_part = step.part.replace("-ally", "-ly") in pattern.name.split()
            return is_same_part if pattern.is_part else is_named
        gap = pattern.gaps[word]
        if step.kind == "family":
            return pattern.name != HOMOPHONES and gap <= set(step.kept)
        is_in_the_ending = step.part.startswith("-") and len(step.part) > 2 and len(word) - 1 in gap
        return is_in_the_ending and bool(self._clues[word])  # or the ending would have to be named

    def _preference(self, step: Step) -> tuple[object, ...]:
        """A part before a family, a rhyme before a new ending, and a small change before a large.

        Of two roots the longer is the nearer. Words that are easy for the age are all as good.
        """
        if step.kind != "family":
            return False, step.kind, -len(step.before), self._order(step.before)
        age = max(self._ages.get(step.before, 0), (self._age or 0) - _ROOT_YEARS)
        return (
            True,
            step.kept.start == 0,
            step.sounds,
            age,
            len(step.before),
            self._order(step.before),
        )

    def _rung(self, step: Step, word: str) -> SpellingRung:
        clue, task, pattern = self._clues[word], step.task, self._pattern_of(word)
        if (
            step.part
            and pattern
            and step.part not in (_INFLECTIONS if pattern.is_spelling else _GRAMMAR)
        ):
            task = self._say("part_ending" if step.part.startswith("-") else "part_prefix")
        needs_clue = step.kind in ("family", "compound") or task != step.task
        if self._support == "more" or (needs_clue and not clue):
            task = step.rule if self._support == "more" or not step.part else step.task
        elif self._support == "less" and clue:
            task = ""
        return SpellingRung(word, task, clue, step.kind, step.rule)

    def _with_gaps(self, word: str) -> SpellingLesson:
        clue, pattern = self._clues[word], self._pattern_of(word)
        said = pronunciations().get(word) if self._is_english else None
        written = self._wanted.capitalized(word) or word
        gaps = gaps_for(word, said, pattern.gaps[word] if pattern else None, bool(clue))
        capitals = {at for at, letter in enumerate(written) if letter.isupper()}
        fit = (g for g in gaps if capitals.isdisjoint(g) and is_decent(word, g, self._rude))
        gap = next(fit, frozenset(range(len(word))))
        missing = ", ".join(missing_runs(written, gap))
        task = "" if self._support == "less" else self._say("run_missing")
        if not clue or self._support == "more":
            task = self._choice(word, gap, pattern)
        rung = SpellingRung(word, task, clue, "gaps", self._say("gap_has", missing))
        return self._lesson(masked(word, gap), [rung], [masked(written, gap)] if capitals else [])

    def _choice(self, word: str, gap: Gap, pattern: Pattern | None) -> str:
        """Spellings of which only one makes a word; or failing those, the letters in any order."""
        right, start, stop = spelling_at(word, gap), min(gap), max(gap) + 1
        said = pronunciations().get(word) if self._is_english else None
        others = [
            *(
                pattern.choices
                if pattern and pattern.is_spelling and gap == pattern.gaps[word]
                else ()
            ),
            *rivals_of(said, gap),
        ]
        made = {
            one: word[:start] + one + word[stop:]
            for one in others
            if len(one) == len(gap) == len(right)
        }
        wrong = [
            one
            for one, other in made.items()
            if one != right and not self._store.row(other) and self._unfit.isdisjoint([one, other])
        ]
        if wrong:
            return self._say("gap_choose", listed(sorted([right, *wrong[:2]]), self._say("or")))
        return f"{self._say('run_missing')}: {', '.join(sorted(word[at] for at in gap))}"

    def _lesson(
        self, start: str, rungs: list[SpellingRung], names: Iterable[str] = ()
    ) -> SpellingLesson:
        wanted, words = self._wanted, [rung.word for rung in rungs]
        notes = tuple(filter(None, map(wanted.doubt, words)))
        names = (*names, *filter(None, map(wanted.capitalized, [start, *words])))
        pattern = "; ".join(dict.fromkeys(map(_titled, self._patterns))) or None
        return SpellingLesson(start, words[-1], None, tuple(rungs), notes, names, pattern)

    def _clue(self, word: str, own: str | None) -> str | None:
        """With a blank for the word and for each other form of it."""
        row = self._store.row(word)
        is_like_a_name = self._wanted.capitalized(word) and word != "i"
        is_other_word = row and not row.is_name and is_like_a_name  # May, not may
        clue = own or (self._store.clue(row.id) if row and not is_other_word else None)
        stems = self._stems(word)

        def shown(token: re.Match[str]) -> str:
            return token[0] if stems.isdisjoint(self._stems(token[0].lower())) else BLANK

        pattern = rf"(?i)(?<!\w){re.escape(word)}(?!\w)|[^\W\d_]+"
        return re.sub(pattern, shown, clue.replace("’", "'")) if clue else None

    def _stems(self, word: str) -> set[str]:
        ways = roots_of(word) if self._is_english else ()
        return {word, *(way.root for way in ways if way.root in self._ages)}


def _titled(pattern: Pattern) -> str:
    """A sound's spellings are not listed, since they are the answers."""
    if pattern.is_part:
        return f"the {'ending' if pattern.name.startswith('-') else 'prefix'} {pattern.name}"
    return pattern.name
