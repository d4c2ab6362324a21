"""A model's narration, told in the background so that it never holds up the next move."""

import threading
from collections.abc import Callable

from rich.text import Text

from gm.errors import Failure
from gm.session.storyteller import Story
from gm.text import wrap


def story_lines(text: str) -> list[Text]:
    return wrap(Text(text, "italic magenta"), 2)


class Narration:
    def __init__(
        self, finished: Callable[[list[Text]], None], grew: Callable[[], None] = lambda: None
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
        notices = [line for notice in story.content.notices() for line in wrap(Text(f"! {notice}", "yellow"))]
        self._finished(notices + story_lines(text))

    def wait(self, seconds: float) -> None:
        if self._thread:
            self._thread.join(seconds)
