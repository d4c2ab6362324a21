"""Finished games: the history, ratings, and what has been unlocked."""

import time
from dataclasses import asdict, dataclass, field, replace

from gm.store.database import Database

STARTING_RATING = 1000


@dataclass(frozen=True, slots=True)
class ResultRow:
    game_id: int
    seat: int
    member: str
    guild: str
    game: str
    name: str
    board: str
    score: int
    summary: str
    rating_change: int
    unlocks: str | None
    ranked: bool
    at: float = field(default_factory=time.time)


class Results:
    def __init__(self, db: Database) -> None:
        self._db = db

    def record(self, result: ResultRow) -> None:
        """A seat's first result stands."""
        self._db.insert("results", asdict(result), "ON CONFLICT DO NOTHING")

    def history(self, member: str) -> list[ResultRow]:
        """Oldest first."""
        sql = f"SELECT {', '.join(ResultRow.__slots__)} FROM results WHERE member = ? ORDER BY id"
        return [replace(ResultRow(**row), ranked=bool(row["ranked"])) for row in self._db.query(sql, member)]

    def rating(self, member: str, game: str) -> int:
        sql = """SELECT rating_change FROM results
            WHERE member = ? AND game = ? AND ranked AND rating_change != 0 ORDER BY id"""
        rating = STARTING_RATING
        for row in self._db.query(sql, member, game):
            rating = max(0, rating + row["rating_change"])
        return rating

    def unlocked(self, member: str, game: str) -> frozenset[str]:
        sql = "SELECT DISTINCT unlocks FROM results WHERE member = ? AND game = ? AND unlocks != ''"
        return frozenset(row["unlocks"] for row in self._db.query(sql, member, game))
