"""Games that have yet to start: a challenge that waits for its answer, or a lobby that is filling."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from gm.store.database import Database


@dataclass(frozen=True, slots=True)
class Invitation:
    guild: str
    channel: int
    game: str
    theme: str
    members: tuple[str, ...]
    """The host comes first."""
    challenged: str | None
    """The one member who may accept. None: a lobby."""
    deadline: float
    message: int = 0
    id: int = 0


class Invitations:
    def __init__(self, db: Database) -> None:
        self._db = db

    def save(self, invitation: Invitation) -> Invitation:
        row = asdict(invitation) | {"members": json.dumps(invitation.members), "id": invitation.id or None}
        return replace(invitation, id=self._db.insert("invitations", row, "REPLACE"))

    def set_message(self, id: int, message: int) -> None:
        self._db.write("UPDATE invitations SET message = ? WHERE id = ?", message, id)

    def get(self, id: int) -> Invitation | None:
        return next(iter(self._where("id = ?", id)), None)

    def in_guild(self, guild: str) -> list[Invitation]:
        return self._where("guild = ?", guild)

    def naming(self, member: str) -> list[Invitation]:
        return self._where("challenged = ? OR ? IN (SELECT value FROM json_each(members))", member, member)

    def overdue(self, now: float) -> list[Invitation]:
        return self._where("deadline <= ?", now)

    def take(self, id: int) -> Invitation | None:
        """Remove and return it. Of several who try at once, one gets it."""
        with self._db.transaction():
            invitation = self.get(id)
            self._db.write("DELETE FROM invitations WHERE id = ?", id)
        return invitation

    def leave(self, invitation: Invitation, member: str) -> Invitation:
        """What is left of it. A challenge, or a lobby that is now empty, is removed and has no members."""
        others = tuple(other for other in invitation.members if other != member)
        if others and not invitation.challenged:
            return self.save(replace(invitation, members=others))
        self.take(invitation.id)
        return replace(invitation, members=())

    def _where(self, condition: str, *values: Any) -> list[Invitation]:
        rows = self._db.query(f"SELECT * FROM invitations WHERE {condition} ORDER BY id", *values)
        return [replace(Invitation(**row), members=tuple(json.loads(row["members"]))) for row in rows]
