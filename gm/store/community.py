"""What a chat server asks about its members: their games, the leaderboard, and forgetting one of them."""

from dataclasses import dataclass

from gm.store.database import Database
from gm.store.usage import midnight


@dataclass(frozen=True, slots=True)
class Running:
    name: str
    progress: str
    over: bool


@dataclass(frozen=True, slots=True)
class Standing:
    board: str
    member: str
    summary: str
    """Of the member's best result."""
    times: int
    """How often the member has reached that score."""
    rating_change: int


class Community:
    def __init__(self, db: Database) -> None:
        self._db = db

    def games_of(self, member: str, guild: str) -> list[Running]:
        """Running games first, and the newest of those first."""
        sql = """SELECT name, progress, over FROM players CROSS JOIN games ON game_id = id
            WHERE member = ? AND guild = ? ORDER BY over, updated DESC"""
        return [Running(**row) for row in self._db.query(sql, member, guild)]

    def running_in(self, guild: str, containing: str, limit: int) -> list[Running]:
        sql = """SELECT name, progress, over FROM games WHERE guild = ? AND over = 0
            AND instr(name, ?) ORDER BY id DESC LIMIT ?"""
        return [Running(**row) for row in self._db.query(sql, guild, containing, limit)]

    def count_running(self, guild: str) -> int:
        return int(self._db.value("SELECT count(*) FROM games WHERE guild = ? AND over = 0", guild))

    def leaderboard(self, guild: str, game: str, places: int, member: str | None = None) -> list[Standing]:
        """The top of each board: by Rank gained, then the best score, then how often it was reached."""
        sql = """WITH counted AS (
                SELECT id, board, member, summary, score,
                    count(*) OVER (PARTITION BY board, member, score) AS times,
                    sum(rating_change) OVER (PARTITION BY board, member) AS rating_change,
                    row_number() OVER (PARTITION BY board, member ORDER BY score DESC, id) AS own_place
                FROM results WHERE guild = ? AND game = ? AND ranked AND member = coalesce(?, member)),
            placed AS (
                SELECT *, row_number() OVER (
                    PARTITION BY board ORDER BY rating_change DESC, score DESC, times DESC, id) AS place
                FROM counted WHERE own_place = 1)
            SELECT board, member, summary, times, rating_change FROM placed
            WHERE place <= ? ORDER BY board, place"""
        return [Standing(**row) for row in self._db.query(sql, guild, game, member, places)]

    def unrank(self, guild: str, game: str, member: str) -> int:
        """Take a member's results off a leaderboard, and count them."""
        sql = "UPDATE results SET ranked = 0 WHERE guild = ? AND game = ? AND member = ? AND ranked"
        return self._db.write(sql, guild, game, member).rowcount

    def shared_game_of(self, member: str) -> str | None:
        """A running game that the member plays with other people."""
        sql = """SELECT name FROM players AS mine CROSS JOIN games ON mine.game_id = id
            JOIN players AS other ON other.game_id = id AND other.member != mine.member
            WHERE mine.member = ? AND NOT over"""
        name: str | None = self._db.value(sql, member)
        return name

    def forget(self, member: str, now: float) -> None:
        """Today's usage keeps its member until `finish_forgetting`, or this would renew an allowance."""
        with self._db.transaction():
            self._db.write(
                "DELETE FROM games WHERE id IN (SELECT game_id FROM players WHERE member = ?)", member
            )
            self._db.write("DELETE FROM results WHERE member = ?", member)
            self._db.write("DELETE FROM facts WHERE owner = ?", f"member {member}")
            self._db.insert("facts", {"owner": "forgotten", "key": member, "value": str(now)}, "REPLACE")
            self._blank_usage(member, midnight(now))

    def finish_forgetting(self, now: float) -> None:
        sql = "SELECT key, value FROM facts WHERE owner = 'forgotten' AND CAST(value AS REAL) < ?"
        for row in self._db.query(sql, midnight(now)):
            with self._db.transaction():
                self._blank_usage(row["key"], float(row["value"]))
                self._db.write("DELETE FROM facts WHERE owner = 'forgotten' AND key = ?", row["key"])

    def _blank_usage(self, member: str, before: float) -> None:
        self._db.write("UPDATE usage SET member = 'forgotten' WHERE member = ? AND at < ?", member, before)
