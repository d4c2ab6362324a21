"""What a server does unasked. Any number of processes may do it at once."""

import logging
import time

from gm.errors import Failure
from gm.service.jobs import Jobs
from gm.store.faults import NewerSchema, Unreachable
from gm.store.jobs import Job
from gm.table.table import Table

log = logging.getLogger(__name__)

TICK_SECONDS = 2
_PRUNE_SECONDS, _DAY = 600, 24 * 3600
_MOST_TRIES = 6
"""Then the game is left until a player opens it, and is told why it cannot go on."""


class Upkeep:
    def __init__(self, table: Table, jobs: Jobs) -> None:
        self._table, self._store, self._jobs = table, table.store, jobs
        self._next_pruning = 0.0

    async def keep_up(self) -> None:
        """Until it is cancelled, or raises `NewerSchema`, which must stop the process."""
        import asyncio  # a terminal has no use for it

        while True:
            try:
                await asyncio.to_thread(self.tick, time.time())
            except NewerSchema:
                raise
            except Failure as failure:
                log.warning("%s", failure)
            await asyncio.sleep(TICK_SECONDS)

    def check_ready(self) -> None:
        self._store.db.check_schema()

    def tick(self, now: float) -> None:
        self.check_ready()
        for job in self._store.jobs.claim(now):
            if not self._take_up(job):
                self._store.jobs.drop(job)
        days = self._table.settings.keep_days
        if days and now >= self._next_pruning and not self._store.games.prune(now - days * _DAY):
            self._next_pruning = now + _PRUNE_SECONDS

    def _take_up(self, job: Job) -> bool:
        """Its first process may only be slow. Even so, a model is asked once, and one step is stored."""
        if job.tries > _MOST_TRIES or (name := self._store.games.name_of(job.game_id)) is None:
            return False
        try:
            save = self._table.load(name)
        except Unreachable:
            raise
        except Failure as failure:
            log.warning("Game %s: %s", name, failure)
            return False
        self._jobs.advance(save)
        return save.waits_for_host
