"""Disks that are full or read-only, and copies that are cut short."""

import gzip
import os
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from gm.errors import Failure
from gm.files.writing import write_new
from gm.games.kit import Setup
from gm.store.sqlite import backup
from gm.store.store import Store

resource = pytest.importorskip("resource")
NOBODY = 65534


@contextmanager
def full_disk(room=0):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def not_root():
    """Permissions do not bind root."""
    if is_root := os.geteuid() == 0:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


@pytest.fixture
def tmp_path():
    """Unlike pytest's own, any user may use it."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        yield Path(folder)


@pytest.fixture(params=["closed", "crashed"])
def left(request, table, gamemaster, tmp_path, monkeypatch):
    """A database with one game, as a process left it. After a crash, the game is only in the WAL file."""
    table.create("game", "daybreak", Setup(1))
    for command in ["saves"], ["doctor"], ["play", "--save", "game"]:
        gamemaster(*command)  # imports what another user may be unable to read
    (tmp_path / "typed").chmod(0o666)
    if request.param == "closed":
        table.store.db.query("PRAGMA wal_checkpoint(TRUNCATE)")
    ignored = shutil.ignore_patterns("*-shm", "*-wal" if request.param == "closed" else "")
    home = shutil.copytree(table.settings.home, tmp_path / "left", ignore=ignored)
    monkeypatch.setenv("GAMEMASTER_HOME", str(home))
    return home / "gamemaster.db"


def names_in(path):
    with closing(sqlite3.connect(path)) as db:
        return [name for (name,) in db.execute("SELECT name FROM games")]


def test_games_are_rescued_from_a_full_disk(left, gamemaster, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _, real=shutil.disk_usage: real("/")._replace(free=0))
    with full_disk():
        listed, played, store = gamemaster("saves", "--json"), gamemaster("play", "--new"), Store(left)

    store.db.backup(tmp_path / "rescued.db")
    store.db.close()

    assert [save["name"] for save in listed.json] == names_in(tmp_path / "rescued.db") == ["game"]
    assert (played.status, "its disk is full" in played.err) == (1, True)
    assert names_in(left) == ["game"]


@pytest.mark.parametrize("folder_mode", [0o555, 0o777], ids=["the folder too", "only the file"])
def test_games_are_rescued_from_a_read_only_database_and_doctor_names_the_fix(
    left, gamemaster, tmp_path, folder_mode
):
    for file in left.parent.iterdir():
        file.chmod(0o444)
    left.parent.chmod(folder_mode)

    with not_root():
        listed, doctor = gamemaster("saves", "--json"), gamemaster("doctor")
        copies = (
            gamemaster("export", "game", tmp_path / "game.json"),
            gamemaster("backup", tmp_path / "copy.db"),
        )

    assert [ran.err for ran in copies] == ["", ""]
    assert [save["name"] for save in listed.json] == names_in(tmp_path / "copy.db") == ["game"]
    assert doctor.status == 1
    assert "read-only for this user" in doctor.err and "chown" in doctor.err


def test_an_older_database_is_read_where_it_cannot_be_upgraded(tmp_path):
    released = Path(__file__).parents[2] / "released" / "1" / "gamemaster.db.gz"
    (path := tmp_path / "old.db").write_bytes(before := gzip.decompress(released.read_bytes()))

    with full_disk():
        store = Store(path)

    assert store.games.log(store.games.get("arena"))
    with pytest.raises(Failure, match="Cannot write the database"):
        store.set_fact("ann", "tip", "")
    assert path.read_bytes() == before


def test_a_copy_that_does_not_fit_leaves_no_file(table, tmp_path):
    folder = tmp_path / "copies"
    for copy in table.store.db.backup, lambda path: write_new(path, "x" * 100_000):
        with full_disk(room=8192), pytest.raises(Failure, match="Cannot write"):
            copy(folder / "copy")

        assert list(folder.iterdir()) == []


def test_ctrl_c_stops_a_backup_at_its_next_step_and_leaves_no_file(table, tmp_path, monkeypatch):
    target, seen = tmp_path / "copies" / "copy.db", []

    def press_ctrl_c(descriptor):
        seen.append((target.exists(), os.fstat(descriptor).st_size < table.settings.database.stat().st_size))
        signal.raise_signal(signal.SIGINT)

    table.store.db.query("PRAGMA wal_checkpoint(TRUNCATE)")
    monkeypatch.setattr(backup, "_PAGES_A_STEP", 1)
    monkeypatch.setattr(os, "fsync", press_ctrl_c)

    with pytest.raises(KeyboardInterrupt):
        table.store.db.backup(target)
    assert (seen, list(target.parent.iterdir())) == ([(False, True)], [])


def test_a_backup_is_of_one_moment_however_much_is_written_meanwhile(table, tmp_path, monkeypatch):
    other, writes = Store(table.settings.database), iter(range(1000))
    monkeypatch.setattr(backup, "_PAGES_A_STEP", 1)
    monkeypatch.setattr(os, "fsync", lambda _: other.set_fact("ann", "count", str(next(writes))))

    table.store.db.backup(tmp_path / "copy.db")

    assert Store(tmp_path / "copy.db").fact("ann", "count") is None
