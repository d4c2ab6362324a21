"""Having an image model paint cards in the background. One for a process."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from gm.errors import Failure
from gm.files.writing import write_over
from gm.llm.faults import Fault, ModelError
from gm.pictures.files import encoded, read_picture
from gm.settings import LOCAL_TIMEOUT, Settings
from gm.store.usage import CapReached, Payer, Usage

_AT_ONCE = 3
_REST_SECONDS = 300.0
_ONE_CARD = Fault.DECLINED, Fault.REJECTED
"""What a card's own words can cause, and so holds up no other card."""


@dataclass(frozen=True, slots=True)
class Order:
    prompt: str
    file: Path
    payer: Payer
    report: Callable[[str], None]


class Painter:
    def __init__(self, settings: Settings, usage: Usage) -> None:
        self._settings, self._usage = settings, usage
        self._changed = threading.Condition()
        self._waiting: dict[Path, Order] = {}
        self._taken: set[Path] = set()
        """Being painted, or refused."""
        self._workers = 0
        self._rests_until = 0.0

    def order(self, order: Order) -> None:
        """Returns at once. The newest order is met first, since its card is on somebody's screen."""
        with self._changed:
            if order.file in self._taken or time.monotonic() < self._rests_until:
                return
            self._waiting.pop(order.file, None)
            self._waiting[order.file] = order
            if self._workers < _AT_ONCE:
                self._workers += 1
                threading.Thread(target=self._work, name="painter", daemon=True).start()

    def wait(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._workers)

    def _work(self) -> None:
        try:
            while order := self._next():
                self._meet(order)
        finally:
            with self._changed:
                self._workers -= 1
                self._changed.notify_all()

    def _next(self) -> Order | None:
        with self._changed:
            if not self._waiting:
                return None
            file, order = self._waiting.popitem()
            self._taken.add(file)
            return order

    def _meet(self, order: Order) -> None:
        try:
            if not order.file.exists():
                self._paint(order)
        except (ModelError, CapReached, Failure) as problem:
            model, cause = self._settings.image_model, str(problem).rstrip(".")
            order.report(f"The image model ({model}) fell short: {cause}. Emoji stand in.")
            if isinstance(problem, ModelError) and problem.fault in _ONE_CARD:
                return
            with self._changed:
                self._rests_until = time.monotonic() + _REST_SECONDS
                self._waiting.clear()
        with self._changed:
            self._taken.discard(order.file)

    def _paint(self, order: Order) -> None:
        from gm.llm.images import paint  # the SDK takes seconds to import

        settings = self._settings
        endpoint = settings.image_endpoint()
        charge = self._usage.reserve_image(order.payer, settings.image_model, settings.daily_images)
        painted = paint(endpoint, order.prompt, max(settings.timeout, LOCAL_TIMEOUT))
        self._usage.settle(charge, painted.input_tokens, painted.output_tokens, 0)
        write_over(order.file, encoded(read_picture(painted.file, "its answer"), "WEBP"))
