"""SQLite's errors, as failures that name their cause and its fix."""

import os
import shlex
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gm.store.faults import DatabaseFault, Unwritable

_WRITE_FAULTS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)
_LEAST_ROOM = 1 << 20
_RESCUE = "`gamemaster export` and `gamemaster backup` can still copy your games to another disk."


def code_of(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def named_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        if code_of(error) in _WRITE_FAULTS:
            rescue = _RESCUE if os.access(path, os.R_OK) else ""
            message = f"Cannot write the database {path}: {_cause(path, error)} Nothing was changed. {rescue}"
            raise Unwritable(message.rstrip()) from None
        raise DatabaseFault(f"Cannot use the database {path}: {error}. Nothing was changed.") from None


def _cause(path: Path, error: Exception) -> str:
    """SQLite says only "disk I/O error" or "unable to open" for most of these."""
    folder = path.parent
    if hasattr(os, "statvfs") and os.statvfs(folder).f_flag & os.ST_RDONLY:
        return "its disk is read-only. Mount it for writing, or set GAMEMASTER_HOME to a folder elsewhere."
    files = folder, path, Path(f"{path}-wal"), Path(f"{path}-shm")
    if shut := [str(file) for file in files if os.path.lexists(file) and not os.access(file, os.W_OK)]:
        return (
            "it is read-only for this user. Make the user its owner, and allow writing: "
            f"`sudo chown $USER {shlex.join(shut)}`, then `chmod u+w` the same."
        )
    if code_of(error) == sqlite3.SQLITE_FULL or shutil.disk_usage(folder).free < _LEAST_ROOM:
        return "its disk is full. Free some space."
    return f"{error}. Its disk may be full for this user, or failing."
