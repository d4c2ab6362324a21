"""What falls due unasked: deadlines, lobbies, reminders, and boards whose games have moved elsewhere."""

import asyncio
import time
from collections.abc import Coroutine, Hashable
from typing import Any, NamedTuple

from discord.ext import tasks

from gm.discord.client import Client
from gm.discord.replies import log
from gm.errors import Failure
from gm.service import Reminder

_RETRY_SECONDS = 30
_TICK_SECONDS = 2


class _Due(NamedTuple):
    games: list[str]
    invitations: list[int]
    changed: list[tuple[str, int, int]]
    """The name, id and revision of each game that has moved."""
    reminders: list[Reminder]


class Timekeeper:
    """Deadlines are read from the database, so those that passed during a restart are met too."""

    def __init__(self, client: Client) -> None:
        self._client, self._service, self._quick = client, client.service, client.workers.quick
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._reminded_until, self._caught_up_until = 0.0, time.time()

    def stop(self) -> None:
        self.tick.cancel()
        for task in self._tasks.values():
            task.cancel()

    @tasks.loop(seconds=_TICK_SECONDS)
    async def tick(self) -> None:
        client, now = self._client, time.time()
        settled = now - _TICK_SECONDS  # the bot's own moves have been drawn by then
        client.messages.hands.drop_lapsed()
        try:
            due = await self._quick(self._due, now, settled)
        except Failure as error:
            log.warning("%s", error)
            return
        self._reminded_until, self._caught_up_until = now, settled
        for reminder in due.reminders:
            self._run_once(reminder, client.notices.remind(reminder))
        for name, id, revision in due.changed:
            if client.messages.is_behind(id, revision):
                self._run_once((name, revision), self._catch_up(name))
        for name in due.games:
            self._run_once(name, self._expire(name))
        for id in due.invitations:
            self._run_once(id, client.lobby_messages.begin(id))

    def _due(self, now: float, settled: float) -> _Due:
        """In the servers of this process's shards."""
        service, config = self._service, self._client.config

        def is_ours(game: str) -> bool:
            return not config.shard_ids or config.serves(service.saves.community_of(game))

        changed = service.places.changed(self._caught_up_until, settled)
        return _Due(
            games=list(filter(is_ours, service.overdue())),
            invitations=service.lobbies.overdue(config.serves),
            changed=[game for game in changed if is_ours(game[0])],
            reminders=service.reminders.due(self._reminded_until, now, config.serves),
        )

    async def _catch_up(self, name: str) -> None:
        await self._client.messages.redraw(await self._quick(self._service.public, name))

    async def _expire(self, name: str) -> None:
        await self._quick(self._service.expire, name)
        await self._client.messages.follow(await self._quick(self._service.open, None, name))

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
