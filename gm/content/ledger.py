"""Charging a model's tokens to whoever plays, within the caps."""

from dataclasses import dataclass

from gm import metrics
from gm.llm.faults import Fault, ModelError
from gm.store.exchanges import Exchanges
from gm.store.usage import CapReached, Caps, Payer, Usage


@dataclass(frozen=True, slots=True, kw_only=True)
class UsageLedger:
    usage: Usage
    exchanges: Exchanges
    player: Payer
    caps: Caps
    model: str

    def reserve(self, task: str, retry: bool, tokens: int) -> int:
        try:
            return self.usage.reserve(self.player, self.caps, task, self.model, retry, tokens)
        except CapReached as cap:
            raise ModelError(str(cap), Fault.CAPPED) from None

    def settle(self, id: int, input_tokens: int | None, output_tokens: int | None, charged: int) -> None:
        self.usage.settle(id, input_tokens, output_tokens, charged)
        metrics.count("model_tokens", "input", input_tokens or 0)
        metrics.count("model_tokens", "output", output_tokens or 0)

    def keep(self, id: int, prompt: str, answer: str) -> None:
        if self.player.game_id:
            self.exchanges.add(self.player.game_id, id, prompt, answer)
