"""Links for friends. One seats whoever follows it until its game begins, and from then on lets them watch."""

import secrets
import time
from dataclasses import dataclass

from gm.errors import BadInput
from gm.games import kit_for
from gm.service.policy import Limits, seat_of
from gm.service.starting import Starter
from gm.service.users import User
from gm.store.invitations import STARTING, Invitation
from gm.table.table import Table


class DeadLink(BadInput):
    def __init__(self) -> None:
        super().__init__("This link has lapsed, or its game is gone. Ask for a new one.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    code: str
    game: str
    title: str
    seats: int
    names: tuple[str, ...]
    """The host's comes first."""
    is_seated: bool
    is_host: bool
    has_begun: bool
    save: str | None
    """Its game, for a user who plays or watches it."""


class Links:
    def __init__(self, table: Table, starter: Starter, limits: Limits) -> None:
        self._table, self._store, self._starter, self._limits = table, table.store, starter, limits

    def invite(self, user: User, game: str, community: str) -> Link:
        """A lobby, whose game will come under that community's limits."""
        self._store.invitations.drop_lapsed_links(time.time())
        game, code = kit_for(game).name, secrets.token_urlsafe(16)
        deadline = time.time() + self._limits.challenge_seconds
        with self._starter.admitting(user):
            self._starter.publish_name(user)
            self._store.invitations.create(
                Invitation(community, 0, game, "", (user.id,), None, deadline, code=code)
            )
        return self.look(user, code)

    def to_watch(self, user: User, game: str) -> Link:
        """Only a player can let others look on."""
        seat_of(user, save := self._table.load(game))
        return self.look(user, self._store.watchers.link(save.row.id, secrets.token_urlsafe(16)))

    def look(self, user: User | None, code: str) -> Link:
        me, members, save = user and user.id, list[str](), None
        lobby, name = self._lobby(code), self._store.watchers.game_of(code)
        if lobby:
            game, members = lobby.game, list(lobby.members)
        elif name:
            row = self._store.games.get(name)
            game, members = row.game, list(dict.fromkeys(seat.member for seat in row.seats if seat.member))
            save = name if me and (me in members or self._store.watchers.has(row.id, me)) else None
        else:
            raise DeadLink
        kit = kit_for(game)
        return Link(
            code=code,
            game=kit.name,
            title=kit.title,
            seats=kit.seats,
            names=tuple(self._store.users.name(member) or "Your host" for member in members),
            is_seated=me in members,
            is_host=me == members[0],
            has_begun=lobby is None,
            save=save,
        )

    def follow(self, user: User, code: str) -> Link:
        """Take a seat, or else a place to watch. The last seat begins the game."""
        with self._store.exclusively(STARTING):
            if (lobby := self._lobby(code)) and not lobby.includes(user.id):
                self._starter.check_can_join(user)
                self._starter.publish_name(user)
                seats = kit_for(lobby.game).seats
                joined = self._store.invitations.join(lobby.id, user.id, seats)
                if joined and len(joined.members) == seats:
                    self._begin(code, joined)
            elif name := self._store.watchers.game_of(code):
                self._store.watchers.add(self._store.games.id_of(name), user.id)
        return self.look(user, code)

    def begin(self, user: User, code: str) -> Link:
        """Bots take the empty seats."""
        with self._store.exclusively(STARTING):
            if lobby := self._lobby(code):
                if lobby.members[0] != user.id:
                    raise BadInput("Only the host can start the game early.")
                self._begin(code, lobby)
        return self.look(user, code)

    def leave(self, user: User, code: str) -> None:
        if lobby := self._lobby(code):
            self._store.invitations.leave(lobby.id, user.id)

    def _lobby(self, code: str) -> Invitation | None:
        lobby = self._store.invitations.with_code(code)
        return lobby if lobby and lobby.deadline > time.time() else None

    def _begin(self, code: str, lobby: Invitation) -> None:
        """Within one transaction, or the code would seem dead between its lobby and its game."""
        if taken := self._store.invitations.take(lobby.id):
            report = self._starter.together(taken.guild, taken.game, taken.members, taken.theme)
            self._store.watchers.link(report.save.row.id, code)
