"""The values that options may take, for the layers that check them and those that offer them."""

COSTS = ("steps", "rarity", "alphabet")
DIFFICULTIES = ("easy", "medium", "hard")
HINT_LEVELS = (1, 2, 3)
RUNGS = ("clues", "marks", "blank")
WORD_SWITCHES = ("everyday", "no_offensive", "no_names")  # the filters that are on or off
