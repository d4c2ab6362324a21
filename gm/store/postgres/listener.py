"""Hearing at once of the games that other processes change."""

import threading
from collections.abc import Callable
from contextlib import suppress

import psycopg

CHANNEL = "games"
_PAUSE_SECONDS = 1


class Listener(threading.Thread):
    """What it misses while it reconnects is found by polling, as all is on SQLite."""

    def __init__(
        self, url: str, own_name: str, changed: Callable[[int], object], closed: threading.Event
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._url, self._own_name, self._changed, self._closed = url, own_name, changed, closed

    def run(self) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error), psycopg.connect(self._url, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not self._closed.is_set():
                    for notice in connection.notifies(timeout=_PAUSE_SECONDS):
                        sender, _, game_id = notice.payload.partition(" ")
                        if sender != self._own_name and game_id.isdecimal():
                            self._changed(int(game_id))
            self._closed.wait(_PAUSE_SECONDS)
