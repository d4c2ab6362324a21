"""All that differs between SQLite's SQL and PostgreSQL's. Every other statement runs on both."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Dialect:
    placeholder: str
    """What the driver wants in place of `?`."""
    serial: str
    """The type of a primary key that counts up, and is never used again."""
    blob: str
    lock: str | None
    """Takes a named lock until the transaction ends. None where a transaction shuts out all other writers."""
    skip_locked: str = ""
    """Ends a SELECT that claims its rows, and passes over those that another process is claiming."""


SQLITE = Dialect(placeholder="?", serial="INTEGER PRIMARY KEY AUTOINCREMENT", blob="BLOB", lock=None)
POSTGRESQL = Dialect(
    placeholder="%s",
    serial="BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
    blob="BYTEA",
    lock="SELECT pg_advisory_xact_lock(hashtext(?))",
    skip_locked="FOR UPDATE SKIP LOCKED",
)
