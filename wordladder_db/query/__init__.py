"""One question about two words: its rules, its route, and the answers read from it."""
