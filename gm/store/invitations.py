"""Games that have yet to start: a challenge that waits for its answer, or a lobby that is filling."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from gm.store.database import Database, Row

STARTING = "starting"
"""The one lock for admitting players: to an invitation, or to a new game."""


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
    code: str | None = None
    """That of its link, if it is a lobby for whoever has one, and not in a chat."""

    def includes(self, member: str) -> bool:
        return member in (*self.members, self.challenged)


def _invitation(row: Row) -> Invitation:
    return replace(Invitation(**row), members=tuple(json.loads(row["members"])))


class Invitations:
    def __init__(self, db: Database) -> None:
        self._db = db

    def create(self, invitation: Invitation) -> Invitation:
        row = asdict(invitation) | {"members": json.dumps(invitation.members)}
        del row["id"]
        return _invitation(self._db.insert("invitations", row, "RETURNING *").rows[0])

    def set_message(self, id: int, message: int) -> None:
        self._db.write("UPDATE invitations SET message = ? WHERE id = ?", message, id)

    def get(self, id: int) -> Invitation | None:
        return next(iter(self._where("id = ?", id)), None)

    def with_code(self, code: str) -> Invitation | None:
        return next(iter(self._where("code = ?", code)), None)

    def in_guild(self, guild: str) -> list[Invitation]:
        return self._where("guild = ?", guild)

    def lobbies(self, guild: str, game: str) -> list[Invitation]:
        return self._where("guild = ? AND game = ? AND challenged IS NULL AND code IS NULL", guild, game)

    def overdue(self, now: float) -> list[Invitation]:
        """Of those in a chat."""
        return self._where("deadline <= ? AND code IS NULL", now)

    def drop_lapsed_links(self, now: float) -> None:
        self._db.write("DELETE FROM invitations WHERE deadline <= ? AND code IS NOT NULL", now)

    def join(self, id: int, member: str, seats: int) -> Invitation | None:
        """Seat a member in one lobby. None if it is closed or full."""
        with self._db.transaction(STARTING):
            lobby = self.get(id)
            if lobby is None or member in lobby.members:
                return lobby
            return self._seat(lobby, (*lobby.members, member)) if len(lobby.members) < seats else None

    def take(self, id: int) -> Invitation | None:
        """Remove and return it. Of several who try at once, one gets it."""
        with self._db.transaction(STARTING):
            rows = self._db.write("DELETE FROM invitations WHERE id = ? RETURNING *", id).rows
        return _invitation(rows[0]) if rows else None

    def accept(self, id: int, member: str) -> Invitation | None:
        """Seat the challenged member. None if it is closed, or is not for them."""
        with self._db.transaction(STARTING):
            invitation = self.get(id)
            if invitation is None or invitation.challenged != member:
                return None
            return self._seat(invitation, (invitation.members[0], member))

    def join_lobby(
        self, new: Invitation, seats: int, choose: Callable[[list[Invitation]], Invitation | None]
    ) -> Invitation:
        """Seat the one member of `new` in the lobby chosen from those with room, or else open `new`.

        A member who already waits for that game stays where they are.
        """
        (member,) = new.members
        with self._db.transaction(STARTING):
            lobbies = self.lobbies(new.guild, new.game)
            if own := next((lobby for lobby in lobbies if member in lobby.members), None):
                return own
            if lobby := choose([lobby for lobby in lobbies if len(lobby.members) < seats]):
                return self._seat(lobby, (*lobby.members, member))
            return self.create(new)

    def leave(self, id: int, member: str) -> Invitation | None:
        """What is left of it: a challenge, or a lobby that is now empty, is removed and has no members.

        None if it is closed, or the member has no part in it.
        """
        with self._db.transaction(STARTING):
            invitation = self.get(id)
            if invitation is None or not invitation.includes(member):
                return None
            others = tuple(other for other in invitation.members if other != member)
            if others and not invitation.challenged:
                return self._seat(invitation, others)
            self.take(id)
            return replace(invitation, members=())

    def leave_all(self, member: str) -> None:
        with self._db.transaction(STARTING):
            for invitation in self._where("TRUE"):
                if invitation.includes(member):
                    self.leave(invitation.id, member)

    def _seat(self, invitation: Invitation, members: tuple[str, ...]) -> Invitation:
        self._db.write("UPDATE invitations SET members = ? WHERE id = ?", json.dumps(members), invitation.id)
        return replace(invitation, members=members)

    def _where(self, condition: str, *values: object) -> list[Invitation]:
        rows = self._db.query(f"SELECT * FROM invitations WHERE {condition} ORDER BY id", *values)
        return [_invitation(row) for row in rows]
