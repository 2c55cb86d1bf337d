"""Puzzles, and calendars of them."""
