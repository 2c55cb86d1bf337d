"""The build: entries become words, then edges, then the database file."""
