"""The client: it acknowledges every interaction, routes it, and keeps the deadlines."""

import asyncio
import time
from collections.abc import Coroutine, Hashable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from gm.discord import channels, clicks, commands, community, replies
from gm.discord.admin import ADMIN
from gm.discord.client import Client, Interaction
from gm.discord.replies import log
from gm.errors import BadInput, Failure
from gm.service import GameService, catalogue
from gm.settings import Settings

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_RETRY_SECONDS = 30
_TICK_SECONDS = 2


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
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._reminded_until, self._caught_up_until = 0.0, time.time()
        catalogue.games()  # imported now, and not on the event loop

    async def setup_hook(self) -> None:
        needed = discord.Permissions(**dict.fromkeys(channels.PERMISSIONS, True))
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=needed))
        if self.config.serves(""):  # once is enough, and Discord rations it
            await self.tree.sync()
        self._keep_time.start()

    async def on_ready(self) -> None:
        log.info("Ready as %s, with the model %s.", self.user, self.service.settings.model)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CLICKS:
            try:
                await clicks.handle(interaction)
            except Exception as error:  # noqa: BLE001 - the member is told, and the unexpected is logged
                await _apologise(interaction, error)

    async def close(self) -> None:
        self._keep_time.cancel()
        for task in self._tasks.values():
            task.cancel()
        await super().close()

    @tasks.loop(seconds=_TICK_SECONDS)
    async def _keep_time(self) -> None:
        """Deadlines are read from the database, so those that passed during a restart are met too."""
        self.messages.hands.drop_lapsed()
        service, serves, now = self.service, self.config.serves, time.time()
        settled = now - _TICK_SECONDS  # the bot's own moves have been drawn by then

        def is_ours(game: str) -> bool:
            return not self.config.shard_ids or serves(service.saves.community_of(game))

        try:
            games, invitations, changed, reminders = await self.workers.quick(
                lambda: (
                    list(filter(is_ours, service.overdue())),
                    service.lobbies.overdue(serves),
                    [
                        game
                        for game in service.places.changed(self._caught_up_until, settled)
                        if is_ours(game[0])
                    ],
                    service.reminders.due(self._reminded_until, now, serves),
                )
            )
        except Failure as error:
            log.warning("%s", error)
            return
        self._reminded_until, self._caught_up_until = now, settled
        for reminder in reminders:
            self._run_once(reminder, self.notices.remind(reminder))
        for name, id, revision in changed:
            if self.messages.is_behind(id, revision):
                self._run_once((name, revision), self._catch_up(name))
        for name in games:
            self._run_once(name, self._expire(name))
        for id in invitations:
            self._run_once(id, self.lobby_messages.begin(id))

    async def _catch_up(self, name: str) -> None:
        await self.messages.redraw(await self.workers.quick(self.service.public, name))

    async def _expire(self, name: str) -> None:
        await self.workers.quick(self.service.expire, name)
        await self.messages.follow(await self.workers.quick(self.service.open, None, name))

    def _run_once(self, key: Hashable, work: Coroutine[Any, Any, None]) -> None:
        """In the background, unless the same is still under way."""

        async def task() -> None:
            try:
                await work
            except Exception:  # noqa: BLE001 - logged, and tried again later
                log.exception("What was due for %s could not be done", key)
                await asyncio.sleep(_RETRY_SECONDS)
            finally:
                del self._tasks[key]

        if key in self._tasks:
            work.close()
        else:
            self._tasks[key] = asyncio.create_task(task())
