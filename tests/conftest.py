import io
import itertools
import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from helpers import WL
from hypothesis import HealthCheck, settings

from wordladder_db import WordGraph, build_database
from wordladder_db.cli import entry

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    """A test that needs another program is skipped without it, except in CI."""
    if os.name != "posix" and item.get_closest_marker("posix"):
        pytest.skip("needs a POSIX system")
    for mark in item.iter_markers("needs"):
        if not any(map(shutil.which, mark.args)):
            stop = pytest.fail if os.environ.get("WORDLADDER_NO_SKIPS") else pytest.skip
            stop(f"needs {' or '.join(mark.args)} on PATH")


@pytest.fixture(autouse=True)
def _own_default_database(monkeypatch, tmp_path):
    """No test may touch the database of whoever runs it."""
    monkeypatch.setenv("WORDLADDER_DB", str(tmp_path / "default.db"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)


def _bundled(sources, name):
    @pytest.fixture(scope="session", name=name)
    def database(tmp_path_factory):
        return build_database(sources, tmp_path_factory.mktemp(name) / f"{name}.db").path

    return database


default_db = _bundled([], "default_db")
british_db = _bundled(["british-english"], "british_db")
sgb_db = _bundled(["sgb-words"], "sgb_db")


@pytest.fixture
def english(default_db, monkeypatch):
    """The default database, which commands then use too."""
    monkeypatch.setenv("WORDLADDER_DB", default_db)
    with WordGraph() as graph:
        yield graph


@pytest.fixture
def british(british_db, monkeypatch):
    monkeypatch.setenv("WORDLADDER_DB", british_db)
    with WordGraph() as graph:
        yield graph


@pytest.fixture
def sgb(sgb_db, monkeypatch):
    monkeypatch.setenv("WORDLADDER_DB", sgb_db)
    with WordGraph() as graph:
        yield graph


@pytest.fixture
def build(tmp_path):
    """Builds a database from words, text or bytes, and returns the report."""
    numbers = itertools.count()

    def build(content, name="list.txt", **options):
        text = "\n".join(content) if isinstance(content, list) else content
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return build_database([tmp_path / name], tmp_path / f"{next(numbers)}.db", **options)

    return build


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def objects(self):
        return [json.loads(line) for line in self.lines]


@pytest.fixture
def wl(capsys, monkeypatch):
    """Runs `wl` in this process."""

    def wl(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), "utf-8")
        )
        monkeypatch.setattr(sys, "argv", ["wl", *map(str, arguments)])
        capsys.readouterr()
        return Done(entry.wl(), *capsys.readouterr())

    return wl


@pytest.fixture
def serve():
    """Starts `wl serve` on a free loopback port, and returns its address."""
    with ExitStack() as stack:

        def serve(path, *options):
            command = [WL, "serve", "--port", "0", "--db", path, *options]
            server = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            )
            stack.callback(server.terminate)
            return server.stdout.readline().split()[2].rstrip("/")

        yield serve
