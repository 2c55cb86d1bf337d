"""Seeds."""

import os


def new_seed() -> str:
    """A fresh seed that is short enough to note down."""
    return str(100_000 + int.from_bytes(os.urandom(6)) % 900_000)
