"""One request to a server, whichever protocol it speaks."""

import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import dataclass
from typing import Any, Literal, Protocol
from urllib.request import getproxies

import httpx2
from langchain_core.messages import BaseMessage
from pydantic import BaseModel
from socksio import SOCKSError

from gm.llm import transport
from gm.llm.faults import Fault, ModelError
from gm.llm.features import Feature
from gm.llm.server_errors import error_in, explain
from gm.llm.services import Endpoint, is_local

Ending = Literal["whole", "cut off", "refused", "void"]
"""A `void` answer is one that the server itself says to discard."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    messages: Sequence[BaseMessage]
    max_tokens: int
    schema: type[BaseModel] | None
    features: frozenset[Feature]


@dataclass(frozen=True, slots=True, kw_only=True)
class Delta:
    """Some of an answer. The last deltas say how it ended, and what it cost."""

    text: str = ""
    reasoning: str = ""
    ending: Ending | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    is_last: bool = False


class Opened(Protocol):
    http_response: httpx2.Response


class Provider(ABC):
    """The SDK makes the request. Its reply is read here, because servers bend the shapes that SDKs expect."""

    features: frozenset[Feature]
    """All that the protocol can ask for."""
    sdk_error: type[Exception]

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint

    @abstractmethod
    def open(self, call: Call) -> AbstractAsyncContextManager[Opened]:
        """Send the request, and leave the reply's body unread."""

    @abstractmethod
    def read(self, payload: Any) -> Delta:
        """One event of a stream, or a whole body. `ValueError` if it is neither."""

    async def send(self, call: Call) -> AsyncIterator[Delta]:
        """Raises only `ModelError`."""
        with failures_explained(self.endpoint, self.sdk_error):
            async with self.open(call) as opened:
                response = opened.http_response
                async for payload in transport.payloads(response):
                    if error_in(payload):
                        raise explain(self.endpoint, response.status_code, response.headers, payload)
                    yield (delta := Delta(is_last=True) if payload == transport.DONE else self.read(payload))
                    if delta.is_last:
                        return


@contextmanager
def failures_explained(endpoint: Endpoint, sdk_error: type[Exception]) -> Iterator[None]:
    """Whatever goes wrong with a request becomes a `ModelError`."""
    try:
        yield
    except (ValueError, RecursionError, httpx2.SSEError, httpx2.InvalidURL) as error:
        problem = f"the server's reply is not a model's answer; check {endpoint.address_from}"
        raise ModelError(problem, Fault.OUTAGE) from error
    except (sdk_error, httpx2.HTTPError, SOCKSError, OSError) as error:
        raise _failure(endpoint, error) from error


def _failure(endpoint: Endpoint, error: Exception) -> ModelError:
    if isinstance(error.__cause__, ModelError):  # the size cap, met while the SDK read a body
        return error.__cause__
    if isinstance(response := getattr(error, "response", None), httpx2.Response):
        return explain(endpoint, response.status_code, response.headers, _body(response))
    fix = f"check that the server is up, and {endpoint.address_from}"
    if {"all", "http", "https"} & set(getproxies()) and not is_local(endpoint.address):
        fix += f", and the proxy in {transport.PROXY_VARIABLES}"
    unsent = isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)
    return ModelError(f"the connection failed at {endpoint.server}; {fix}", Fault.OUTAGE, free=unsent)


def _body(response: httpx2.Response) -> Any:
    try:
        return json.loads(response.content)
    except (ValueError, RecursionError):
        return response.text
    except httpx2.ResponseNotRead:
        return response.reason_phrase
