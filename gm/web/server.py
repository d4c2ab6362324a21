"""Running the site as a process: its socket, its link, and stopping."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Coroutine
from typing import Any

import uvicorn
from fastapi import APIRouter

from gm import pool
from gm.errors import Failure
from gm.service import GameService
from gm.web.app import create_app
from gm.web.site import Site
from gm.web_config import read_config

Companion = Callable[[], Coroutine[Any, Any, None]]
"""Another front end or the upkeep, to run on the same event loop until it is cancelled."""

_STOP_SECONDS = 5
_IDLE_SECONDS = 75
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""These hosts mean every address, and no link can name them."""


class _Server(uvicorn.Server):
    def __init__(self, site: Site, host: str, more_routes: APIRouter | None) -> None:
        config = uvicorn.Config(
            create_app(site, host, more_routes),
            log_config=None,
            access_log=False,  # a link's code is in its path
            server_header=False,
            ws="none",
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=_STOP_SECONDS,
        )
        super().__init__(config)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.streams.close()  # they would never end by themselves
        await super().shutdown(sockets)


def run(
    service: GameService,
    host: str,
    port: int,
    *,
    open_browser: bool,
    beside: Companion | None = None,
    more_routes: APIRouter | None = None,
) -> None:
    site = Site(service, read_config(service.settings))
    server, listener = _Server(site, host, more_routes), _listen(host, port)
    link = f"{_address(host, listener.getsockname()[1])}/#token={site.credentials.owner_token}"
    print(link, flush=True)
    print("That link is yours alone: it opens your saves and settings. Ctrl-C stops.", file=sys.stderr)
    if host in _LOOPBACK_OF:
        print("From another device, put this machine's network address in the link.", file=sys.stderr)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    # uvicorn raises its signal again once it has stopped, which would leave the pool unclosed.
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, server.handle_exit)
    gc.freeze()  # what starting up has made is never garbage, and sweeping it would stall every player
    gc.set_threshold(50_000)  # a move makes thousands of objects, and nearly all are freed without a sweep
    with pool.opened():
        asyncio.run(_serve(server, listener, [service.upkeep.keep_up, *filter(None, [beside])]))


async def _serve(server: _Server, listener: socket.socket, beside: list[Companion]) -> None:
    companions = [asyncio.create_task(run()) for run in beside]
    for companion in companions:
        companion.add_done_callback(lambda _: setattr(server, "should_exit", True))
    await server.serve([listener])
    for companion in companions:
        companion.cancel()
    await asyncio.wait(companions)
    for companion in companions:
        if not companion.cancelled():
            companion.result()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except (OSError, TypeError) as error:
        raise Failure(
            f"Cannot listen on {host}, port {port}: {error}. `--port 0` takes a free one."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a body waits 40 ms behind its headers
    return listener


def _address(host: str, port: int) -> str:
    host = _LOOPBACK_OF.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
