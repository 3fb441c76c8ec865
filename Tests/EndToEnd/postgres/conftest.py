"""A PostgreSQL that these tests start for themselves, and servers that share it."""

import subprocess
from itertools import count
from pathlib import Path

import pytest

from support.program import PATIENCE, ROOT


def output_of(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=PATIENCE, check=True)
    return done.stdout.strip()


class Postgres:
    def __init__(self):
        self._script = ROOT / "scripts/test-postgres"
        self._folder = output_of(self._script, "create")
        self._url = Path(self._folder, "url").read_text().strip()
        self._numbers = count()

    def new_database(self):
        """The URL of an empty database."""
        name = f"test{next(self._numbers)}"
        output_of("psql", "--no-psqlrc", self._url, "--command", f"CREATE DATABASE {name}")
        return f"{self._url.rpartition('/')[0]}/{name}"

    def control(self, verb):
        """`stop` as a crash would, `start` again, or `remove`."""
        output_of(self._script, verb, self._folder)


@pytest.fixture(scope="session")
def postgres():
    postgres = Postgres()
    yield postgres
    postgres.control("remove")


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def pair(database, start_server, history_folder):
    """Two servers on one database."""
    return [start_server("--database", database, "--history", history_folder) for _ in range(2)]


@pytest.fixture
def shared_account(pair):
    """`shared_account(**fields)` opens an account, and gives a client for it on each server."""

    def open_account(**fields):
        id = pair[0].api.open_account(**fields).id
        return [server.api.at(f"/api/v1/accounts/{id}") for server in pair]

    return open_account
