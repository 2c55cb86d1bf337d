"""Ladders for the classroom: lessons, and a teacher's own."""
