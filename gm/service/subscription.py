"""Following a game as it changes, whichever process changes it."""

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from gm.errors import BadInput, Failure
from gm.service.activity import Activity
from gm.service.jobs import Jobs
from gm.service.presenting import Presenter
from gm.service.updates import Story, Update
from gm.table.table import Table

POLL_SECONDS = 0.5
"""How soon another process's move is noticed on SQLite. Other moves wake a subscriber at once."""


class Subscriptions:
    def __init__(self, table: Table, presenter: Presenter, jobs: Jobs) -> None:
        self._table, self._presenter, self._jobs = table, presenter, jobs
        self._not_yet_listening = threading.Lock()

    def _activity(self, game_id: int) -> Activity:
        """From the first subscriber on, other processes' changes wake it too, where the database can tell."""
        if self._not_yet_listening.acquire(blocking=False):
            self._table.store.db.listen(self._jobs.wake)
        return self._jobs.activities.of(game_id)

    def after(self, last: Update) -> Iterator[Update]:
        """Each update that follows one, without end."""
        activity = self._activity(last.game_id)
        while True:
            version = activity.version
            if update := self.next_after(last):
                yield (last := update)
            else:
                activity.wait(version, POLL_SECONDS)

    def next_after(self, last: Update) -> Update | None:
        """None if nothing has changed. A game that was left waiting is taken up."""
        activity = self._jobs.activities.of(last.game_id)
        if last.waiting and activity.error:
            raise activity.error
        if last.waiting and not activity.advancing and self._revision(last) == last.revision:
            self._jobs.advance(self._table.load(last.save))
        # A job's moves are told together, as one update.
        if self._revision(last) != last.revision and not activity.advancing:
            return self._presenter.update(self._table.load(last.save), last.seat, last.revision)
        story = self._presenter.story(last.game_id, last.revision)
        if (story, activity.progress) == (last.story, last.progress):
            return None
        return replace(_without_news(last), story=story, progress=activity.progress)

    def revisions(self, game_ids: Collection[int]) -> dict[int, int]:
        """Of those that still exist: one look at the database for any number of subscribers."""
        return self._table.store.games.revisions(game_ids)

    @contextmanager
    def listening(self, game_id: int, listener: Callable[[], object]) -> Iterator[None]:
        """It is called, from any thread, when the game, its story or its progress is known to change."""
        activity = self._activity(game_id)
        activity.listeners.add(listener)
        try:
            yield
        finally:
            activity.listeners.discard(listener)

    def story(self, update: Update) -> Iterator[Story]:
        """An update's story as it grows. It ends unfinished if a later one takes its place, or it is lost."""
        if not (story := update.story):
            return
        activity = self._jobs.activities.of(update.game_id)
        while not story.finished:
            version = activity.version
            try:
                latest = self._presenter.story(update.game_id, story.revision)
            except Failure:  # the next move reports what is wrong with the database
                return
            if latest is None or latest.revision != story.revision:
                return
            if latest != story:
                yield (story := latest)
            else:
                activity.wait(version, POLL_SECONDS)

    def _revision(self, update: Update) -> int:
        if (revision := self._table.store.games.revision(update.game_id)) is None:
            raise BadInput("This game no longer exists.")
        return revision


def _without_news(update: Update) -> Update:
    screens = update.screens.without_news()
    return replace(update, since=update.revision, screens=screens, events=(), tips=(), notices=(), reply=None)
