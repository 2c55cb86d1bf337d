"""Facts about the graph as a whole, and about one word's place in it."""
