"""Other processes for bots, playtests and pictures, which would otherwise hold up every player of a server.

A terminal has one player, and opens no pool: there the same work is done in place.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, ParamSpec, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS = 8
_NICENESS = 5
"""A move that needs no bot is answered first."""

_lock = threading.Lock()
_pool: "ProcessPoolExecutor | None" = None


def is_open() -> bool:
    return _pool is not None


@contextmanager
def opened() -> Iterator[None]:
    """The one pool of this process, which all its front ends share."""
    global _pool
    _pool = _start()
    try:
        yield
    finally:
        closing, _pool = _pool, None
        closing.shutdown(cancel_futures=True)


def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """It and its arguments must pickle, and it must change nothing."""
    global _pool
    if (pool := _pool) is None:
        return work(*args, **kwargs)
    from concurrent.futures import BrokenExecutor

    try:
        return pool.submit(work, *args, **kwargs).result()
    except BrokenExecutor:  # a worker was killed
        with _lock:
            _pool = pool = _start() if _pool in (pool, None) else _pool
        assert pool
        return pool.submit(work, *args, **kwargs).result()


def _start() -> "ProcessPoolExecutor":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Forking would copy the locks that other threads hold.
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS), get_context("spawn"), _prepare)
    pool.submit(int)  # so that the first bot does not wait for an interpreter to start
    return pool


def _prepare() -> None:
    from importlib import import_module
    from multiprocessing import parent_process

    def end_with_the_server() -> None:
        if server := parent_process():
            server.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's
    threading.Thread(target=end_with_the_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    import_module("gm.table.thinking").warm_up()
