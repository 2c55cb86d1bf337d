"""Words, letters, moves and the plain values. Nothing here reads a file."""
