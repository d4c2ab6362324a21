"""The database file: a connection for each thread, transactions, and errors that name their cause."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from gm.errors import BadInput, Failure

SCHEMA_VERSION = 1
_BUSY_SECONDS = 30


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        # SQLite makes a blocked writer poll; a lock lets this process's threads queue instead.
        self._writing = threading.RLock()
        with self._named_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
            if self._version() < SCHEMA_VERSION:
                self._migrate()

    @property
    def _connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            connection = self._local.connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS)
            connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _version(self) -> int:
        version: int = self._connection.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise Failure(
                f"{self.path} was written by a newer gamemaster (schema {version}; this one knows "
                f"{SCHEMA_VERSION}). Upgrade gamemaster. Nothing was changed."
            )
        return version

    def _migrate(self) -> None:
        # Imported here because few starts need them, and they would slow every first screen.
        import sqlite_utils

        from gm.store.migrations import migrations

        self._enable_wal()
        db = sqlite_utils.Database(self._connection, execute_plugins=False)
        with self.transaction():
            if self._version() < SCHEMA_VERSION:
                migrations.apply(db)
                db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")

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

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. It takes the write lock first: a deferred one would fail instead of waiting."""
        with self._writing, self._named_errors():
            connection = self._connection
            if connection.in_transaction:
                yield
                return
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    def write(self, sql: str, *parameters: Any) -> sqlite3.Cursor:
        with self.transaction():
            return self._connection.execute(sql, parameters)

    def insert(self, table: str, row: dict[str, Any], on_conflict: str = "ABORT") -> int:
        """The new row's id. The table's and columns' names must be our own, never a user's."""
        marks = ", ".join("?" * len(row))
        sql = f"INSERT OR {on_conflict} INTO {table} ({', '.join(row)}) VALUES ({marks})"
        return self.write(sql, *row.values()).lastrowid or 0

    def query(self, sql: str, *parameters: Any) -> list[dict[str, Any]]:
        with self._named_errors():
            cursor = self._connection.execute(sql, parameters)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor]

    def value(self, sql: str, *parameters: Any) -> Any:
        """The first column of the first row, or None."""
        rows = self.query(sql, *parameters)
        return next(iter(rows[0].values())) if rows else None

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
