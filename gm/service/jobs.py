"""What follows a stored move: its story, and the content that the game then waits for."""

import logging
import threading
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from gm import metrics
from gm.errors import Failure
from gm.llm.progress import Progress
from gm.service.activity import Activities, Activity
from gm.service.facts import are_worth_telling
from gm.service.notes import Notes
from gm.service.updates import Story
from gm.table.save import Report, Save
from gm.table.table import Table

if TYPE_CHECKING:
    from gm.service.storyteller import Telling

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # a terminal has no log, and shows the fault itself

# Narration only waits, while a deck is also playtested.
_STORIES_A_JOB = 5


class Jobs:
    """Its threads hold up no exit: what was not stored is made again when the game is next opened."""

    def __init__(self, table: Table, notes: Notes, model_jobs: int) -> None:
        self._table, self._notes = table, notes
        self.activities = Activities()
        self._advancing = threading.Semaphore(model_jobs)
        self._narrating = threading.Semaphore(model_jobs * _STORIES_A_JOB)

    def announce(self, report: Report) -> None:
        """Start on a report's story, and wake its subscribers."""
        if report.all_events:
            self._narrate(report)
        self.wake(report.save.row.id)

    def wake(self, game_id: int) -> None:
        with self.activities.of(game_id).changing():
            pass

    def advance(self, save: Save) -> None:
        """Start on what the game waits for, unless that is under way."""
        activity = self.activities.of(save.row.id)
        with activity.changing():
            activity.error = None
            if self._table.in_background and save.waits_for_host and not activity.advancing:
                activity.advancing = True
                threading.Thread(target=self._advance, args=(save, activity), name="job", daemon=True).start()

    def _advance(self, save: Save, activity: Activity) -> None:
        def watch(step: Progress | None) -> None:
            with activity.changing():
                # The names stay up while the next things are made.
                names = activity.progress.names if activity.progress else ()
                activity.progress = replace(step, names=step.names or names) if step else activity.progress

        error, began = None, time.monotonic()
        try:
            with self._advancing, self._table.faults_as_damage(save):
                self.announce(self._table.advance(save.row.name, watch))
        except Exception as failure:  # noqa: BLE001 - raised again to whoever waits
            error = failure
            log.warning("Game %s: it could not go on: %r", save.row.name, failure)
        metrics.observe("wait_seconds", save.kit.name, time.monotonic() - began)
        with activity.changing():
            activity.advancing, activity.progress, activity.error = False, None, error

    def _narrate(self, report: Report) -> None:
        from gm.service.storyteller import Storyteller  # a first screen tells no story

        save = report.save
        if not are_worth_telling(save.kit.story.account(report.events(None), save.view(None))):
            return
        content = self._table.content_for(save.row)
        untold = self._table.events(save, None, self._notes.first_untold(save))
        if not (telling := Storyteller(content, save).narrate(untold)):
            return
        story = Story(revision=save.row.revision, text=telling.offline)
        activity = self.activities.of(save.row.id)
        with activity.changing():
            if activity.teller:
                activity.teller.give_up()  # the game has left that story behind
            activity.teller = activity.story = None
        if not (self._table.content_services.has_model and telling.prompt):
            self._notes.keep_story(save, replace(story, notices=tuple(content.notices())))
            return
        with activity.changing():
            activity.teller, activity.story = content, replace(story, text="", finished=False)
        threading.Thread(
            target=self._tell, args=(save, telling, story, activity), name="job", daemon=True
        ).start()

    def _tell(self, save: Save, telling: "Telling", story: Story, activity: Activity) -> None:
        def show(so_far: Story | None) -> bool:
            with activity.changing():
                if is_latest := activity.teller is telling.content:
                    activity.story, activity.teller = so_far, telling.content if so_far else None
            return is_latest

        try:
            with self._narrating:
                for text in telling:
                    if not show(replace(story, text=text, finished=False)):
                        return
            self._notes.keep_story(save, replace(story, text=text, notices=tuple(telling.content.notices())))
        except Failure as failure:
            log.warning("Game %s: a story was lost: %s", save.row.name, failure)
        finally:
            show(None)
