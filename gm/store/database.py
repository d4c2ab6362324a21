"""What the store's queries need of a database. Names of tables and columns must be ours, never a user's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

from gm.store.dialect import Dialect

Row = dict[str, Any]


class Garbled(str):
    """Text that was not UTF-8, with U+FFFD for each bad byte. One bad row must not fail a whole query."""


@dataclass(frozen=True, slots=True)
class Outcome:
    rows: list[Row]
    rowcount: int
    """How many rows were written."""


def marks(values: Sized) -> str:
    return ", ".join("?" * len(values))


class Database(ABC):
    dialect: Dialect

    @abstractmethod
    def run(self, sql: str, parameters: Sequence[object]) -> Outcome:
        """One statement, on this thread's connection."""

    @abstractmethod
    def atomic(self) -> AbstractContextManager[object]:
        """A transaction, which may be within another."""

    def scrub(self) -> None:  # noqa: B027 - a database server clears its own files
        """Leave no copy on disk of what has been deleted."""

    def announce(self, game_id: int) -> None:  # noqa: B027 - a file has no way to, and is polled
        """Tell the processes that `listen`, once this transaction has ended, that a game has changed."""

    def listen(self, changed: Callable[[int], object]) -> None:  # noqa: B027
        """From now on, `changed` is called from another thread with what others `announce`."""

    @contextmanager
    def transaction(self, lock: str | None = None) -> Iterator[None]:
        """All or nothing. One that writes on the strength of what it read must name a lock to hold."""
        with self.atomic():
            if lock and self.dialect.lock:
                self.query(self.dialect.lock, lock)
            yield

    def write(self, sql: str, *parameters: object) -> Outcome:
        with self.atomic():
            return self._execute(sql, parameters)

    def insert(self, table: str, row: Mapping[str, object], clause: str = "") -> Outcome:
        """`clause` ends the statement: ON CONFLICT, or RETURNING."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(row)}) {clause}"
        return self.write(sql, *row.values())

    def query(self, sql: str, *parameters: object) -> list[Row]:
        return self._execute(sql, parameters).rows

    def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.query(sql, *parameters)
        return next(iter(rows[0].values())) if rows else None

    def _execute(self, sql: str, parameters: Sequence[object]) -> Outcome:
        return self.run(sql.replace("?", self.dialect.placeholder), parameters)
