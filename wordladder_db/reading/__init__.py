"""Users' files in, rows out. Nothing here knows what the rows are for."""
