"""The client: it acknowledges every interaction, routes it, and keeps the deadlines."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from gm.discord import clicks, replies
from gm.discord.admin import ADMIN
from gm.discord.client import Client, Interaction
from gm.discord.commands import COMMANDS
from gm.discord.replies import log
from gm.errors import BadInput, Failure
from gm.service import GameService, catalogue
from gm.settings import Settings

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_RETRY_SECONDS = 30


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
        await replies.apologise(interaction, error.__cause__ or error)


class Bot(Client):
    def __init__(self, settings: Settings, service: GameService | None = None) -> None:
        super().__init__(settings, service)
        self.tree = _Tree(self)
        self.tree.add_command(ADMIN)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._tasks: dict[str | int, asyncio.Task[None]] = {}
        catalogue.games()  # imported now, and not on the event loop

    async def setup_hook(self) -> None:
        needed = discord.Permissions(**dict.fromkeys(replies.PERMISSIONS, True))
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=needed))
        await self.tree.sync()
        self._keep_time.start()

    async def on_ready(self) -> None:
        log.info("Ready as %s, with the model %s.", self.user, self.service.settings.model)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CLICKS:
            try:
                await clicks.handle(interaction)
            except Exception as error:  # noqa: BLE001 - the member is told, and the unexpected is logged
                await replies.apologise(interaction, error)

    async def close(self) -> None:
        self._keep_time.cancel()
        for task in self._tasks.values():
            task.cancel()
        await super().close()

    @tasks.loop(seconds=2)
    async def _keep_time(self) -> None:
        """Deadlines are read from the database, so those that passed during a restart are met too."""
        self.messages.drop_lapsed_hands()
        try:
            games, invitations = await self.workers.quick(
                lambda: (self.service.overdue(), self.service.lobbies.overdue())
            )
        except Failure as error:
            log.warning("%s", error)
            return
        for name in games:
            self._run_once(name, self._expire(name))
        for id in invitations:
            self._run_once(id, self.lobby_messages.begin(id))

    async def _expire(self, name: str) -> None:
        await self.workers.quick(self.service.expire, name)
        await self.messages.follow(await self.workers.quick(self.service.open, None, name))

    def _run_once(self, key: str | int, work: Coroutine[Any, Any, None]) -> None:
        """In the background, unless the same is still under way."""

        async def task() -> None:
            try:
                await work
            except Exception:  # noqa: BLE001 - logged, and tried again later
                log.exception("The deadline of %s could not be met", key)
                await asyncio.sleep(_RETRY_SECONDS)
            finally:
                del self._tasks[key]

        if key in self._tasks:
            work.close()
        else:
            self._tasks[key] = asyncio.create_task(task())
