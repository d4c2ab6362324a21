"""Who may look on: a game's link, and the users who have followed it."""

from gm.store.database import Database


class Watchers:
    def __init__(self, db: Database) -> None:
        self._db = db

    def link(self, game_id: int, code: str) -> str:
        """The game's code, which is this one unless it has one already."""
        self._db.insert("links", {"code": code, "game_id": game_id}, "ON CONFLICT DO NOTHING")
        return str(self._db.value("SELECT code FROM links WHERE game_id = ?", game_id))

    def game_of(self, code: str) -> str | None:
        name: str | None = self._db.value(
            "SELECT name FROM links JOIN games ON game_id = id WHERE code = ?", code
        )
        return name

    def add(self, game_id: int, user: str) -> None:
        self._db.insert("watchers", {"game_id": game_id, "user_id": user}, "ON CONFLICT DO NOTHING")

    def has(self, game_id: int, user: str) -> bool:
        return bool(self._db.value("SELECT 1 FROM watchers WHERE game_id = ? AND user_id = ?", game_id, user))
