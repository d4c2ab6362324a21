"""What the bot says unasked: to a member who has opted in, and to a server's log channel."""

from contextlib import suppress

import discord

from gm.discord import replies
from gm.discord.access import DISCORD
from gm.discord.markup import escape
from gm.discord.screen import Screen
from gm.discord.workers import Workers
from gm.service import GameService, Reminder


class Notices:
    def __init__(self, client: discord.Client, service: GameService, workers: Workers) -> None:
        self._client, self._service, self._quick = client, service, workers.quick

    async def handle_if_opted_in(self, user: str) -> int | None:
        service = self._service
        handle = await self._quick(
            lambda: service.reminders.are_wanted_by(user) and service.handle_of(user, DISCORD)
        )
        return int(handle) if handle else None

    async def tell(self, user: str, text: str) -> bool:
        """In a direct message, if they want those. False if none was delivered."""
        if member := await self.handle_if_opted_in(user):
            with suppress(discord.HTTPException):  # they accept none from this server, or have left it
                await (await self._client.create_dm(discord.Object(member))).send(**Screen(text).for_send())
                return True
        return False

    async def remind(self, reminder: Reminder) -> None:
        game, place = f"**{escape(reminder.title)}**", reminder.place
        text = f"It is your turn in {game}"
        if reminder.cause == "forfeit":
            text = f"Unless you move, you forfeit {game} <t:{int(reminder.deadline)}:R>"
        await self.tell(
            reminder.user, f"{text}: {replies.link(reminder.community, place.channel, place.message)}"
        )

    async def log(self, community: str | int | None, text: str) -> None:
        """Members are given as mentions, which ping nobody, and leave no name behind."""
        if community and (
            channel := (await self._quick(self._service.communities.rules, str(community))).log
        ):
            with suppress(discord.HTTPException):
                await self._client.get_partial_messageable(channel).send(**Screen(text).for_send())
