"""Ladders for the classroom: lessons, chains, spelling ladders and a teacher's own."""
