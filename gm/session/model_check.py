"""Trying the model on real work: a deck and a stretch of narration."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from gm.content.studio import Studio, Workshop
from gm.llm.request import Watcher
from gm.session.rehearsal import rehearse
from gm.store.usage import Total
from gm.text import plural

THEME = "angry librarians"


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    made: str
    """What the player would have got from the model; empty if nothing."""
    seconds: float
    usage: Total | None
    notices: list[str]

    @property
    def figures(self) -> str:
        usage = self.usage
        known = usage and not usage.unknown
        tokens = f"{usage.input_tokens} in, {usage.output_tokens} out" if usage and known else "unknown"
        return f"tokens: {tokens}; {self.seconds:.1f} s; {plural(usage.calls if usage else 0, 'request')}"


def measure(studio: Studio, template: str, work: Callable[[], str]) -> Outcome:
    assert studio.workshop.store is not None
    usage = studio.workshop.store.usage
    mark, began = usage.latest(), time.monotonic()
    made = work()
    total = next((total for total in usage.totals(after=mark) if total.name == template), None)
    return Outcome(made=made, seconds=time.monotonic() - began, usage=total, notices=studio.notices())


class ModelCheck:
    def __init__(self, workshop: Workshop) -> None:
        """It starts by forgetting what was learned of the server, so that this is found out anew."""
        self._workshop = workshop
        self._samples = rehearse(workshop.settings, ["arena/deck", "narration"], THEME)
        workshop.model.traits.forget()

    def deck(self, watcher: Watcher | None) -> Outcome:
        studio, request = self._workshop.studio(0), self._samples["arena/deck"].request
        assert request and request.items
        studio.watcher, items = watcher, request.items

        def deal() -> str:
            names = items.names(answer) if (answer := studio.ask(request)) else []
            return f"{len(names)} of {items.count} cards, such as {', '.join(names[:3])}" if names else ""

        return measure(studio, "arena/deck", deal)

    def narration(self) -> Outcome:
        studio, prompt = self._workshop.studio(0), self._samples["narration"].prompt
        return measure(studio, "narration", lambda: [*studio.tell(prompt)][-1])
