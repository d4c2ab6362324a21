"""The messages of challenges and lobbies, up to the moment that their game starts."""

import asyncio
from contextlib import suppress

import discord

from gm.discord import channels, replies
from gm.discord.access import DISCORD
from gm.discord.controls import Button, ControlId
from gm.discord.markup import escape
from gm.discord.message_sync import MessageSync
from gm.discord.notices import Notices
from gm.discord.screen import Screen
from gm.discord.workers import Workers
from gm.service import CommunityFull, GameService, Invitation, User, catalogue
from gm.text import listing


class LobbyMessages:
    def __init__(
        self,
        client: discord.Client,
        service: GameService,
        workers: Workers,
        games: MessageSync,
        notices: Notices,
    ) -> None:
        self._client, self._service, self._quick, self._games = client, service, workers.quick, games
        self._lobbies, self._notices = service.lobbies, notices
        # Two members may join a lobby before its message exists, and it must get only one.
        self._posting = asyncio.Lock()

    async def announce(self, id: int) -> str:
        """Post or update an invitation's message, and return its link."""
        async with self._posting:
            invitation = await self._quick(self._lobbies.get, id)
            screen, message = await self._quick(self._screen, invitation), invitation.message
            if not await self._edit(invitation, screen):
                channel = self._client.get_partial_messageable(invitation.channel)
                try:
                    message = (await channel.send(**screen.for_send())).id
                except discord.HTTPException:
                    await self._quick(self._lobbies.drop, id)  # or others would be seated where none can see
                    raise
                await self._quick(self._lobbies.set_message, id, message)
        return replies.link(invitation.guild, invitation.channel, message)

    async def _edit(self, invitation: Invitation, screen: Screen) -> bool:
        if invitation.message:
            channel = self._client.get_partial_messageable(invitation.channel)
            with suppress(discord.HTTPException):
                await channel.get_partial_message(invitation.message).edit(**screen.for_edit())
                return True
        return False

    async def challenge(
        self, interaction: discord.Interaction, user: User, rival: User, game: str, theme: str | None
    ) -> None:
        venue = channels.id_of(channels.venue_of(interaction))
        sent = await self._quick(self._lobbies.challenge, user, rival, game, theme, venue)
        where, title = await self.announce(sent.id), escape(catalogue.game_info(sent.game).title)
        is_told = await self._notices.tell(
            rival.id, f"{escape(user.name)} challenges you to **{title}**: {where}"
        )
        outlook = "I have told them." if is_told else "They get no messages from me, so do tell them."
        await replies.whisper(interaction, Screen(f"Your challenge is up: {where}\n{outlook}"))

    async def queue(self, interaction: discord.Interaction, user: User, game: str) -> None:
        def can_play_in(channel: int) -> bool:
            return channels.is_open_to(interaction.user, self._client.get_channel(channel))

        venue = channels.id_of(channels.venue_of(interaction))
        lobby = await self._quick(self._lobbies.queue, user, game, venue, can_play_in)
        where = await self.announce(lobby.id)
        await replies.whisper(interaction, Screen(f"You are in the lobby nearest to your Rank: {where}"))
        if len(lobby.members) == catalogue.game_info(lobby.game).seats:
            await self.begin(lobby.id)

    async def click(self, interaction: discord.Interaction, user: User, control: ControlId) -> None:
        id, quick, lobbies = control.subject, self._quick, self._lobbies
        if control.action == "join":
            await self.queue(interaction, user, (await quick(lobbies.get, id)).game)
        elif control.action != "leave":
            await quick(lobbies.accept if control.action == "accept" else lobbies.check_starter, user, id)
            await self.begin(id)
        elif (rest := await quick(lobbies.leave, user, id)).members:
            await self.announce(id)
        else:
            await self._edit(rest, Screen.note(f"{user.name} called this game off."))

    async def begin(self, id: int) -> None:
        invitation = await self._quick(self._lobbies.get, id)
        try:
            venue = await channels.fetch(self._client, invitation.channel)
            invitation, game = await self._quick(self._lobbies.begin, id)
        except (discord.NotFound, discord.Forbidden, CommunityFull) as obstacle:
            await self._quick(self._lobbies.drop, id)
            if isinstance(obstacle, CommunityFull):
                await self._edit(invitation, Screen.note(f"This game could not begin. {obstacle}"))
            return
        if game is None:
            await self._edit(invitation, Screen.note("This challenge was not answered in time."))
            return
        update = await self._quick(self._service.open, None, game)
        where = await self._games.post(update, venue)
        await self._edit(invitation, Screen(f"The game has begun: {where}"))
        await self._games.follow(update)

    def _screen(self, invitation: Invitation) -> Screen:
        game, control = catalogue.game_info(invitation.game), ControlId("", invitation.id)
        ranks = [(escape(name), rank) for name, rank in self._lobbies.ranks(invitation)]
        title, clock = f"**{escape(game.title)}**", f"<t:{int(invitation.deadline)}:R>"
        if invitation.challenged:
            rival = self._service.handle_of(invitation.challenged, DISCORD)
            theme = f", with {escape(invitation.theme)}" if invitation.theme else ""
            text = f"{ranks[0][0]} challenges <@{rival}> to {title}{theme}. It lapses {clock}."
            buttons = [
                Button("Accept", control.to("accept"), "primary"),
                Button("Decline", control.to("leave")),
            ]
            return Screen(text, rows=[buttons])
        seated = listing(f"{name} (Rank {rank})" for name, rank in ranks)
        buttons = [
            Button("Join", control.to("join"), "primary"),
            Button("Leave", control.to("leave")),
            Button("Start now", control.to("begin")),
        ]
        text = (
            f"{title} lobby, {len(ranks)} of {game.seats}: {seated}.\nIt starts {clock}; bots fill the rest."
        )
        return Screen(text, rows=[buttons])
