"""One connection to SQLite."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from gm.store.database import Database, Garbled, Outcome
from gm.store.dialect import SQLITE

_BUSY_SECONDS = 30


def _text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return Garbled(data, errors="replace")


class Connection(Database):
    dialect = SQLITE

    def __init__(self, file: Path | str) -> None:
        """`file` is a path, or a `file:` address."""
        self.raw = sqlite3.connect(
            file, timeout=_BUSY_SECONDS, check_same_thread=False, uri=isinstance(file, str)
        )
        self.raw.text_factory = _text
        self.raw.execute("PRAGMA foreign_keys = ON")
        self.raw.execute("PRAGMA secure_delete = ON")  # or a forgotten name would stay in a freed page

    @classmethod
    def read_only(cls, path: Path) -> Self:
        """Even to read, SQLite usually makes two files beside the database. This way makes none."""
        path = path.resolve()
        if not Path(f"{path}-wal").exists():
            return cls(f"{path.as_uri()}?immutable=1")
        # `immutable` would miss the moves in the WAL file. Without locks, its index may be kept in memory.
        connection = cls(f"{path.as_uri()}?mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
        connection.raw.execute("PRAGMA locking_mode = EXCLUSIVE")
        return connection

    def run(self, sql: str, parameters: Sequence[object]) -> Outcome:
        cursor = self.raw.execute(sql, parameters)
        names = [column[0] for column in cursor.description or ()]
        return Outcome([dict(zip(names, row, strict=True)) for row in cursor], cursor.rowcount)

    @contextmanager
    def atomic(self) -> Iterator[None]:
        if self.raw.in_transaction:
            yield
            return
        # A deferred transaction would fail at its first write, instead of waiting its turn.
        self.raw.execute("BEGIN IMMEDIATE")
        with self.raw:
            yield
