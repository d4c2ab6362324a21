"""A SQLite file that threads and processes share. One that cannot be written can still be read."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from gm.errors import Failure
from gm.store.database import Database, Outcome
from gm.store.dialect import SQLITE
from gm.store.faults import Unwritable
from gm.store.sqlite.backup import back_up
from gm.store.sqlite.connection import Connection
from gm.store.sqlite.faults import named_faults
from gm.store.sqlite.upgrade import is_outdated, upgrade


class SqliteDatabase(Database):
    dialect = SQLITE

    def __init__(self, path: Path) -> None:
        self.path, self.label = path, str(path)
        self._local = threading.local()
        # SQLite makes a blocked writer poll; a lock lets this process's threads queue instead.
        self._writing = threading.RLock()
        self._read_only: tuple[Connection, Unwritable] | None = None
        """The one connection of all threads, and the reason, if the file could not be opened as usual."""
        try:
            self._open()
        except Unwritable as fault:
            try:
                self._read_only = self._open_read_only(), fault
            except Unwritable:
                raise fault from None

    def _open(self) -> None:
        with named_faults(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if is_outdated(self._connection, self.path):
                upgrade(self._connection, self.path)

    def _open_read_only(self) -> Connection:
        with named_faults(self.path):
            connection = Connection.read_only(self.path)
            if not is_outdated(connection, self.path):
                return connection
            with closing(connection.raw) as original:
                original.backup((copy := Connection("file::memory:")).raw)
            upgrade(copy, self.path)
            return copy

    @property
    def _connection(self) -> Connection:
        if self._read_only:
            return self._read_only[0]
        if not hasattr(self._local, "connection"):
            self._local.connection = Connection(self.path)
        connection: Connection = self._local.connection
        return connection

    def run(self, sql: str, parameters: Sequence[object]) -> Outcome:
        with named_faults(self.path):
            return self._connection.run(sql, parameters)

    @contextmanager
    def atomic(self) -> Iterator[None]:
        if self._read_only:
            raise Unwritable(f"{self._read_only[1]} Once it is mended, start gamemaster again.")
        with self._writing, named_faults(self.path), self._connection.atomic():
            yield

    def scrub(self) -> None:
        with self._writing:
            self.query("PRAGMA wal_checkpoint(TRUNCATE)")

    def check_schema(self) -> None:
        with named_faults(self.path):
            is_outdated(self._connection, self.path)

    def tables(self) -> set[str]:
        return {row["name"] for row in self.query("SELECT name FROM sqlite_schema WHERE type = 'table'")}

    def stream(self, sql: str) -> Iterator[Sequence[object]]:
        """For more rows than memory holds."""
        with named_faults(self.path):
            yield from self._connection.raw.execute(sql)

    def check(self) -> None:
        """Raises `Failure` unless the file is sound, and this user can write it."""
        if (verdict := self.value("PRAGMA integrity_check")) != "ok":
            raise Failure(f"{self.path} is damaged: {verdict}. Restore a backup.")
        with self.transaction():
            self.write(f"PRAGMA user_version = {self.value('PRAGMA user_version')}")

    def backup(self, target: Path) -> None:
        """A consistent copy in a new file: whole, or not at all."""
        back_up(self._connection.raw, target)

    def close(self) -> None:
        """Close this thread's connection."""
        self._connection.raw.close()
        vars(self._local).clear()
