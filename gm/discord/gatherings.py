"""Challenges and lobbies. Like games they live in the database, so their buttons survive a restart."""

import secrets
import time

from gm.discord import boards
from gm.discord.controls import Button, Ticket
from gm.discord.host import Host
from gm.discord.markup import escape
from gm.discord.screen import Screen
from gm.discord.servers import Visitor
from gm.errors import BadInput
from gm.games import kit_for
from gm.games.kit import Setup
from gm.store.invitations import Invitation
from gm.table.save import Report
from gm.text import listing


def _open(invitation: Invitation | None) -> Invitation:
    if invitation is None:
        raise BadInput("This invitation is no longer open.")
    return invitation


class Gatherings:
    def __init__(self, host: Host) -> None:
        self._host, self._store, self._invitations = host, host.store, host.store.invitations

    def challenge(self, visitor: Visitor, rival: str, game: str, theme: str | None) -> Invitation:
        if rival == visitor.member:
            raise BadInput("Challenge someone else. /play starts a game against bots.")
        deadline = time.time() + 60 * self._host.config.challenge_minutes
        game, theme = kit_for(game).name, self._host.enrol(visitor, theme)
        return self._invitations.create(
            Invitation(visitor.guild, visitor.channel, game, theme, (visitor.member,), rival, deadline)
        )

    def queue(self, visitor: Visitor, game: str) -> Invitation:
        """Seat a member in the lobby nearest to their Rank, or open one if none is near enough."""
        kit, config = kit_for(game), self._host.config
        lobbies = self._invitations.lobbies(visitor.guild, kit.name)
        if not any(visitor.member in lobby.members for lobby in lobbies):
            self._host.enrol(visitor)

        def nearest(lobbies: list[Invitation]) -> Invitation | None:
            near = [lobby for lobby in lobbies if self._gap(visitor, lobby) <= config.lobby_rank_gap]
            return min(near, key=lambda lobby: self._gap(visitor, lobby), default=None)

        deadline = time.time() + config.lobby_seconds
        new = Invitation(visitor.guild, visitor.channel, kit.name, "", (visitor.member,), None, deadline)
        return self._invitations.join_lobby(new, kit.seats, nearest)

    def _gap(self, visitor: Visitor, lobby: Invitation) -> float:
        ranks = [self._store.results.rating(member, lobby.game) for member in lobby.members]
        return abs(self._store.results.rating(visitor.member, lobby.game) - sum(ranks) / len(ranks))

    def get(self, id: int) -> Invitation:
        return _open(self._invitations.get(id))

    def accept(self, visitor: Visitor, id: int) -> None:
        if visitor.member != self.get(id).challenged:
            raise BadInput("This challenge is for someone else. /duel makes one of your own.")
        self._host.enrol(visitor)
        _open(self._invitations.accept(id, visitor.member))

    def leave(self, visitor: Visitor, id: int) -> Invitation:
        if not self.get(id).names(visitor.member):
            raise BadInput("You have no part in this invitation.")
        return _open(self._invitations.leave(id, visitor.member))

    def check_starter(self, visitor: Visitor, id: int) -> None:
        if visitor.member != self.get(id).members[0]:
            raise BadInput("Only the first in a lobby can start it early.")

    def begin(self, id: int) -> tuple[Invitation, Report | None]:
        """Close an invitation and start its game, unless it is a challenge that nobody accepted."""
        invitation = _open(self._invitations.take(id))
        shared = len(invitation.members) > 1
        if invitation.challenged and not shared:
            return invitation, None
        # Where a game has an hourglass, it keeps an absent player from holding the others up.
        options = {"timer": "on"} if shared and "timer" in kit_for(invitation.game).rules.options else {}
        setup = Setup(secrets.randbits(62), themes=tuple(filter(None, [invitation.theme])), options=options)
        game = self._host.create(invitation.guild, invitation.game, setup, invitation.members, ranked=True)
        return invitation, game

    def screen(self, invitation: Invitation) -> Screen:
        kit, ticket = kit_for(invitation.game), Ticket("", invitation.id)
        names = [escape(boards.name_of(self._host.table, member)) for member in invitation.members]
        title, clock = f"**{escape(kit.title)}**", f"<t:{int(invitation.deadline)}:R>"
        if invitation.challenged:
            theme = f", with {escape(invitation.theme)}" if invitation.theme else ""
            text = f"{names[0]} challenges <@{invitation.challenged}> to {title}{theme}. It lapses {clock}."
            buttons = [Button("Accept", ticket.to("accept"), True), Button("Decline", ticket.to("leave"))]
            return Screen(text, rows=[buttons])
        ranks = (self._store.results.rating(member, kit.name) for member in invitation.members)
        seated = listing(f"{name} (Rank {rank})" for name, rank in zip(names, ranks, strict=True))
        buttons = [
            Button("Join", ticket.to("join"), True),
            Button("Leave", ticket.to("leave")),
            Button("Start now", ticket.to("begin")),
        ]
        text = (
            f"{title} lobby, {len(names)} of {kit.seats}: {seated}.\nIt starts {clock}; bots fill the rest."
        )
        return Screen(text, rows=[buttons])
