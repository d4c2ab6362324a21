"""Challenges and lobbies. Like games they live in the database, so their buttons survive a restart."""

import secrets
import time
from dataclasses import replace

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

_CLOSED = "This invitation is no longer open."


class Gatherings:
    def __init__(self, host: Host) -> None:
        self._host, self._store, self._invitations = host, host.store, host.store.invitations

    def challenge(self, visitor: Visitor, rival: str, game: str, theme: str | None) -> Invitation:
        if rival == visitor.member:
            raise BadInput("Challenge someone else. /play starts a game against bots.")
        deadline = time.time() + 60 * self._host.config.challenge_minutes
        game, theme = kit_for(game).name, self._host.enrol(visitor, theme)
        return self._invitations.save(
            Invitation(visitor.guild, visitor.channel, game, theme, (visitor.member,), rival, deadline)
        )

    def queue(self, visitor: Visitor, game: str) -> Invitation:
        """Seat a member in the lobby nearest to their Rank, or open one if none is near enough."""
        kit, config = kit_for(game), self._host.config
        with self._store.db.transaction():
            lobbies = self._lobbies(visitor, kit.name)
            if own := next((lobby for lobby in lobbies if visitor.member in lobby.members), None):
                return own
            self._host.enrol(visitor)
            near = [
                lobby
                for lobby in lobbies
                if len(lobby.members) < kit.seats and self._gap(visitor, lobby) <= config.lobby_rank_gap
            ]
            deadline = time.time() + config.lobby_seconds
            fresh = Invitation(visitor.guild, visitor.channel, kit.name, "", (), None, deadline)
            lobby = min(near, key=lambda lobby: self._gap(visitor, lobby), default=fresh)
            return self._invitations.save(replace(lobby, members=(*lobby.members, visitor.member)))

    def _lobbies(self, visitor: Visitor, game: str) -> list[Invitation]:
        every = self._invitations.in_guild(visitor.guild)
        return [lobby for lobby in every if lobby.game == game and not lobby.challenged]

    def _gap(self, visitor: Visitor, lobby: Invitation) -> float:
        ranks = [self._store.results.rating(member, lobby.game) for member in lobby.members]
        return abs(self._store.results.rating(visitor.member, lobby.game) - sum(ranks) / len(ranks))

    def get(self, id: int) -> Invitation:
        if (invitation := self._invitations.get(id)) is None:
            raise BadInput(_CLOSED)
        return invitation

    def accept(self, visitor: Visitor, id: int) -> None:
        with self._store.db.transaction():
            invitation = self.get(id)
            if visitor.member != invitation.challenged:
                raise BadInput("This challenge is for someone else. /duel makes one of your own.")
            self._host.enrol(visitor)
            self._invitations.save(replace(invitation, members=(invitation.members[0], visitor.member)))

    def leave(self, visitor: Visitor, id: int) -> Invitation:
        with self._store.db.transaction():
            invitation = self.get(id)
            if visitor.member not in (*invitation.members, invitation.challenged):
                raise BadInput("You have no part in this invitation.")
            return self._invitations.leave(invitation, visitor.member)

    def check_starter(self, visitor: Visitor, id: int) -> None:
        if visitor.member != self.get(id).members[0]:
            raise BadInput("Only the first in a lobby can start it early.")

    def begin(self, id: int) -> tuple[Invitation, Report | None]:
        """Close an invitation and start its game, unless it is a challenge that nobody accepted."""
        if (invitation := self._invitations.take(id)) is None:
            raise BadInput(_CLOSED)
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
