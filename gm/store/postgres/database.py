"""A PostgreSQL database that any number of processes share."""

import logging
import secrets
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row
from psycopg_pool import ConnectionPool

from gm.errors import BadInput
from gm.store.database import Database, Outcome
from gm.store.dialect import POSTGRESQL
from gm.store.faults import DatabaseFault, NewerSchema, Unreachable, Unwritable
from gm.store.migrations import STEPS
from gm.store.postgres.listener import CHANNEL, Listener
from gm.text import clean

Connection = psycopg.Connection[DictRow]

_WAIT_SECONDS = 10
_VERSION = "SELECT version FROM schema_version"

logging.getLogger("psycopg").addHandler(logging.NullHandler())  # a terminal is told by our own errors


def storable(value: object) -> object:
    """PostgreSQL's text cannot hold a NUL, which a model's raw answer may."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


class PostgresDatabase(Database):
    dialect = POSTGRESQL

    def __init__(self, url: str, connections: int) -> None:
        self.label, self._url = _label(url), url
        self._held, self._sender = threading.local(), secrets.token_hex(4)
        self._closed = threading.Event()
        with self.named_faults():  # a pool would keep trying, and not say why
            psycopg.connect(url, connect_timeout=_WAIT_SECONDS).close()
        self._pool = ConnectionPool[Connection](
            url,
            kwargs={"autocommit": True, "row_factory": dict_row, "connect_timeout": _WAIT_SECONDS},
            min_size=1,
            max_size=connections,
            timeout=_WAIT_SECONDS,
            reconnect_timeout=_WAIT_SECONDS,  # its pauses double, and would outlast a short outage
            open=True,
        )
        weakref.finalize(self, self._pool.close)
        if self._version() != len(STEPS):
            self._upgrade()

    def _version(self) -> int:
        sql = "SELECT count(*) FROM pg_tables WHERE tablename = ? AND schemaname = current_schema()"
        version: int = self.value(_VERSION) if self.value(sql, "schema_version") else 0
        if version > len(STEPS):
            raise NewerSchema(self.label, version, len(STEPS))
        return version

    def _upgrade(self) -> None:
        with self.transaction(lock="schema"):
            if not (version := self._version()):
                self.write("CREATE TABLE schema_version AS SELECT 0 AS version")
            for step in STEPS[version:]:
                step(self)
            self.write("UPDATE schema_version SET version = ?", len(STEPS))

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """That of this thread's transaction, or else one from the pool."""
        if held := getattr(self._held, "connection", None):
            yield held
            return
        with self.named_faults(), self._pool.connection() as connection:
            try:
                yield connection
            finally:
                if connection.broken:  # after a restart, so are all the others
                    self._pool.check()

    def run(self, sql: str, parameters: Sequence[object]) -> Outcome:
        with self.connection() as connection:
            cursor = connection.execute(sql, list(map(storable, parameters)))
            return Outcome(cursor.fetchall() if cursor.description else [], cursor.rowcount)

    @contextmanager
    def atomic(self) -> Iterator[None]:
        if getattr(self._held, "connection", None):
            yield
            return
        with self.connection() as connection, connection.transaction():
            self._held.connection = connection
            try:
                yield
            finally:
                self._held.connection = None

    @contextmanager
    def named_faults(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            kind: type[DatabaseFault] = (
                Unreachable if isinstance(error, psycopg.OperationalError) else DatabaseFault
            )
            if isinstance(error, psycopg.errors.DiskFull):
                kind = Unwritable
            cause = clean(str(error).partition("\n")[0], 300).rstrip(".")  # later lines quote whole rows
            raise kind(f"Cannot use the database {self.label}: {cause}.") from None

    def announce(self, game_id: int) -> None:
        self.query("SELECT pg_notify(?, ?)", CHANNEL, f"{self._sender} {game_id}")

    def listen(self, changed: Callable[[int], object]) -> None:
        Listener(self._url, self._sender, changed, self._closed).start()

    def check_schema(self) -> None:
        self._version()

    def check(self) -> None:
        self.write("UPDATE schema_version SET version = version")

    def backup(self, target: Path) -> None:
        raise BadInput(
            'The games are in PostgreSQL. Back it up with `pg_dump -Fc -f FILE "$GAMEMASTER_DATABASE"`.'
        )

    def close(self) -> None:
        self._closed.set()
        self._pool.close()


def _label(url: str) -> str:
    """Without the password. Nor is the driver's complaint passed on, since it quotes the URL."""
    try:
        parts = conninfo_to_dict(url)
    except psycopg.Error:
        parts = None
    if parts is None or any("@" in str(parts.get(key, "")) for key in ("host", "port", "dbname")):
        raise BadInput("The database's URL cannot be read. In a password, write @, /, : and % in %-codes.")
    if not all(port.isdecimal() for port in str(parts.get("port") or 0).split(",")):
        raise BadInput("The port in the database's URL is not a number.")
    return f"{parts.get('dbname', '')} on {parts.get('host', 'this machine')}".strip()
