"""Long work shows a terminal that it goes on, and leaves nothing of that in its results."""

import pytest
from helpers import WL, run, run_on_terminal

# It runs until it is stopped, however fast the machine.
ENDLESS = "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"


@pytest.mark.posix
def test_only_a_terminal_is_shown_the_clock(english):
    command = (WL, "sql", ENDLESS, "--timeout", "2.5")
    _, screen = run_on_terminal(*command)
    assert "Working: " in screen
    assert screen.rpartition("\r")[2].startswith("Error")
    assert "Working" not in run(*command).stderr
