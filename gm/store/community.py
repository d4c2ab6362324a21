"""What a chat server asks about its members: their games, the leaderboard, and forgetting one of them."""

from dataclasses import dataclass

from gm.store.database import Database
from gm.store.invitations import Invitations
from gm.store.places import Place, Places
from gm.store.usage import midnight
from gm.store.users import Users

_RUNNING = "id, CAST(name AS TEXT) AS name, CAST(progress AS TEXT) AS progress, over"


@dataclass(frozen=True, slots=True)
class Running:
    id: int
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
        sql = f"""SELECT {_RUNNING} FROM players CROSS JOIN games
            WHERE game_id = id AND member = ? AND guild = ? ORDER BY over, updated DESC"""
        return [Running(**row) for row in self._db.query(sql, member, guild)]

    def last_seed(self, member: str, game: str) -> int | None:
        sql = """SELECT seed FROM players CROSS JOIN games
            WHERE game_id = id AND member = ? AND game = ? ORDER BY id DESC LIMIT 1"""
        return next((int(row["seed"]) for row in self._db.query(sql, member, game)), None)

    def running_in(self, guild: str, containing: str, limit: int) -> list[Running]:
        sql = f"""SELECT {_RUNNING} FROM games WHERE guild = ? AND over = FALSE
            AND (? OR replace(name, ?, '') != name) ORDER BY id DESC LIMIT ?"""
        return [Running(**row) for row in self._db.query(sql, guild, not containing, containing, limit)]

    def playing(self, guild: str, start: str) -> list[tuple[str, str]]:
        """The member and progress of each running, ranked game whose name starts so.

        One with an empty log has no progress, since its theme is yet to be drawn.
        """
        sql = """SELECT member, progress, length FROM games JOIN players ON game_id = id
            WHERE guild = ? AND over = FALSE AND name LIKE ? AND ranked ORDER BY id"""
        rows = self._db.query(sql, guild, f"{start}%")
        return [(row["member"], row["progress"] if row["length"] else "") for row in rows]

    def activity(self, guild: str, since: float) -> tuple[int, int]:
        """How many games have been moved in since then, and by how many members."""
        sql = """SELECT count(DISTINCT id) AS games, count(DISTINCT member) AS members
            FROM games JOIN players ON game_id = id WHERE guild = ? AND updated >= ?"""
        (row,) = self._db.query(sql, guild, since)
        return row["games"], row["members"]

    def count_running(self, guild: str) -> int:
        return int(self._db.value("SELECT count(*) FROM games WHERE guild = ? AND over = FALSE", guild))

    def leaderboard(self, guild: str, game: str, places: int, member: str | None = None) -> list[Standing]:
        """The top of each board: by Rank gained, then the best score, then how often it was reached."""
        sql = """WITH counted AS (
                SELECT id, board, member, summary, score,
                    count(*) OVER (PARTITION BY board, member, score) AS times,
                    CAST(sum(rating_change) OVER (PARTITION BY board, member) AS BIGINT) AS rating_change,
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
        sql = "UPDATE results SET ranked = FALSE WHERE guild = ? AND game = ? AND member = ? AND ranked"
        return self._db.write(sql, guild, game, member).rowcount

    def shared_game_of(self, member: str) -> str | None:
        """A running game that the member plays with other people."""
        sql = """SELECT name FROM players AS mine CROSS JOIN games CROSS JOIN players AS other
            WHERE mine.member = ? AND mine.game_id = id AND NOT over
            AND other.game_id = id AND other.member != mine.member"""
        name: str | None = self._db.value(sql, member)
        return name

    def forget(self, member: str, now: float) -> list[Place]:
        """Delete a member's data, and return where the boards of their games were.

        Their logins and today's usage stay until `finish_forgetting`, or this would renew an allowance.
        """
        with self._db.transaction():
            Invitations(self._db).leave_all(member)
            places = Places(self._db).of_member(member)
            self._db.write(
                "DELETE FROM games WHERE id IN (SELECT game_id FROM players WHERE member = ?)", member
            )
            self._unname(member)
            self._db.write("DELETE FROM results WHERE member = ?", member)
            self._db.write("DELETE FROM watchers WHERE user_id = ?", member)
            self._db.write("DELETE FROM facts WHERE owner = ?", f"member {member}")
            mark = "ON CONFLICT (id) DO UPDATE SET name = NULL, forgotten_at = excluded.forgotten_at"
            self._db.insert("users", {"id": member, "forgotten_at": now}, mark)
            self._blank_usage(member, midnight(now))
        self._db.scrub()
        return places

    def _unname(self, member: str) -> None:
        """In their rivals' results, such as "Beat Ada"."""
        if name := Users(self._db).name(member):
            sql = """UPDATE results SET summary = replace(summary, ?, ' a former member')
                WHERE game_id IN (SELECT game_id FROM results WHERE member = ?)"""
            self._db.write(sql, f" {name}", member)

    def finish_forgetting(self, now: float) -> None:
        """A member who has come back since keeps their login, and all that is new."""
        unless_back = """DELETE FROM users WHERE id = ? AND forgotten_at = ? AND name IS NULL
            AND NOT EXISTS (SELECT 1 FROM players WHERE member = users.id)
            AND NOT EXISTS (SELECT 1 FROM results WHERE member = users.id)"""
        for row in self._db.query("SELECT id, forgotten_at FROM users WHERE forgotten_at < ?", midnight(now)):
            user = row["id"], row["forgotten_at"]
            with self._db.transaction():
                self._blank_usage(*user)
                self._db.write(unless_back, *user)
                self._db.write(
                    "UPDATE users SET forgotten_at = NULL WHERE id = ? AND forgotten_at = ?", *user
                )

    def _blank_usage(self, member: str, before: float) -> None:
        self._db.write("UPDATE usage SET member = 'forgotten' WHERE member = ? AND at < ?", member, before)
