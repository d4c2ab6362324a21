"""The client with all that its commands and clicks work with."""

from typing import TypeAlias

import discord

from gm import web_config
from gm.discord import channels
from gm.discord.access import Access
from gm.discord.config import read_config
from gm.discord.lobby_messages import LobbyMessages
from gm.discord.message_sync import MessageSync
from gm.discord.notices import Notices
from gm.discord.screen import NO_MENTIONS
from gm.discord.workers import Workers
from gm.service import GameService, User
from gm.settings import Settings


class Client(discord.AutoShardedClient):
    def __init__(self, settings: Settings, service: GameService | None = None) -> None:
        self.config = config = read_config(settings)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=NO_MENTIONS,
            max_messages=None,
            shard_count=config.shard_count,
            shard_ids=list(config.shard_ids or range(config.shard_count)),
        )
        self.service = service or GameService(settings, config.limits)
        self.access = Access(self.service, config)
        self.workers = Workers()
        self.browser_address = web_config.read_config(settings).origin
        """Empty unless the owner hosts the browser's table."""
        self.notices = Notices(self, self.service, self.workers)
        self.messages = MessageSync(
            self, self.service, self.workers, self.notices, has_browser=bool(self.browser_address)
        )
        self.lobby_messages = LobbyMessages(self, self.service, self.workers, self.messages, self.notices)


Interaction: TypeAlias = discord.Interaction[Client]


def user_of(interaction: Interaction) -> User:
    """Of a command, which the tree has authorized."""
    user: User = interaction.extras["user"]
    return user


async def check_place(interaction: Interaction) -> None:
    """Refuse a new game where the bot cannot post its board, or where the server allows none."""
    await channels.check_venue(interaction)
    await interaction.client.workers.quick(interaction.client.access.check_channel, interaction)
