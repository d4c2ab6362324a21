"""Challenges and lobbies. Like games they live in the database, so they survive a restart."""

import time
from collections.abc import Callable

from gm.content.themes import check_theme
from gm.errors import BadInput
from gm.games import kit_for
from gm.service.policy import Limits
from gm.service.starting import Starter
from gm.service.users import User, public_name
from gm.store.invitations import STARTING, Invitation
from gm.store.store import Store


class Lobbies:
    def __init__(self, store: Store, starter: Starter, limits: Limits) -> None:
        self._store, self._invitations = store, store.invitations
        self._starter, self._limits = starter, limits

    def challenge(self, user: User, rival: User, game: str, theme: str | None, channel: int) -> Invitation:
        if rival.id == user.id:
            raise BadInput("Challenge someone else, or start a game against bots.")
        game, theme = kit_for(game).name, "" if theme is None else check_theme(theme)
        deadline = time.time() + self._limits.challenge_seconds
        with self._starter.admitting(user, [theme]):
            return self._invitations.create(
                Invitation(user.community, channel, game, theme, (user.id,), rival.id, deadline)
            )

    def queue(self, user: User, game: str, channel: int, can_play_in: Callable[[int], bool]) -> Invitation:
        """Seat a user in the lobby nearest to their Rank, or open one if none is near enough and in reach."""
        kit, rating = kit_for(game), self._store.results.rating

        def gap(lobby: Invitation) -> float:
            ranks = [rating(member, kit.name) for member in lobby.members]
            return abs(rating(user.id, kit.name) - sum(ranks) / len(ranks))

        def nearest(lobbies: list[Invitation]) -> Invitation | None:
            in_reach = (each for each in lobbies if each.channel == channel or can_play_in(each.channel))
            return min(
                (each for each in in_reach if gap(each) <= self._limits.lobby_rank_gap), key=gap, default=None
            )

        deadline = time.time() + self._limits.lobby_seconds
        new = Invitation(user.community, channel, kit.name, "", (user.id,), None, deadline)
        with self._store.exclusively(STARTING):
            if not any(
                lobby.includes(user.id) for lobby in self._invitations.lobbies(user.community, kit.name)
            ):
                self._starter.check_can_join(user)
            return self._invitations.join_lobby(new, kit.seats, nearest)

    def get(self, id: int) -> Invitation:
        return _open(self._invitations.get(id))

    def ranks(self, invitation: Invitation) -> list[tuple[str, int]]:
        """Each member's name and Rank."""
        rating = self._store.results.rating
        return [
            (public_name(self._store, member), rating(member, invitation.game))
            for member in invitation.members
        ]

    def set_message(self, id: int, message: int) -> None:
        self._invitations.set_message(id, message)

    def drop(self, id: int) -> None:
        self._invitations.take(id)

    def accept(self, user: User, id: int) -> None:
        if user.id != self.get(id).challenged:
            raise BadInput("This challenge is for someone else.")
        with self._starter.admitting(user):
            _open(self._invitations.accept(id, user.id))

    def leave(self, user: User, id: int) -> Invitation:
        """What is left of it, which has no members once it is closed."""
        if not self.get(id).includes(user.id):
            raise BadInput("You have no part in this invitation.")
        return _open(self._invitations.leave(id, user.id))

    def check_starter(self, user: User, id: int) -> None:
        if user.id != self.get(id).members[0]:
            raise BadInput("Only the first in a lobby can start it early.")

    def overdue(self, serves: Callable[[str], bool] = lambda community: True) -> list[int]:
        return [each.id for each in self._invitations.overdue(time.time()) if serves(each.guild)]

    def begin(self, id: int) -> tuple[Invitation, str | None]:
        """Close an invitation and store its game, unless it is a challenge that nobody accepted."""
        with self._store.exclusively(STARTING):
            taken = _open(self._invitations.take(id))
            if taken.challenged and len(taken.members) == 1:
                return taken, None
            report = self._starter.together(taken.guild, taken.game, taken.members, taken.theme)
        return taken, report.save.row.name


def _open(invitation: Invitation | None) -> Invitation:
    if invitation is None:
        raise BadInput("This invitation is no longer open.")
    return invitation
