"""What is said about a game outside its log. It is stored, so that every process can show it."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from engine.game import Move, read_move, write_move
from gm.games.blocks import Span, bold, paragraph, spans
from gm.service.updates import Blocks, Story
from gm.store.store import Store
from gm.table.save import Report, Save

TOLD_UP_TO = "told up to"
_TIPS_AT_ONCE = 3
_NOTICES_KEPT = 12
_STORY_LASTS = 3
"""Revisions for which a story stays up: a model's may arrive after the next move."""


class Notes:
    def __init__(self, store: Store) -> None:
        self._store, self._games = store, store.games

    def keep_story(self, save: Save, story: Story) -> None:
        if story.notices:
            self._games.keep_newer_note(
                save.row.id, "story notices", story.revision, json.dumps(story.notices)
            )
        self._games.keep_newer_note(save.row.id, "story", story.revision, story.text)

    def story(self, game_id: int, revision: int) -> Story | None:
        """The latest, unless it is old news at that revision."""
        told_at, text = self._games.numbered_note(game_id, "story") or (0, "")
        if not text or revision - told_at > _STORY_LASTS:
            return None
        noted_at, notices = self._games.numbered_note(game_id, "story notices") or (-1, "")
        return Story(
            revision=told_at, text=text, notices=tuple(json.loads(notices)) if noted_at >= told_at else ()
        )

    def first_untold(self, save: Save) -> int:
        """Where in the log the next story begins. A turn's cards were played before the move that fights."""
        return int(self._games.note(save.row.id, TOLD_UP_TO) or 0)

    def annotate(self, report: Report) -> None:
        """Keep a step's tips and notices."""
        self.give_tips(report)
        if report.notices:
            row = report.save.row
            kept = [*self._kept_notices(row.id), *((row.revision, *notice) for notice in report.notices)]
            self._games.set_note(row.id, "notices", json.dumps(kept[-_NOTICES_KEPT:]))

    def notices(self, save: Save, seat: int | None, since: int) -> tuple[str, ...]:
        return tuple(
            text
            for revision, text, reader in self._kept_notices(save.row.id)
            if since < revision <= save.row.revision and reader in (None, seat)
        )

    def _kept_notices(self, game_id: int) -> list[tuple[int, str, int | None]]:
        return list(json.loads(self._games.note(game_id, "notices") or "[]"))

    def give_tips(self, report: Report) -> None:
        """A user is told each rule once, when it first matters, so a tip is kept for that decision."""
        save, row = report.save, report.save.row
        for seat in save.awaited:
            if self.tips(save, seat):
                continue
            owner, tips = f"member {row.seats[seat].member}", list[object]()
            for key, lesson in save.kit.presenter.lessons(report.events(seat), save.view(seat)):
                if len(tips) < _TIPS_AT_ONCE and self._store.first_time(owner, f"{row.game} lesson {key}"):
                    tips.append([asdict(span) for span in spans(lesson)])
            if tips:
                given = json.dumps([row.decisions[seat], tips])
                self._games.keep_newer_note(row.id, f"lessons {seat}", row.revision, given)

    def tips(self, save: Save, seat: int, since: int | None = None) -> Blocks:
        note = self._games.numbered_note(save.row.id, f"lessons {seat}")
        if note is None or (since is not None and note[0] <= since):
            return ()
        decision, tips = json.loads(note[1])
        texts = ([Span(**span | {"shorter": ()}) for span in tip] for tip in tips)
        is_current = decision == save.row.decisions[seat]
        return tuple(paragraph(text, "cyan", label=bold("Tip:")) for text in texts if is_current)

    def propose(self, save: Save, seat: int, moves: Sequence[Move]) -> None:
        proposal = [save.row.decisions[seat], list(map(write_move, moves))]
        self._games.set_note(save.row.id, f"proposal {seat}", json.dumps(proposal))

    def take_proposal(self, save: Save, seat: int) -> list[Move]:
        """It lapses with the next line, whatever that is."""
        if (note := self._games.note(save.row.id, f"proposal {seat}")) is None:
            return []
        self._games.delete_note(save.row.id, f"proposal {seat}")
        decision, lines = json.loads(note)
        return list(map(read_move, lines)) if decision == save.row.decisions[seat] else []

    def next_page(self, save: Save, seat: int) -> int:
        """0, then 1, and so on."""
        page = int(self._games.note(save.row.id, f"page {seat}") or 0)
        self._games.set_note(save.row.id, f"page {seat}", str(page + 1))
        return page
