"""A model's narration, told in the background so that it never holds up the next move."""

import threading
from collections.abc import Callable

from gm.errors import Failure
from gm.games.blocks import (
    Block,
    paragraph,
)
from gm.session.storyteller import Story


def story_lines(text: str) -> list[Block]:
    return [paragraph(text, "story", depth=1)]


class Narration:
    def __init__(
        self, finished: Callable[[list[Block]], None], grew: Callable[[], None] = lambda: None
    ) -> None:
        self.so_far = ""
        self._finished, self._grew = finished, grew
        self._thread: threading.Thread | None = None
        self._story: Story | None = None

    def begin(self, story: Story) -> None:
        """Any story that is still being told is given up: the game has left it behind."""
        earlier, self._story = self._story, story
        if earlier:
            earlier.content.give_up()
        self._thread = threading.Thread(target=self._tell, args=(story,), daemon=True)
        self.so_far = "…"
        self._thread.start()

    def _tell(self, story: Story) -> None:
        text = story.offline
        try:
            for text in story:
                if story is not self._story:
                    return
                self.so_far = text
                self._grew()
        except Failure:
            text = story.offline  # the database's fault, which the next move reports
        self.so_far = ""
        notices = [paragraph(notice, "yellow", label="!") for notice in story.content.notices()]
        self._finished([*notices, *story_lines(text)])

    def wait(self, seconds: float) -> None:
        if self._thread:
            self._thread.join(seconds)
