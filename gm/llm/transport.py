"""HTTP that a server cannot abuse: a cap on the bytes that arrive, and a deadline that always holds.

An SDK's timeout is for each read, and a blocked read cannot be interrupted. So requests run on one
event loop in the background, where giving one up cancels it and closes its connection.
"""

import asyncio
import json
import threading
import time
from collections.abc import AsyncIterator, Generator
from functools import cache, partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import httpx2

from gm.llm.faults import Fault, ModelError
from gm.llm.services import Endpoint, is_local

T = TypeVar("T")

MAX_BODY = 1 << 20
MAX_STREAM = 16 << 20
"""A stream wraps each token in some hundreds of bytes."""
TIMEOUT = httpx2.Timeout(None, connect=10)
DONE = "[DONE]"
PROXY_VARIABLES = "ALL_PROXY, HTTPS_PROXY and HTTP_PROXY"
_EVENTS = "text/event-stream"
_GLANCE_SECONDS = 0.1


def http_client(endpoint: Endpoint, max_body: int = MAX_BODY) -> httpx2.AsyncClient:
    try:
        return httpx2.AsyncClient(
            timeout=TIMEOUT,
            limits=httpx2.Limits(max_connections=None),
            follow_redirects=True,
            verify=httpx2.create_ssl_context(),
            trust_env=not is_local(endpoint.address),  # a proxy cannot reach this machine's own server
            event_hooks={"response": [partial(_cap, max_body)]},
        )
    except (ValueError, httpx2.InvalidURL):
        # Not the error's own text, which may hold the proxy's password.
        fix = f"{PROXY_VARIABLES} take an http://, https:// or socks5:// address, and NO_PROXY takes hosts"
        raise ModelError(f"the proxy settings cannot be used: {fix}", Fault.ACCOUNT) from None
    except OSError as error:
        raise ModelError(f"check SSL_CERT_FILE and SSL_CERT_DIR: {error}", Fault.ACCOUNT) from None


def _is_stream(response: httpx2.Response) -> bool:
    return response.is_success and response.headers.get("content-type", "").lower().startswith(_EVENTS)


class _Capped(httpx2.AsyncByteStream):
    """A body that is counted after it is unpacked, so that compression hides nothing."""

    def __init__(self, response: httpx2.Response, max_body: int) -> None:
        self._limit = MAX_STREAM if _is_stream(response) else max_body
        self._source = httpx2.Response(200, headers=response.headers.copy(), stream=response.stream)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        left = self._limit
        async for chunk in self._source.aiter_bytes():
            if (left := left - len(chunk)) < 0:
                raise ModelError(f"the reply passed the limit of {self._limit >> 20} MiB", Fault.DECLINED)
            yield chunk

    async def aclose(self) -> None:
        await self._source.aclose()


async def _cap(max_body: int, response: httpx2.Response) -> None:
    response.stream = _Capped(response, max_body)
    response.headers.pop("content-encoding", None)


async def payloads(response: httpx2.Response) -> AsyncIterator[Any]:
    """The JSON of each event, or `DONE`. A whole body, even one that was asked to stream, is one event."""
    if not _is_stream(response):
        body = await response.aread()
        if not body.lstrip().startswith((b"data:", b"event:", b":")):
            yield json.loads(body)
            yield DONE
            return
        response = httpx2.Response(
            200, headers={"content-type": _EVENTS}, content=body, request=response.request
        )
    async for event in httpx2.EventSource(response, MAX_BODY):
        if (data := event.data.strip()) and event.event != "ping":
            yield DONE if data == DONE else json.loads(data)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model requests", daemon=True).start()
    return loop


_one_loop = threading.Lock()


def pull(source: AsyncIterator[T], deadline: float, given_up: threading.Event) -> Generator[T, None, None]:
    """The source's items, for a thread to read. However the reading ends, the source is cancelled."""
    arrived: SimpleQueue[tuple[T] | None] = SimpleQueue()

    async def pump() -> None:
        async for item in source:
            arrived.put((item,))

    with _one_loop:
        pumping = asyncio.run_coroutine_threadsafe(pump(), _loop())
    pumping.add_done_callback(lambda _: arrived.put(None))
    try:
        while not given_up.is_set():
            if (left := deadline - time.monotonic()) <= 0:
                problem = "it did not answer in time; for a slow model, raise GAMEMASTER_TIMEOUT"
                raise ModelError(problem, Fault.TIMEOUT)
            try:
                item = arrived.get(timeout=min(left, _GLANCE_SECONDS))
            except Empty:
                continue
            if item is None:
                return pumping.result()
            yield item[0]
        raise ModelError("the answer is no longer wanted", Fault.GIVEN_UP)
    finally:
        pumping.cancel()
