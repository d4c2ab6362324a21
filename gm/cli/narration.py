"""Showing a story as a model tells it, in the background, so that it never holds up the next move."""

import threading
from collections.abc import Callable

from gm.cli.sitting import story_blocks
from gm.games.blocks import Block
from gm.service import GameService, Update


class Narration:
    def __init__(
        self,
        service: GameService,
        finished: Callable[[list[Block]], None],
        grew: Callable[[], None] = lambda: None,
    ) -> None:
        self.so_far = ""
        self._service, self._finished, self._grew = service, finished, grew
        self._thread: threading.Thread | None = None

    def begin(self, update: Update) -> None:
        if update.story and update.story.finished:
            self._finished(story_blocks(update.story))
            return
        self._thread, self.so_far = threading.Thread(target=self._follow, args=(update,), daemon=True), "…"
        self._thread.start()

    def _follow(self, update: Update) -> None:
        for story in self._service.story_of(update):
            if story.finished:
                self._show("")
                self._finished(story_blocks(story))
            else:
                self._show(story.text or "…")
        self._show("")

    def _show(self, text: str) -> None:
        if threading.current_thread() is self._thread:
            self.so_far = text
            self._grew()

    def wait(self, seconds: float) -> None:
        if self._thread:
            self._thread.join(seconds)
