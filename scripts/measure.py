"""Time and peak memory of whole processes, taken in turns so that noise falls on all alike."""

import subprocess
import sys
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

# A child's peak memory starts from its parent's, so a bare interpreter is the parent.
_LAUNCHER = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - began, usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def once(command: Sequence[object]) -> Run:
    launch = [sys.executable, "-IS", "-c", _LAUNCHER, *map(str, command)]
    done = subprocess.run(launch, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(launch[4:])} failed:\n{done.stderr}")
    seconds, kilobytes = done.stderr.split()[-2:]
    return Run(float(seconds), int(kilobytes) * 1024 / 1e6, done.stdout)


def side_by_side(rounds: int, *commands: Sequence[object]) -> list[Run]:
    """For each command: its median time, its greatest memory and its output."""
    turns = [[once(command) for command in commands] for _ in range(rounds)]
    return [
        Run(median(r.seconds for r in runs), max(r.megabytes for r in runs), runs[0].output)
        for runs in zip(*turns, strict=True)
    ]
