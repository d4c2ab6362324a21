"""Playing at a keyboard: history, completion, progress, and narration that streams below the prompt."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from gm.cli import output
from gm.cli.layout import lay_out
from gm.cli.narration import Narration, story_lines
from gm.games.blocks import (
    paragraph,
)
from gm.session.screens import COMMANDS, offline_note
from gm.session.session import Reply, Session
from gm.table.save import Report
from gm.table.table import Table

if TYPE_CHECKING:
    from gm.cli.prompt import Prompt


class Terminal:
    def __init__(self, table: Table, report: Report) -> None:
        self._table = table
        self._session = Session(table, report.save, lambda: output.waiting("The Game Master is at work"))
        self._narration = Narration(output.show, self._redraw)
        self._prompt: Prompt | None = None

    def _redraw(self) -> None:
        if self._prompt:
            self._prompt.redraw()

    def _ask(self, message: str, deadline: float | None = None) -> str | None:
        if self._prompt is None:
            from gm.cli.prompt import Prompt  # after the first screen, which it would delay

            self._prompt = Prompt(self._table.settings.home / "history", self._words, self._status)
        return self._prompt.ask(message, deadline)

    def _words(self) -> list[str]:
        session, kit = self._session, self._session.save.kit
        return [*kit.input.words(session.view), *session.legal, *kit.presenter.commands, *COMMANDS]

    def _status(self) -> str:
        deadline = self._session.save.row.deadline
        return self._narration.so_far or (f"{max(0, deadline - time.time()):.0f} s left" if deadline else "")

    def _show(self, reply: Reply) -> None:
        output.show(reply.log)
        if reply.story and not self._table.content_services.has_model:
            output.show(story_lines(reply.story.offline))
        elif reply.story:
            self._narration.begin(reply.story)
        if reply.handover:
            self._ask(f"Pass the keyboard to {reply.handover}, then press Enter. ")
            output.console().clear()
        if reply.error:
            output.show([paragraph(reply.error, "red")])
        output.show(reply.screen)

    def play(self, report: Report, *, welcomed: bool) -> None:
        session = self._session
        welcome = session.greet()
        output.show([] if welcomed else [*welcome, *offline_note(self._table.settings)])
        opening, line = session.open(report.notices), None
        # A move that is typed here is made, but nobody reads while an hourglass runs.
        crowded = len(lay_out([*welcome, *opening.log, *opening.screen])) + 1 >= output.console().height
        if welcome and crowded and not session.save.row.deadline:
            line = self._ask("Press Enter to begin. ")
        self._show(opening)
        while not session.save.row.over:
            line = line or self._ask("> ", session.save.row.deadline)
            if line is None:
                self._show(session.expire() or Reply())
            elif line.strip() and self._confirmed(line):
                if (reply := session.handle(line)).quit:
                    return
                self._show(reply)
            line = None
        if self._narration.so_far:
            with output.waiting("The Game Master is writing"):
                self._narration.wait(self._table.settings.timeout)

    def _confirmed(self, line: str) -> bool:
        if not self._session.concedes(line):
            return True
        return (self._ask("Really concede? It counts as a loss. (y/n) ") or "").casefold().startswith("y")

    def farewell(self) -> None:
        row = self._session.save.row
        again = f"`gamemaster play {row.game}` starts another." if row.over else "`gamemaster` resumes it."
        output.show([paragraph(f"Saved as “{row.name}”. {again}", "dim")])


def play_in_terminal(table: Table, report: Report, *, welcomed: bool) -> None:
    terminal = Terminal(table, report)
    with suppress(KeyboardInterrupt, EOFError):
        terminal.play(report, welcomed=welcomed)
    terminal.farewell()
