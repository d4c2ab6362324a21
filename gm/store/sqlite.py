"""The database as a SQLite file: a connection for each thread, and errors that name their cause."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from gm.errors import BadInput, Failure
from gm.store.database import Database, Outcome
from gm.store.dialect import SQLITE
from gm.store.migrations import STEPS

_BUSY_SECONDS = 30


class SqliteDatabase(Database):
    dialect = SQLITE

    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        # SQLite makes a blocked writer poll; a lock lets this process's threads queue instead.
        self._writing = threading.RLock()
        with self._named_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
            if self._version() < len(STEPS):
                self._migrate()

    @property
    def _connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            connection = self._local.connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS)
            connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _version(self) -> int:
        version: int = self.value("PRAGMA user_version")
        if version > len(STEPS):
            raise Failure(
                f"{self.path} was written by a newer gamemaster (schema {version}; this one knows "
                f"{len(STEPS)}). Upgrade gamemaster. Nothing was changed."
            )
        return version

    def _migrate(self) -> None:
        import sqlite_utils  # few starts need it, and it would slow every first screen

        migrations = sqlite_utils.Migrations("gm")
        for step in STEPS:
            migrations(name=step.__name__)(lambda _, step=step: step(self))
        self._enable_wal()
        with self.transaction():
            if self._version() < len(STEPS):
                migrations.apply(sqlite_utils.Database(self._connection, execute_plugins=False))
                self.write(f"PRAGMA user_version = {len(STEPS)}")

    def _enable_wal(self) -> None:
        # This pragma ignores the busy timeout, and two new processes may reach it at once.
        for tries_left in reversed(range(100)):
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(0.05)

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            raise Failure(f"Cannot use the database {self.path}: {error}. Nothing was changed.") from None

    def _run(self, sql: str, parameters: Sequence[object]) -> Outcome:
        with self._named_errors():
            cursor = self._connection.execute(sql, parameters)
            names = [column[0] for column in cursor.description or ()]
            return Outcome([dict(zip(names, row, strict=True)) for row in cursor], cursor.rowcount)

    @contextmanager
    def _atomic(self) -> Iterator[None]:
        with self._writing, self._named_errors():
            connection = self._connection
            if connection.in_transaction:
                yield
                return
            # A deferred transaction would fail at its first write, instead of waiting its turn.
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    def backup(self, target: Path) -> None:
        """A consistent copy, safe to take while other processes write."""
        if target.exists():
            raise BadInput(f"{target} already exists, and was left as it is.")
        try:
            with closing(sqlite3.connect(target)) as copy:
                self._connection.backup(copy)
        except sqlite3.DatabaseError as error:
            target.unlink(missing_ok=True)
            raise Failure(f"Cannot write the backup {target}: {error}.") from None

    def close(self) -> None:
        """Close this thread's connection."""
        self._connection.close()
        del self._local.connection
