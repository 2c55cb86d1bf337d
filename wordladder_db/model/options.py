"""Every option of a question, declared once.

The command line makes its flags from this table, the site its parameters and labels, and the
library and SQL their checks. A query with a switch reads it, so it imports little.

Methods that take the same options form a family. A name may have several rows, if families differ
in what they mean by it.
"""

COSTS = ("steps", "rarity", "alphabet")
DIFFICULTIES = ("easy", "medium", "hard")
CHAIN_PLACES = ("first", "vowel", "last")
MAX_SPELLINGS = 100
HINT_LEVELS = (1, 2, 3)
RUNGS = ("clues", "marks", "blank")
TRIMS = {"6x9": (152.4, 228.6), "8.5x11": (215.9, 279.4), "a4": (210, 297), "a5": (148, 210)}  # mm
# How many words each takes, before its options.
SQL_FUNCTIONS = {"par": 2, "ladder": 2, "ladder_count": 2, "distances": 1}

# The kinds of value.
SWITCH, WHOLE, NUMBER, TEXT = "switch", "whole", "number", "text"
WORD, WORDS = "word", "words"  # of the database, so a shell can complete them
LIST = "list"  # any items, as a list or with commas
RANGE = "range"  # 4, "4-6" or (4, 6)
DATE = "date"
NAME_OR_FILE = "name or file"  # to the library, a string is a name and a Path a file
FILE, FILES = "file", "files"
WORD_FILE, CLUE_FILE = "word file", "clue file"  # the library takes what the command line reads
PAIR_FILE = "pair file"
READ_FROM_FILES = (WORD_FILE, CLUE_FILE, PAIR_FILE)

FAMILIES = {
    "filters": ("Game",),
    "graph": ("stats", "measures", "aloof_words", "cut_words", "bridges", "export", "to_networkx"),
    "distances": ("distances",),
    "ends": ("check", "check_file", "hint", "solution", "diagram"),
    "par": ("par",),
    "ladder": ("solve", "solve_file", "ladder", "ladders", "count_ladders", "alternative"),
    "puzzle": ("puzzles", "puzzles_from"),
    "lesson": ("lessons",),
    "chain": ("chains",),
    "spelling": ("spelling_lessons",),
    "update": ("update_database",),
}  # Other families are only for the command line and the site: build, book, and each sheet's page.
_PAGES = "puzzle_page lesson_page own_page chain_page spelling_page"
_SEARCHES = "distances ends par ladder"
_FILTERS = f"filters {_SEARCHES}"


class Declared:
    """`help` is for the command line and `label` for the site. With no help, there is no flag."""

    def __init__(
        self,
        name: str,
        kind: str,
        families: str,
        help: str = "",
        label: str = "",
        metavar: str | None = None,
        choices: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        self.kind = kind
        self.families = families.split()
        self.help = help
        self.label = label
        self.metavar = metavar
        self.choices = choices
        self.flag = "--" + name.replace("_", "-")


# fmt: off
OPTIONS = (
    Declared("max_steps", WHOLE, "par ladder",
             "Allow at most N steps. A list or a count then takes in longer ladders too."),
    Declared("max_steps", WHOLE, "distances", "Only the words within N steps."),
    Declared("cost", TEXT, "ladder", "What to minimize. rarity finds the friendliest ladder.",
             choices=COSTS),
    Declared("via", WORDS, "par ladder", "Pass through this word. Repeat it for more, in order."),
    Declared("moves", LIST, f"{_SEARCHES} puzzle",
             "Any of change, add-drop and anagram, with commas. Default: change.",
             "the extra moves"),
    Declared("playable", SWITCH, "graph", "Only playable words: no names, abbreviations or slurs."),
    Declared("avoid", WORDS, _FILTERS, "Do not pass through this word. Repeat it, or use commas.",
             "the words to avoid"),
    Declared("everyday", SWITCH, _FILTERS, "Pass only through words that any adult knows.",
             "Everyday words"),
    Declared("any_word", SWITCH, _FILTERS,
             "Pass through any listed word, even a name, an abbreviation or a slur.",
             "Any listed word, even a name"),
    Declared("no_offensive", SWITCH, _FILTERS, "Do not pass through slurs or obscenities.",
             "No offensive words"),
    Declared("no_names", SWITCH, _FILTERS, "Do not pass through names.", "No names"),
    Declared("min_zipf", NUMBER, _FILTERS,
             "Pass only through words this common: 3 is rare, 5 very common.", metavar="Z"),
    Declared("everyday", SWITCH, "graph", "Only words that any adult knows."),
    Declared("no_names", SWITCH, "graph", "Leave out names."),
    Declared("no_offensive", SWITCH, "graph", "Leave out slurs and obscenities."),
    Declared("min_zipf", NUMBER, "graph", "Only words this common: 3 is rare.", metavar="Z"),
    Declared("avoid", WORDS, "graph", "Leave out this word. Repeat it, or use commas."),
    Declared("any_word", SWITCH, "graph", "Every listed word, which is the default."),
    Declared("unlisted", SWITCH, "ends par ladder", "Let the two ends be any words.",
             "Any start and end"),

    Declared("taught", LIST, "chain",
             "The graphemes that the class knows, such as 's a t p i n'. They add to any stage.",
             "the ticked graphemes"),
    Declared("programme", NAME_OR_FILE, "chain",
             "fundations, jolly, letters-and-sounds, little-wandle, read-write-inc, ufli, "
             "or a file of your own.", "the programme", "NAME|FILE"),
    Declared("stage", TEXT, "chain",
             "How far the class has come: a stage of the programme, or N-M for a pack. With no "
             "programme: phase-2 to phase-5, short-vowels, digraphs, blends, silent-e, "
             "vowel-teams or r-controlled.", "the stage", "NAME|N|N-M"),
    Declared("focus", LIST, "chain", "This week's graphemes. Each is practised.",
             "this week's sound"),
    Declared("shape", LIST, "chain", "Consonant and vowel sounds: ship is CVC, and stop CCVC.",
             "the shape", "CVC"),
    Declared("change", LIST, "chain", "Change only these sounds: first, vowel or last.",
             "the sound to change"),
    Declared("steps", WHOLE, "chain", "Words after the first. Default: 7, or as many as can be.",
             "steps"),

    Declared("length", RANGE, "puzzle", "Letters in a word, or a range to mix. Default: 4.",
             "word length"),
    Declared("steps", RANGE, "puzzle", "Par, or a range of pars. Default: 4-6.", "the steps"),
    Declared("steps", WHOLE, "lesson", "Rungs after the first word. Default: 8.", "the steps"),
    Declared("spread", SWITCH, "puzzle", "Give each par in the range of steps an even share."),
    Declared("difficulty", LIST, "puzzle",
             "easy, medium or hard. Several give a set in that order, in even shares.",
             "the difficulty"),
    Declared("captioned", SWITCH, "puzzle", "Take pairs with a caption first, then related ones."),
    Declared("unique", SWITCH, "puzzle", "Only puzzles with one shortest ladder.",
             "Only one shortest ladder"),
    Declared("everyday", SWITCH, "puzzle", "Count par in everyday words, and say so.",
             "Everyday words"),
    Declared("related", SWITCH, "puzzle", "Only pairs that a theme joins."),
    Declared("theme", TEXT, "puzzle lesson", "Ends from this theme. See `wl themes`.", "the theme",
             "NAME"),
    Declared("age", WHOLE, "puzzle lesson chain",
             "Only words that most children of this age know.", "the age"),
    Declared("age", WHOLE, "spelling",
             "Add only words that children of this age know. Default: by the list.", "the age"),
    Declared("support", TEXT, "spelling",
             "more prints each rule on the child's page, and less only the clues.", "the support",
             choices=("more", "usual", "less")),
    Declared("start", WORD, "puzzle lesson", "The first word.", "first word"),
    Declared("end", WORD, "puzzle lesson", "The last word.", "last word"),
    Declared("min_zipf", NUMBER, "puzzle", "Use only words this common. Default: 3.5.",
             metavar="Z"),
    Declared("exclude", WORD_FILE, "puzzle", "Never show the words in this list."),
    Declared("used", PAIR_FILE, "puzzle",
             "Leave out the pairs in this file or folder of earlier puzzles. Repeat it for more."),
    Declared("pattern", LIST, "lesson",
             "C is a consonant letter, V a vowel, and a small letter itself. For phonics, which "
             "goes by sound, use `wl chain`.",
             "the pattern", "CVC"),
    Declared("moves", LIST, "lesson",
             "Any of change, add-drop and anagram. Default: all that were built."),
    Declared("avoid", WORDS, "puzzle lesson chain spelling",
             "Not this word. With the same seed, only the ladder that held it changes.",
             "the words to avoid", "WORDS"),
    Declared("clued", SWITCH, "puzzle"),
    Declared("clues", CLUE_FILE, "puzzle lesson spelling",
             "A table of words and clues, to use before the database's."),

    Declared("title", TEXT, _PAGES, "The worksheet's title."),
    Declared("rungs", TEXT, "puzzle_page",
             "What helps on a worksheet's rungs. Default: clues, or marks where there is no clue.",
             choices=RUNGS),
    Declared("no_answers", SWITCH, _PAGES, "Leave out the answers.", "Leave out the answers"),
    Declared("word_bank", SWITCH, "spelling_page", "List the words to write on the worksheet."),
    Declared("each_list", SWITCH, "lists", "Make a sheet for each of the file's lists.",
             "A sheet for each list"),
    Declared("from_date", DATE, "dated", "Date the puzzles from this day, one a day."),

    Declared("title", TEXT, "book", "The book's title."),
    Declared("subtitle", TEXT, "book", "Under the title. Default: the number of puzzles."),
    Declared("author", TEXT, "book", "The name on the title page."),
    Declared("notice", TEXT, "book", "For the copyright page, such as your notice and an ISBN."),
    Declared("trim", TEXT, "book", "The size of a page. Default: 6x9 inches.",
             choices=tuple(TRIMS)),
    Declared("large_print", SWITCH, "book", "Type of 16 points or more, and bigger boxes."),
    Declared("rungs", TEXT, "book", "What helps on them. Default: blank.", choices=RUNGS),
    Declared("length", RANGE, "book_puzzles", "Letters in a word, or a range. Default: any."),
    Declared("steps", RANGE, "book_puzzles", "Par, or a range of pars. Default: any."),
    Declared("difficulty", LIST, "book_puzzles",
             "easy, medium or hard. Default: about a third of each, without steps or a theme."),
    Declared("min_zipf", NUMBER, "book_puzzles",
             "Use only words this common. Default: any everyday word.", metavar="Z"),

    Declared("language", TEXT, "build",
             "The language, for word frequencies and letter case: en, de, tr, ...", metavar="CODE"),
    Declared("format", TEXT, "build",
             "lines, words, columns, csv, tsv, json, knuth, hunspell or anki. Default: recognised.",
             metavar="NAME"),
    Declared("moves", LIST, "build", "Moves to store besides change: add-drop, anagram."),
    Declared("min_length", WHOLE, "build", "Drop shorter words."),
    Declared("max_length", WHOLE, "build", "Drop longer words."),
    Declared("exclude", FILES, "build", "Drop the words in this list. Repeat it for more."),
    Declared("strip_accents", SWITCH, "build", "Treat é as e, here and in every query."),
    Declared("expand", SWITCH, "build", "Add the forms that a hunspell dictionary's affixes give."),
    Declared("force", SWITCH, "build", "Replace the database's file even if it is not ours."),
    Declared("add", WORDS, "update", "Add these words. One with a capital is a name.",
             metavar="WORDS"),
    Declared("remove", WORDS, "update", "Remove these words.", metavar="WORDS"),
    Declared("add_file", FILES, "update", "Add the words in this list."),
    Declared("remove_file", FILES, "update", "Remove the words in this list."),
    Declared("moves", LIST, "update", "Add these moves: add-drop, anagram."),
    Declared("clues", FILE, "build update", "Add a table of clues, or a WordNet folder."),
    Declared("themes", FILE, "build update", "Add themes, as lines like farm: cow pig hen."),
    Declared("language", TEXT, "update", "State the list's language: en, de, ...", metavar="CODE"),
)
# fmt: on


def options_of(family: str) -> dict[str, Declared]:
    return {option.name: option for option in OPTIONS if family in option.families}


def switches_of(family: str) -> list[str]:
    return [name for name, option in options_of(family).items() if option.kind == SWITCH]
