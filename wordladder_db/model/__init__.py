"""Words, letters, moves and the plain values. Nothing here reads a user's file or a database."""
