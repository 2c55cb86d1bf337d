"""All that we say to children and players, from one file for each language in data/wording."""

import os
import re
import tomllib
from functools import cache

from ..bundle import bundled_file

_FOLDER = bundled_file("wording")
LANGUAGES = tuple(sorted(name.removesuffix(".toml") for name in os.listdir(_FOLDER)))


class Wording:
    """Call it with a key. English stands in for a missing file, or a missing key."""

    def __init__(self, language: str | None) -> None:
        self.language = language if language in LANGUAGES else "en"
        self._texts = {
            key: text for name in _sections("en") for key, text in self.section(name).items()
        }

    def __call__(self, key: str, *values: object) -> str:
        return self._texts[key].format(*values)

    def steps(self, number: int) -> str:
        return self("step") if number == 1 else self("steps", f"{number:,}")

    def for_the_browser(self) -> dict[str, str]:
        return self.section("game") | {"steps_one": self("step"), "steps": self("steps", "{}")}

    def section(self, name: str) -> dict[str, str]:
        return _sections("en")[name] | _sections(self.language).get(name, {})

    def values_in(self, key: str, text: str) -> re.Match[str] | None:
        """The single words that were put into that phrase to make `text`, if any could be."""
        return re.fullmatch(r"(\S+)".join(map(re.escape, self._texts[key].split("{}"))), text)


@cache
def _sections(language: str) -> dict[str, dict[str, str]]:
    with open(os.path.join(_FOLDER, f"{language}.toml"), "rb") as file:
        return tomllib.load(file)
