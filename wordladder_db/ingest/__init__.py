"""The build: word lists become entries, then words, then edges, then the database file."""
