"""The messages of challenges and lobbies, up to the moment that their game starts."""

import asyncio
from contextlib import suppress

import discord

from gm.discord import replies
from gm.discord.controls import Ticket
from gm.discord.gatherings import Gatherings
from gm.discord.host import Host
from gm.discord.screen import Screen
from gm.discord.stage import Stage
from gm.discord.workers import Workers
from gm.games import kit_for
from gm.store.invitations import Invitation

ACTIONS = ("accept", "join", "leave", "begin")


class Foyer:
    def __init__(self, client: discord.Client, host: Host, workers: Workers, stage: Stage) -> None:
        self._client, self._host, self._quick, self._stage = client, host, workers.quick, stage
        self.gatherings = Gatherings(host)
        # Two members may join a lobby before its message exists, and it must get only one.
        self._posting = asyncio.Lock()

    async def announce(self, id: int) -> Invitation:
        """Post or update an invitation's message."""
        async with self._posting:
            invitation = await self._quick(self.gatherings.get, id)
            screen = await self._quick(self.gatherings.screen, invitation)
            if not await self._edit(invitation, screen):
                channel = self._client.get_partial_messageable(invitation.channel)
                message = await channel.send(**screen.for_send())
                await self._quick(self._host.store.invitations.set_message, id, message.id)
        return await self._quick(self.gatherings.get, id)

    async def _edit(self, invitation: Invitation, screen: Screen) -> bool:
        if invitation.message:
            channel = self._client.get_partial_messageable(invitation.channel)
            with suppress(discord.NotFound):
                await channel.get_partial_message(invitation.message).edit(**screen.for_edit())
                return True
        return False

    async def queue(self, interaction: discord.Interaction, game: str) -> None:
        lobby = await self._quick(self.gatherings.queue, replies.visitor_of(interaction), game)
        lobby = await self.announce(lobby.id)
        where = replies.link(lobby.guild, lobby.channel, lobby.message)
        await replies.whisper(interaction, Screen(f"You are in the lobby nearest to your Rank: {where}"))
        if len(lobby.members) == kit_for(lobby.game).seats:
            await self.begin(lobby.id)

    async def click(self, interaction: discord.Interaction, ticket: Ticket) -> None:
        visitor, id, quick = replies.visitor_of(interaction), ticket.subject, self._quick
        await quick(self._host.servers.admit, visitor)
        if ticket.action == "join":
            await self.queue(interaction, (await quick(self.gatherings.get, id)).game)
        elif ticket.action != "leave":
            check = self.gatherings.accept if ticket.action == "accept" else self.gatherings.check_starter
            await quick(check, visitor, id)
            await self.begin(id)
        elif (rest := await quick(self.gatherings.leave, visitor, id)).members:
            await self.announce(id)
        else:
            await self._edit(rest, Screen.note(f"{visitor.name} called this game off."))

    async def begin(self, id: int) -> None:
        invitation, report = await self._quick(self.gatherings.begin, id)
        if report is None:
            await self._edit(invitation, Screen.note("This challenge was not answered in time."))
            return
        where = await self._stage.post(report.save, await self._stage.channel(invitation.channel))
        await self._edit(invitation, Screen(f"The game has begun: {where}"))
        await self._stage.follow(report)
