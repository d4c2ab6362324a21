"""Who may use the bot, and where."""

import discord

from gm.discord.config import Config
from gm.errors import BadInput
from gm.service import GameService, Login, User

DISCORD = "discord"


class WrongChannel(BadInput):
    def __init__(self, channels: set[int]) -> None:
        super().__init__("On this server, games start only in:")
        self.channels = sorted(channels)


def channel_of(interaction: discord.Interaction) -> int:
    """In a thread, its parent."""
    channel = interaction.channel
    return (channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id) or 0


class Access:
    """It blocks, so it runs on worker threads."""

    def __init__(self, service: GameService, config: Config) -> None:
        self._service, self._config = service, config

    def sign_in(self, interaction: discord.Interaction, member: discord.abc.User | None = None) -> User:
        """Whoever asks, or another member, on the server where it is asked."""
        member = member or interaction.user
        login = Login(kind=DISCORD, handle=str(member.id))
        return self._service.sign_in(login, member.display_name, str(interaction.guild_id or ""))

    def authorize(self, interaction: discord.Interaction) -> User:
        config, guild = self._config, interaction.guild_id
        if not guild and not config.direct_messages:
            raise BadInput("The bot's owner has switched off games in direct messages.")
        if guild and config.servers and guild not in config.servers:
            raise BadInput(f"The bot's owner has not listed this server ({guild}) as allowed.")
        user = self.sign_in(interaction)
        self._service.communities.check_welcome(user.community, user.id)
        return user

    def known(self, interaction: discord.Interaction, member: discord.abc.User) -> User | None:
        """Unlike `sign_in`, it stores nothing about one who has never played."""
        return self._service.known_by(
            Login(kind=DISCORD, handle=str(member.id)), str(interaction.guild_id or "")
        )

    def check_channel(self, interaction: discord.Interaction) -> None:
        channels = self._service.communities.rules(str(interaction.guild_id or "")).channels
        if channels and channel_of(interaction) not in channels:
            raise WrongChannel(channels)
