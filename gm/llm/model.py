"""One model, shared by every game in the process: retries, stepping down, and resting after a fault."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from langchain_core.messages import BaseMessage
from langchain_core.messages.utils import count_tokens_approximately
from pydantic import BaseModel

from gm.llm.provider import NO_SCHEMA, ModelError, Piece, Provider, Request
from gm.llm.reading import MAX_CHARACTERS

MAX_REQUESTS = 6
_TRIES = 3
_FIRST_WAIT = 0.5
_REST = {"passing": 30.0, "rejected": 30.0, "lasting": 300.0}
# A model that thinks spends `max_tokens` on that first.
_ROOM_TO_THINK = 1500


class Ledger(Protocol):
    def reserve(self, task: str, retry: bool, tokens: int) -> int:
        """Charge a request before it is sent, or raise."""

    def settle(self, id: int, input_tokens: int | None, output_tokens: int | None, charged: int) -> None: ...


class Memory(Protocol):
    def fact(self, owner: str, key: str) -> str | None: ...

    def set_fact(self, owner: str, key: str, value: str) -> None: ...


@dataclass(slots=True)
class Errand:
    """One task's allowance of requests, across its retries and repairs."""

    task: str
    ledger: Ledger
    max_tokens: int
    schema: type[BaseModel] | None = None
    requests: int = 0
    ending: str | None = field(default=None, init=False)
    """How the last answer ended."""


class Model:
    def __init__(self, name: str, timeout: float, memory: Memory) -> None:
        self.name, self._timeout, self._memory = name, timeout, memory
        self._lock = threading.Lock()
        self._connected: Provider | None = None
        self._fault: tuple[float, ModelError] | None = None

    @property
    def _provider(self) -> Provider:
        """Made on first use: the SDKs take seconds to import."""
        with self._lock:
            if self._connected is None:
                provider, _, model = self.name.partition(":")
                try:
                    if provider == "openai":
                        from gm.llm.openai_provider import OpenAIProvider

                        self._connected = OpenAIProvider(model)
                    else:
                        from gm.llm.anthropic_provider import AnthropicProvider

                        self._connected = AnthropicProvider(model)
                except ValueError as error:
                    raise ModelError(f"check {provider.upper()}_BASE_URL: {error}", "lasting") from error
            return self._connected

    def converse(self, errand: Errand, messages: Callable[[bool], Sequence[BaseMessage]]) -> Iterator[str]:
        """An answer's text as it arrives. `messages` is told whether it must spell the schema out."""
        if self._fault and time.monotonic() < self._fault[0]:
            raise self._fault[1].with_traceback(None)
        provider = self._provider
        owner = f"{self.name} {provider.address.rpartition('@')[2]}"
        known = quirks = frozenset(filter(None, (self._memory.fact(owner, "quirks") or "").split(",")))
        deadline, failures = time.monotonic() + self._timeout, 0
        while True:
            limit, seconds = errand.max_tokens + _ROOM_TO_THINK, max(0.1, deadline - time.monotonic())
            request = Request(messages(NO_SCHEMA in quirks), limit, errand.schema, seconds, quirks)
            began = False
            try:
                for text in self._send(provider, request, errand, deadline):
                    began = True
                    yield text
                if quirks != known:
                    self._memory.set_fact(owner, "quirks", ",".join(sorted(quirks)))
                return
            except ModelError as error:
                more = not began and errand.requests < MAX_REQUESTS
                if more and error.kind == "rejected" and (quirk := provider.step_down(request, str(error))):
                    quirks |= {quirk}
                    continue
                wait = _FIRST_WAIT * 2**failures if error.retry_after is None else error.retry_after
                failures += 1
                if (
                    more
                    and error.kind == "passing"
                    and failures < _TRIES
                    and time.monotonic() + wait < deadline
                ):
                    time.sleep(wait)
                    continue
                if (
                    not began and error.kind in _REST
                ):  # so that the next task does not wait for the same fault
                    self._fault = time.monotonic() + max(_REST[error.kind], error.retry_after or 0), error
                raise

    def _send(self, provider: Provider, request: Request, errand: Errand, deadline: float) -> Iterator[str]:
        estimate = count_tokens_approximately(request.messages)
        entry = errand.ledger.reserve(errand.task, errand.requests > 0, estimate + request.max_tokens)
        errand.requests += 1
        errand.ending, total, length = None, Piece(), 0
        try:
            for piece in provider.send(request):
                total = Piece(
                    "",
                    total.ending or piece.ending,
                    _count(piece.input_tokens, total.input_tokens),
                    _count(piece.output_tokens, total.output_tokens),
                )
                text = piece.text[: MAX_CHARACTERS - length]
                length += len(text)
                if text:
                    yield text
                if total.ending is None and (length >= MAX_CHARACTERS or time.monotonic() > deadline):
                    break
            errand.ending = total.ending
            if total.ending is None and request.schema is None:
                raise ModelError("the stream ended before the answer did", "passing")
        finally:
            # Where the server reports nothing, the caps still need a figure.
            charged = (total.input_tokens or estimate) + (total.output_tokens or length // 3)
            errand.ledger.settle(entry, total.input_tokens, total.output_tokens, charged)


def _count(reported: object, earlier: int | None) -> int | None:
    return reported if isinstance(reported, int) and 0 < reported < 10**9 else earlier
