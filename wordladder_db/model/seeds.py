"""Seeds, and the order in which a seed puts things.

Every choice is made by a hash of the seed and the words, never by `random`, whose sequences may
change between Python versions.
"""

import os
from hashlib import blake2b
from zlib import crc32


def new_seed() -> str:
    """A fresh seed that is short enough to note down."""
    return str(100_000 + int.from_bytes(os.urandom(6)) % 900_000)


class Shuffler:
    """Call it with some words, for their place in the seed's order."""

    def __init__(self, seed: str) -> None:
        key = blake2b(seed.encode(errors="backslashreplace"), digest_size=16).digest()
        self._keyed = blake2b(key=key, digest_size=16)

    def __call__(self, *words: str) -> bytes:
        digest = self._keyed.copy()
        digest.update(" ".join(words).encode())
        return digest.digest()

    def is_heads(self, *words: str) -> bool:
        """The toss of a coin, which is the same for the same seed and words."""
        return self(*words)[0] < 128


def luck(word: str, salt: int) -> float:
    """From 0 to 1. It is quicker than a `Shuffler`, for searches that price every word often."""
    return crc32(word.encode(), salt) * 2654435761 % 2**32 / 2**32
