"""What a player is told about their game's content, without being told the same thing twice."""

import threading
from collections.abc import Hashable

from cachetools import FIFOCache

_REMEMBERED = 10_000


class Once:
    """Tells what is new to this process. It forgets the oldest, so that a server's memory stays flat."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._seen = FIFOCache[Hashable, None](_REMEMBERED)

    def is_new(self, *thing: Hashable) -> bool:
        with self._lock:
            if thing in self._seen:
                return False
            self._seen[thing] = None
            return True


class Notices:
    def __init__(self, once: Once, game_id: int | None) -> None:
        self._once, self._game_id = once, game_id
        self._waiting: list[tuple[str, str | None]] = []

    def add(self, notice: str, topic: str | None) -> None:
        """A game hears of each topic once. Without one, it hears every time."""
        self._waiting.append((notice, topic))

    def take(self) -> list[str]:
        """A topic counts as told only here, since nobody reads the notices of a prefetch."""
        waiting, self._waiting = self._waiting, []
        return [text for text, topic in waiting if topic is None or self._once.is_new(self._game_id, topic)]
