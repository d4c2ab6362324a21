"""Every open stream of updates. They share one look at the database, and hold no thread while they wait."""

import asyncio
import logging
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from fastapi.concurrency import run_in_threadpool

from gm.errors import Failure
from gm.service import POLL_SECONDS, GameService, Update

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.08
"""Between two updates, so that a model's story goes out a phrase at a time."""


@dataclass(eq=False)
class _Reader:
    last: Update
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    handed: deque[Update] = field(default_factory=deque)
    watchful_until: float = 0
    """Another process stores a move's story later, under the same revision."""

    def is_due(self, revision: int | None, now: float) -> bool:
        last = self.last
        return revision != last.revision or last.waiting or now < self.watchful_until or self.is_overdue(now)

    def is_overdue(self, now: float) -> bool:
        return self.last.deadline is not None and self.last.deadline <= now


class Streams:
    def __init__(self, service: GameService) -> None:
        self._service = service
        self._readers = set[_Reader]()
        self._moving = Counter[str]()
        self._is_closing = False

    async def after(self, first: Update) -> AsyncIterator[Update]:
        reader, loop = _Reader(first), asyncio.get_running_loop()
        self._readers.add(reader)
        try:
            with self._service.subscriptions.listening(
                first.game_id, lambda: loop.call_soon_threadsafe(reader.woken.set)
            ):
                while not self._is_closing:
                    reader.woken.clear()
                    if update := await self._next(reader):
                        reader.last = update
                        yield update
                        await asyncio.sleep(_PAUSE_SECONDS)
                    else:
                        await reader.woken.wait()
        finally:
            self._readers.remove(reader)

    async def _next(self, reader: _Reader) -> Update | None:
        while reader.handed:
            if (update := reader.handed.popleft()).since == reader.last.revision:
                return update
        if self._moving[reader.last.save]:
            return None
        if reader.is_overdue(time.time()):
            await run_in_threadpool(self._service.expire, reader.last.save)
        return await run_in_threadpool(self._service.subscriptions.next_after, reader.last)

    @contextmanager
    def moving(self, save: str) -> Iterator[list[Update]]:
        """The game's streams wait for this move. Those of its seat share its update, and make none."""
        made: list[Update] = []
        self._moving[save] += 1
        try:
            yield made
        finally:
            self._moving -= Counter([save])
            for reader in self._readers:
                if reader.last.save == save:
                    reader.handed += (
                        each for each in made if each.seat == reader.last.seat and not each.reply
                    )
                    reader.woken.set()

    async def keep_watch(self) -> None:
        """For what other processes do, and for deadlines."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            games = {reader.last.game_id for reader in self._readers}
            try:
                revisions = (
                    await run_in_threadpool(self._service.subscriptions.revisions, games) if games else {}
                )
            except Failure as failure:
                log.warning("%s", failure)
                continue
            now = time.time()
            for reader in self._readers:
                revision = revisions.get(reader.last.game_id)
                if (revision or 0) > reader.last.revision and not self._moving[reader.last.save]:
                    reader.watchful_until = now + self._service.settings.timeout
                if reader.is_due(revision, now):
                    reader.woken.set()

    def close(self) -> None:
        self._is_closing = True
        for reader in self._readers:
            reader.woken.set()
