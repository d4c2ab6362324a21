"""The client: it acknowledges every interaction, and routes it."""

from contextlib import suppress

import discord
from discord import app_commands

from gm.discord import channels, clicks, commands, community, replies
from gm.discord.admin import ADMIN
from gm.discord.client import Client, Interaction
from gm.discord.replies import log
from gm.discord.timekeeper import Timekeeper
from gm.errors import BadInput, Failure
from gm.service import GameService, catalogue
from gm.settings import Settings

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


async def _apologise(interaction: Interaction, error: BaseException) -> None:
    await replies.apologise(interaction, error)
    if replies.is_unexpected(error):
        text = f"A request of <@{interaction.user.id}> failed. The bot's own log has the cause."
        with suppress(Failure):  # the database itself may be the cause
            await interaction.client.notices.log(interaction.guild_id, text)


class _Tree(app_commands.CommandTree[Client]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        await interaction.response.defer(ephemeral=True, thinking=True)
        bot, command = self.client, interaction.command
        try:
            if isinstance(command, app_commands.Command) and command.parent is ADMIN:
                if not interaction.permissions.manage_guild:
                    raise BadInput("That takes the Manage Server permission.")
            elif not (command and command.extras.get("for_anyone")):
                interaction.extras["user"] = await bot.workers.quick(bot.access.authorize, interaction)
        except Failure as error:
            await replies.apologise(interaction, error)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await _apologise(interaction, error.__cause__ or error)


class Bot(Client):
    def __init__(self, settings: Settings, service: GameService | None = None) -> None:
        super().__init__(settings, service)
        self.tree = _Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
        )
        self.tree.add_command(ADMIN)
        for command in (*commands.COMMANDS, *community.COMMANDS):
            self.tree.add_command(command)
        self.timekeeper = Timekeeper(self)
        catalogue.games()  # imported now, and not on the event loop

    async def setup_hook(self) -> None:
        needed = discord.Permissions(**dict.fromkeys(channels.PERMISSIONS, True))
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=needed))
        if self.config.serves(""):  # once is enough, and Discord rations it
            await self.tree.sync()
        self.timekeeper.tick.start()

    async def on_ready(self) -> None:
        log.info("Ready as %s, with the model %s.", self.user, self.service.settings.model)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CLICKS:
            try:
                await clicks.handle(interaction)
            except Exception as error:  # noqa: BLE001 - the member is told, and the unexpected is logged
                await _apologise(interaction, error)

    async def close(self) -> None:
        self.timekeeper.stop()
        await super().close()
