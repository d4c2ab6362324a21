"""Where in a chat each game's board is."""

from dataclasses import dataclass

from gm.store.database import Database


@dataclass(frozen=True, slots=True)
class Place:
    channel: int
    message: int
    own_thread: bool
    """The channel was made for this game, and is archived with it."""


class Places:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, game_id: int) -> Place | None:
        rows = self._db.query("SELECT channel, message, own_thread FROM places WHERE game_id = ?", game_id)
        return Place(**rows[0]) if rows else None

    def of_member(self, member: str) -> list[Place]:
        sql = "SELECT channel, message, own_thread FROM players JOIN places USING (game_id) WHERE member = ?"
        return [Place(**row) for row in self._db.query(sql, member)]

    def set(self, game_id: int, place: Place) -> None:
        sql = """INSERT INTO places SELECT id, ?, ?, ? FROM games WHERE id = ? ON CONFLICT (game_id) DO UPDATE
            SET channel = excluded.channel, message = excluded.message, own_thread = excluded.own_thread"""
        self._db.write(sql, place.channel, place.message, place.own_thread, game_id)

    def changed(self, after: float, until: float) -> list[tuple[str, int, int]]:
        """The name, id and revision of each game with a board whose last move was in that time."""
        sql = """SELECT name, id, revision FROM games JOIN places ON game_id = id
            WHERE updated > ? AND updated <= ?"""
        return [(row["name"], row["id"], row["revision"]) for row in self._db.query(sql, after, until)]

    def running_out(self, after: float, until: float) -> list[str]:
        """The games with a board whose deadline is in that time."""
        sql = "SELECT name FROM games JOIN places ON game_id = id WHERE deadline > ? AND deadline <= ?"
        return [row["name"] for row in self._db.query(sql, after, until)]

    def game_in(self, thread: int) -> str | None:
        """The name of the game that a thread was made for."""
        sql = "SELECT name FROM places JOIN games ON game_id = id WHERE channel = ? AND own_thread"
        name: str | None = self._db.value(sql, thread)
        return name
