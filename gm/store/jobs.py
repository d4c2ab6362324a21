"""Games that were left waiting for content, so that any process can go on if the first one has died."""

import time
from typing import NamedTuple

from gm.store.database import Database

LEASE_SECONDS = 10
_AT_ONCE = 20


class Job(NamedTuple):
    game_id: int
    revision: int
    tries: int


class StoredJobs:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, game_id: int, revision: int) -> None:
        """Its first lease is that of the process which adds it."""
        row = {"game_id": game_id, "revision": revision, "tries": 0, "due": time.time() + LEASE_SECONDS}
        again = (
            "ON CONFLICT (game_id) DO UPDATE SET revision = excluded.revision, tries = 0, due = excluded.due"
        )
        self._db.insert("jobs", row, again)

    def claim(self, now: float) -> list[Job]:
        """Those whose leases have run out. Each goes to one claimant."""
        if not self._db.value("SELECT 1 FROM jobs WHERE due <= ? LIMIT 1", now):  # which waits for no writer
            return []
        sql = f"""UPDATE jobs SET due = ?, tries = tries + 1 WHERE game_id IN (
                SELECT game_id FROM jobs WHERE due <= ? ORDER BY due LIMIT ? {self._db.dialect.skip_locked})
            RETURNING game_id, revision, tries"""
        return [Job(**row) for row in self._db.write(sql, now + LEASE_SECONDS, now, _AT_ONCE).rows]

    def drop(self, job: Job) -> None:
        """Unless the game has come to wait again."""
        self._db.write("DELETE FROM jobs WHERE game_id = ? AND revision = ?", job.game_id, job.revision)
