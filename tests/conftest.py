import json
import os
import signal
import sys
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import pytest
from hypothesis import settings

from engine.arena.design import fairness
from gm.cli import output
from gm.cli.main import main
from gm.llm.services import SERVICES
from gm.service import daily
from gm.settings import load_settings
from gm.store.postgres.database import PostgresDatabase
from gm.table.table import Table
from tests.gm.store.postgres import INITDB, running_server
from tests.seeded import sitecustomize

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")

_OUTSIDE = (
    *(f"{name.upper()}_" for name in SERVICES),
    *(variable for service in SERVICES.values() for variable in service.key_variables),
    "GAMEMASTER_", "DISCORD_", "LANGSMITH_", "LANGCHAIN_", "FORCE_COLOR",
)  # fmt: skip


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "postgres" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home folder of its own, and no key."""
    for variable in list(os.environ):
        if variable.startswith(_OUTSIDE) or variable.casefold().endswith("_proxy"):
            monkeypatch.delenv(variable)
    folder = tmp_path / "home"
    monkeypatch.setenv("GAMEMASTER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def _alike_on_every_run():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts deaf to it
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(sitecustomize.__file__).parent), prepend=os.pathsep)
        patch.setattr(daily, "today", lambda: date(2026, 1, 1))
        yield


@pytest.fixture(autouse=True, scope="session")
def _short_playtests():
    """A full playtest for each of the hundreds of decks in this suite would take minutes."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fairness, "lead", lambda deck, rng, length: 0)
        yield


@pytest.fixture(scope="session")
def postgres():
    if not INITDB:
        pytest.skip("PostgreSQL is not installed; on Debian, `apt-get install postgresql`")
    with running_server() as server:
        yield server


@pytest.fixture
def empty_database(postgres, monkeypatch):
    """Its URL. Whatever this process opens is closed afterwards, or the server would run out."""
    opened, open_one = [], PostgresDatabase.__init__

    def open_and_note(self, *arguments):
        open_one(self, *arguments)
        opened.append(self)

    monkeypatch.setattr(PostgresDatabase, "__init__", open_and_note)
    yield postgres.new_database()
    for each in opened:
        each.close()


@pytest.fixture
def shared_database(home, empty_database, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_DATABASE", empty_database)
    return empty_database


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def either_database(request, home):
    if request.param == "postgresql":
        request.getfixturevalue("shared_database")


@pytest.fixture
def table(home):
    return Table(load_settings())


@pytest.fixture
def write(home):
    """Writes a file into the home folder."""

    def write(name, content):
        path = home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def gamemaster(monkeypatch, capsys, tmp_path):
    """Runs the command in this process. An unexpected fault is raised, not reported."""
    monkeypatch.setenv("GAMEMASTER_DEBUG", "1")

    def run(*arguments, typed=""):
        (tmp_path / "typed").write_text(typed, encoding="utf-8")
        output._console.cache_clear()
        capsys.readouterr()
        with (tmp_path / "typed").open(encoding="utf-8") as stdin, pytest.raises(SystemExit) as stop:
            monkeypatch.setattr(sys, "stdin", stdin)
            monkeypatch.setattr(sys, "argv", ["gamemaster", *map(str, arguments)])
            main()
        return Ran(stop.value.code or 0, *capsys.readouterr())

    return run
