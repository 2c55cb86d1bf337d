"""Graph search on integers. Nothing here knows of words or SQL."""
