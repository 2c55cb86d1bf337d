"""Split a ladder or a pair into its words, as people type and paste them."""

_STATED_STEPS = r"\(\d[\d,]* steps?\b[^()]*\)\s*$"
_BETWEEN_WORDS = r"[\s,;|/>=*\"“”\[\]←-⇿⟵-⟿➔-➾\ufe0f\ufeff–—，、]+|(?<!-)-++>|(?<!\S)-++(?!\S)"


def split_ladder(text: str) -> list[str]:
    """Words may have spaces, commas, arrows or hyphens between them."""
    words = text.split()
    if "".join(words).isalpha():
        return words
    import re  # slow to import, and a plain batch never needs it

    pieces = re.split(_BETWEEN_WORDS, re.sub(_STATED_STEPS, "", text))
    words = list(filter(None, (piece.strip("'.") for piece in pieces)))
    return list(filter(None, words[0].split("-"))) if len(words) == 1 else words
