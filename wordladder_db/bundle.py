"""Where the bundled data is: in `data/` of a checkout, or inside the installed package."""

import os

_PACKAGE = os.path.dirname(os.path.abspath(__file__))
_CHECKOUT = os.path.dirname(_PACKAGE)


def bundled_file(name: str) -> str:
    return os.path.join(_CHECKOUT if in_checkout() else _PACKAGE, "data", name)


def in_checkout() -> bool:
    marks = ("pyproject.toml", "data/sgb-words.txt")
    return all(os.path.exists(os.path.join(_CHECKOUT, mark)) for mark in marks)
