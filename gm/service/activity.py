"""What this process is doing for a game in the background, for subscribers to watch."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from gm.content.game_content import GameContent
from gm.llm.progress import Progress
from gm.service.updates import Story


@dataclass(eq=False)
class Activity:
    advancing: bool = False
    progress: Progress | None = None
    error: BaseException | None = None
    """Why the last advance failed."""
    story: Story | None = None
    """The one that a model is still telling."""
    teller: GameContent | None = None
    version: int = 0
    listeners: set[Callable[[], object]] = field(default_factory=set)
    """Told of each change, for those who cannot block in `wait`."""
    _changed: threading.Condition = field(default_factory=threading.Condition)

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._changed:
            yield
            self.version += 1
            self._changed.notify_all()
        for listener in tuple(self.listeners):
            listener()

    def wait(self, version: int, seconds: float) -> None:
        """Until something has changed since that version, or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: self.version != version, seconds)


class Activities:
    """An activity lasts for as long as a job or a subscriber holds it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_game: WeakValueDictionary[int, Activity] = WeakValueDictionary()

    def of(self, game_id: int) -> Activity:
        with self._lock:
            return self._by_game.setdefault(game_id, Activity())
