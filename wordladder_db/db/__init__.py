"""The database file: where it is, its format, and reading it."""
