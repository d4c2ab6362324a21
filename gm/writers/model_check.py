"""Trying the model on real work: a deck and a stretch of narration."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from gm.content.game_content import ContentServices, GameContent
from gm.errors import Failure
from gm.llm.faults import ModelError
from gm.llm.progress import Watcher
from gm.settings import Settings
from gm.store.store import Store
from gm.store.usage import Total
from gm.text import plural
from gm.writers.prompt_samples import find_samples

THEME = "angry librarians"


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    made: str
    """What the player would have got from the model; empty if nothing."""
    seconds: float
    usage: Total | None
    notices: list[str]

    @property
    def repairs(self) -> int:
        return self.usage.retries if self.usage else 0

    @property
    def is_flawless(self) -> bool:
        return not self.notices and not self.repairs

    @property
    def verdict(self) -> str:
        if self.notices:
            return "failed"
        return "valid after repair" if self.repairs else "valid at the first try"

    @property
    def figures(self) -> str:
        usage = self.usage
        known = usage and not usage.unknown
        tokens = f"{usage.input_tokens} in, {usage.output_tokens} out" if usage and known else "unknown"
        return f"tokens: {tokens}; {self.seconds:.1f} s; {plural(usage.calls if usage else 0, 'request')}"


def measure(content: GameContent, template: str, work: Callable[[], str]) -> Outcome:
    assert content.content_services.store is not None
    usage = content.content_services.store.usage
    mark, began = usage.latest(), time.monotonic()
    made = work()
    total = next((total for total in usage.totals(after=mark) if total.name == template), None)
    return Outcome(made=made, seconds=time.monotonic() - began, usage=total, notices=content.notices())


class ModelCheck:
    def __init__(self, settings: Settings) -> None:
        """It starts by forgetting what was learned of the server, so that this is found out anew."""
        self._content_services = ContentServices(settings, Store(settings.store_address))
        try:
            self.server = (model := self._content_services.model).provider.endpoint.server
        except ModelError as error:
            raise Failure(f"The model ({settings.model}) cannot be used: {error}.") from None
        model.traits.forget()
        self._samples = find_samples(settings, ["arena/deck", "narration"], THEME)

    def deck(self, watcher: Watcher | None) -> Outcome:
        content, request = self._content_services.for_game(0), self._samples["arena/deck"].request
        assert request and request.items
        content.watcher, items = watcher, request.items

        def deal() -> str:
            names = items.names(answer) if (answer := content.ask(request)) else []
            return f"{len(names)} of {items.count} cards, such as {', '.join(names[:3])}" if names else ""

        return measure(content, "arena/deck", deal)

    def narration(self) -> Outcome:
        content, prompt = self._content_services.for_game(0), self._samples["narration"].prompt
        return measure(content, "narration", lambda: [*content.tell(prompt)][-1])
