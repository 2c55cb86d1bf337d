"""The common on-or-off flags. click's options and the way round click both read this table."""

# Each flag's parameter and help.
SWITCHES = {
    "--all": ("every", "Print every shortest ladder, best first."),
    "--count": ("count", "Print only how many ladders --all would."),
    "--everyday": ("everyday", "Pass only through words that any adult knows."),
    "--json": ("as_json", "Print JSON, one object a line."),
    "--no-names": ("no_names", "Do not pass through names."),
    "--no-offensive": ("no_offensive", "Do not pass through slurs or obscenities."),
    "--unlisted": ("unlisted", "Let the two ends be any words."),
}


def plain_query(arguments: list[str]) -> tuple[list[str], dict[str, str], set[str]] | None:
    """The words, `--db` or `--batch`, and switches of a query; None if it needs click."""
    words, values, switches, rest = [], {}, set(), iter(arguments)
    for argument in rest:
        if argument in SWITCHES:
            switches.add(SWITCHES[argument][0])
        elif argument in ("--db", "--batch") and (value := next(rest, None)) is not None:
            values[argument] = value
        elif argument.startswith("-"):
            return None
        else:
            words.append(argument)
    is_batch = "--batch" in values
    clashes = "every" in switches and (is_batch or "count" in switches)
    return None if clashes or len(words) != (0 if is_batch else 2) else (words, values, switches)
