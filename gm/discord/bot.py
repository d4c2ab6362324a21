"""The client: it acknowledges every interaction, routes it, and keeps the deadlines."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from gm.discord import clicks, replies
from gm.discord.admin import ADMIN
from gm.discord.commands import COMMANDS
from gm.discord.foyer import Foyer
from gm.discord.host import Host
from gm.discord.replies import log
from gm.discord.screen import NO_MENTIONS
from gm.discord.stage import Stage
from gm.discord.workers import Workers
from gm.errors import BadInput, Failure
from gm.games import GAMES, kit_for
from gm.settings import Settings
from gm.table.save import LOCAL

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_RETRY_SECONDS = 30


class _Tree(app_commands.CommandTree["Bot"]):
    async def interaction_check(self, interaction: discord.Interaction["Bot"], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        await interaction.response.defer(ephemeral=True, thinking=True)
        bot, command = self.client, interaction.command
        try:
            if isinstance(command, app_commands.Command) and command.parent is ADMIN:
                if not interaction.permissions.manage_guild:
                    raise BadInput("That takes the Manage Server permission.")
            elif not (command and command.extras.get("for_anyone")):
                await bot.workers.quick(bot.host.servers.admit, replies.visitor_of(interaction))
        except Failure as error:
            await replies.apologise(interaction, error)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction["Bot"], error: app_commands.AppCommandError, /
    ) -> None:
        await replies.apologise(interaction, error.__cause__ or error)


class Bot(discord.Client):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True), allowed_mentions=NO_MENTIONS, max_messages=None
        )
        self.host = Host(settings)
        self.workers = Workers(self.host.config.model_jobs)
        self.stage = Stage(self, self.host, self.workers)
        self.foyer = Foyer(self, self.host, self.workers, self.stage)
        self.tree = _Tree(self)
        self.tree.add_command(ADMIN)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._errands: dict[str | int, asyncio.Task[None]] = {}
        for game in GAMES:
            kit_for(game)  # imported now, and not on the event loop

    async def setup_hook(self) -> None:
        needed = discord.Permissions(**dict.fromkeys(replies.PERMISSIONS, True))
        log.info("Invite the bot: %s", discord.utils.oauth_url(self.application_id or 0, permissions=needed))
        await self.tree.sync()
        self._keep_time.start()

    async def on_ready(self) -> None:
        log.info("Ready as %s, with the model %s.", self.user, self.host.table.settings.model)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CLICKS:
            try:
                await clicks.handle(self, interaction)
            except Exception as error:  # noqa: BLE001 - the member is told, and the unexpected is logged
                await replies.apologise(interaction, error)

    async def close(self) -> None:
        self._keep_time.cancel()
        for errand in self._errands.values():
            errand.cancel()
        await super().close()

    @tasks.loop(seconds=2)
    async def _keep_time(self) -> None:
        """Deadlines are read from the database, so those that passed during a restart are met too."""
        store, now = self.host.store, time.time()

        def due() -> tuple[list[str], list[int]]:
            store.community.finish_forgetting(now)
            games = store.games.overdue(now, not_of=LOCAL)  # a terminal keeps its own time
            return games, [invitation.id for invitation in store.invitations.overdue(now)]

        self.stage.drop_lapsed_hands()
        try:
            games, invitations = await self.workers.quick(due)
        except Failure as error:
            log.warning("%s", error)
            return
        for name in games:
            self._run_once(name, self._expire(name))
        for id in invitations:
            self._run_once(id, self.foyer.begin(id))

    async def _expire(self, name: str) -> None:
        # It may go on to ask the model, but an hourglass must not queue behind other games' decks.
        await self.stage.follow(await self.workers.story(self.host.table.expire, name))

    def _run_once(self, key: str | int, work: Coroutine[Any, Any, None]) -> None:
        """In the background, unless the same is still under way."""

        async def errand() -> None:
            try:
                await work
            except Exception:  # noqa: BLE001 - logged, and tried again later
                log.exception("The deadline of %s could not be met", key)
                await asyncio.sleep(_RETRY_SECONDS)
            finally:
                del self._errands[key]

        if key in self._errands:
            work.close()
        else:
            self._errands[key] = asyncio.create_task(errand())
