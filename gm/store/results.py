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
    title: str | None = None


class Results:
    def __init__(self, db: Database) -> None:
        self._db = db

    def record(self, result: ResultRow) -> None:
        """A seat's first result stands."""
        self._db.insert("results", asdict(result), "ON CONFLICT DO NOTHING")

    def history(self, member: str) -> list[ResultRow]:
        """Oldest first."""
        return self._where("member = ? ORDER BY id", member)

    def named_like(self, guild: str, game: str, start: str) -> list[ResultRow]:
        """The ranked ones whose saves' names start so, the best first."""
        condition = "guild = ? AND game = ? AND ranked AND name LIKE ? ORDER BY score DESC, id"
        return self._where(condition, guild, game, f"{start}%")

    def _where(self, condition: str, *values: object) -> list[ResultRow]:
        rows = self._db.query(
            f"SELECT {', '.join(ResultRow.__slots__)} FROM results WHERE {condition}", *values
        )
        return [replace(ResultRow(**row), ranked=bool(row["ranked"])) for row in rows]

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
