"""Games' requests for content, their answers, and the leases of the workers that are answering them."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from gm.store.database import Database

_ONE = "game_id = ? AND key = ?"


class RequestId(NamedTuple):
    game_id: int
    key: str


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredRequest:
    prompt: str
    answer_schema: str
    answer: str | None
    """JSON, which has yet to be checked. None while the request is open."""
    fault: str | None
    """Why the answer is not whole."""
    lease_ends: float | None

    @property
    def is_leased(self) -> bool:
        return self.lease_ends is not None and self.lease_ends > time.time()


class Requests:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, id: RequestId, prompt: str, answer_schema: str) -> None:
        """Does nothing if the request is there already, or its game is not."""
        sql = """INSERT INTO requests (game_id, key, prompt, answer_schema)
            SELECT id, ?, ?, ? FROM games WHERE id = ? ON CONFLICT DO NOTHING"""
        self._db.write(sql, id.key, prompt, answer_schema, id.game_id)

    def get(self, id: RequestId) -> StoredRequest | None:
        sql = f"SELECT prompt, answer_schema, answer, fault, lease_ends FROM requests WHERE {_ONE}"
        return next((StoredRequest(**row) for row in self._db.query(sql, *id)), None)

    def claim(self, id: RequestId, holder: str, seconds: float) -> bool:
        """Take the lease of an open request, unless another's still runs."""
        sql = f"""UPDATE requests SET holder = ?, lease_ends = ?
            WHERE {_ONE} AND answer IS NULL AND (lease_ends IS NULL OR lease_ends <= ?)"""
        now = time.time()
        return bool(self._db.write(sql, holder, now + seconds, *id, now).rowcount)

    def renew(self, id: RequestId, holder: str, seconds: float) -> None:
        sql = f"UPDATE requests SET lease_ends = ? WHERE {_ONE} AND holder = ?"
        self._db.write(sql, time.time() + seconds, *id, holder)

    def release(self, id: RequestId, holder: str) -> None:
        sql = f"UPDATE requests SET holder = NULL, lease_ends = NULL WHERE {_ONE} AND holder = ?"
        self._db.write(sql, *id, holder)

    def answer(self, id: RequestId, answer: str, fault: str | None = None) -> bool:
        """True if it is the first, which is the one that counts. It needs no lease."""
        sql = f"UPDATE requests SET answer = ?, fault = ? WHERE {_ONE} AND answer IS NULL"
        return bool(self._db.write(sql, answer, fault, *id).rowcount)
