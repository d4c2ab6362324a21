"""Bringing a SQLite file up to the current schema."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from gm.store.faults import NewerSchema
from gm.store.migrations import STEPS
from gm.store.sqlite.connection import Connection


def is_outdated(connection: Connection, path: Path) -> bool:
    version: int = connection.value("PRAGMA user_version")
    if version > len(STEPS):
        raise NewerSchema(path, version, len(STEPS))
    return version < len(STEPS)


def upgrade(connection: Connection, path: Path) -> None:
    import sqlite_utils  # few starts need it, and it would slow every first screen

    migrations = sqlite_utils.Migrations("gm")
    for step in STEPS:
        migrations(name=step.__name__)(lambda _, step=step: step(connection))
    _enable_wal(connection)
    with connection.transaction():
        if not is_outdated(connection, path):  # another process came first
            return
        migrations.apply(sqlite_utils.Database(connection.raw, execute_plugins=False))
        connection.write(f"PRAGMA user_version = {len(STEPS)}")
    # Lets the file shrink when a game is packed or deleted. On a crowded disk, it can do without.
    with suppress(sqlite3.OperationalError):
        connection.raw.executescript("PRAGMA auto_vacuum = FULL; VACUUM")


def _enable_wal(connection: Connection) -> None:
    # This pragma ignores the busy timeout, and two new processes may reach it at once.
    for tries_left in reversed(range(100)):
        try:
            connection.query("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.05)
