"""Copying a database that others may be writing."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from gm.errors import Failure
from gm.files.writing import new_file

_PAGES_A_STEP = 1024


def back_up(source: sqlite3.Connection, target: Path) -> None:
    """In short steps, each flushed to the disk, since Ctrl-C is heard only between them."""
    with new_file(target) as draft, draft.open("wb") as file:
        try:
            # Reading in one transaction keeps other writers from making the copy start again.
            source.executescript("BEGIN; SELECT count(*) FROM games")
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy, pages=_PAGES_A_STEP, progress=lambda *_: os.fsync(file.fileno()))
        except sqlite3.DatabaseError as error:
            raise Failure(f"Cannot write the backup {target}: {error}.") from None
        finally:
            source.rollback()
