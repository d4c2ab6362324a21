"""Threads for all that would block the event loop. Slow work has lanes of its own, and delays no move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from gm.background import in_background

P = ParamSpec("P")
T = TypeVar("T")

# Python computes on one thread at a time, so more of these would only starve the event loop.
_QUICK_THREADS = 2
_WAITING_THREADS = 1000
_IMPORTS = 2


class _Abandonable(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return in_background(partial(fn, *args, **kwargs))


class Lane:
    def __init__(self, executor: Executor, width: int) -> None:
        self._executor, self._room = executor, asyncio.Semaphore(width)

    async def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._room:
            return await asyncio.get_running_loop().run_in_executor(
                self._executor, partial(work, *args, **kwargs)
            )


class Workers:
    def __init__(self) -> None:
        self.quick = Lane(ThreadPoolExecutor(_QUICK_THREADS, "table"), _QUICK_THREADS)
        """Moves and the database."""
        self.slow = Lane(_Abandonable(), _WAITING_THREADS)
        """Whatever may wait for the model."""
        self.imports = Lane(_Abandonable(), _IMPORTS)
