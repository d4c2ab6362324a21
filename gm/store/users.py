"""Who plays. A user is an id of ours; a login is how a front end knows them, such as by a Discord id."""

import secrets

from gm.store.database import Database

LOCAL = "local"
"""The user who plays in a terminal."""


class Users:
    def __init__(self, db: Database) -> None:
        self._db = db

    def sign_in(self, kind: str, handle: str) -> str:
        """The user with this login, who is made on first sight."""
        if user := self.find(kind, handle):
            return user
        with self._db.transaction(lock=f"login {kind} {handle}"):
            if not (user := self.find(kind, handle)):
                user = f"u{secrets.token_hex(12)}"
                self._db.insert("users", {"id": user})
                self._db.insert("logins", {"kind": kind, "handle": handle, "user_id": user})
        return user

    def set_login(self, user: str, kind: str, handle: str) -> None:
        """It takes the place of their other login of that kind."""
        row = {"kind": kind, "handle": handle, "user_id": user}
        self._db.insert("logins", row, "ON CONFLICT (user_id, kind) DO UPDATE SET handle = excluded.handle")

    def drop_login(self, user: str, kind: str) -> None:
        self._db.write("DELETE FROM logins WHERE user_id = ? AND kind = ?", user, kind)

    def handles(self, user: str) -> set[str]:
        return {row["handle"] for row in self._db.query("SELECT handle FROM logins WHERE user_id = ?", user)}

    def find(self, kind: str, handle: str) -> str | None:
        sql = "SELECT user_id FROM logins WHERE kind = ? AND handle = ?"
        user: str | None = self._db.value(sql, kind, handle)
        return user

    def handle(self, user: str, kind: str) -> str | None:
        sql = "SELECT handle FROM logins WHERE user_id = ? AND kind = ?"
        handle: str | None = self._db.value(sql, user, kind)
        return handle

    def name(self, user: str) -> str | None:
        name: str | None = self._db.value("SELECT name FROM users WHERE id = ?", user)
        return name

    def set_name(self, user: str, name: str) -> None:
        self._db.insert(
            "users", {"id": user, "name": name}, "ON CONFLICT (id) DO UPDATE SET name = excluded.name"
        )
