"""One model, shared by every game in the process, and who must leave it alone for a while."""

import threading
import time
from collections.abc import Callable, Hashable

from gm.llm.faults import Fault, ModelError
from gm.llm.provider import Provider
from gm.llm.services import Endpoint
from gm.llm.traits import Memory, Traits

_PLAYER_REST = 60.0
_ACCOUNT_REST = 300.0
_EVERYONE = object()


class Model:
    def __init__(self, endpoint: Callable[[], Endpoint], timeout: float, memory: Memory) -> None:
        self.timeout, self._endpoint, self._memory = timeout, endpoint, memory
        self._lock = threading.Lock()
        self._provider: Provider | None = None
        self._rests: dict[Hashable, tuple[float, ModelError]] = {}

    @property
    def provider(self) -> Provider:
        """Made on first use: the SDKs take seconds to import."""
        with self._lock:
            if self._provider is None:
                self._provider = _connect(self._endpoint())
            return self._provider

    @property
    def traits(self) -> Traits:
        endpoint = self.provider.endpoint
        return Traits(self._memory, f"model {endpoint.model} {endpoint.server}")

    def rest(self, player: Hashable, error: ModelError) -> None:
        """Spare the next tasks the same wait.

        A player's own words can cause a stall or an error, so only the account's faults reach other players.
        """
        who, seconds = (_EVERYONE, _ACCOUNT_REST) if error.fault is Fault.ACCOUNT else (player, _PLAYER_REST)
        now = time.monotonic()
        with self._lock:
            self._rests = {key: rest for key, rest in self._rests.items() if rest[0] > now}
            self._rests[who] = now + seconds, ModelError(str(error), error.fault)

    def check_rested(self, player: Hashable) -> None:
        for rest in self._rests.get(_EVERYONE), self._rests.get(player):
            if rest and time.monotonic() < rest[0]:
                raise ModelError(str(rest[1]), rest[1].fault)


def _connect(endpoint: Endpoint) -> Provider:
    if endpoint.service.protocol == "anthropic":
        from gm.llm.anthropic_provider import AnthropicProvider

        return AnthropicProvider(endpoint)
    from gm.llm.openai_provider import OpenAIProvider

    return OpenAIProvider(endpoint)
