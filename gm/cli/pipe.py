"""Playing through a pipe, in text or in JSON lines."""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from gm.cli import output
from gm.cli.layout import as_text
from gm.cli.narration import Narration, story_lines
from gm.games.blocks import (
    Block,
    bold,
    paragraph,
)
from gm.games.records import record_json
from gm.session.screens import offline_note
from gm.session.session import MAX_LINE, Reply, Session
from gm.table.save import Report
from gm.table.table import Table
from gm.text import clean

# A model's narration that is not ready by then comes with a later answer.
_GRACE_SECONDS = 0.25
_LEGACY_SECONDS = 20


def _lines() -> Iterator[str]:
    """A line past the limit is cut, and so refused, without being held in memory."""
    while sys.stdin and (line := sys.stdin.readline(MAX_LINE + 2)):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        yield line.rstrip("\r\n")


def play_piped(table: Table, report: Report, *, as_json: bool) -> None:
    session, told = Session(table, report.save), deque[Block]()
    narration = Narration(told.extend)

    def answer(reply: Reply, before: list[Block]) -> None:
        if reply.story and table.content_services.has_model:
            narration.begin(reply.story)
            narration.wait(_LEGACY_SECONDS if session.save.row.over else _GRACE_SECONDS)
        elif reply.story:
            told.extend(story_lines(reply.story.offline))
        story = [told.popleft() for _ in range(len(told))]
        lines = [
            *before,
            *reply.log,
            *story,
            *([paragraph(reply.error)] if reply.error else ()),
            *reply.screen,
        ]
        if not as_json:
            output.show(lines)
            return
        output.show_json(
            {
                "ok": reply.error is None,
                "error": reply.error,
                "game": session.save.kit.name,
                "over": session.save.row.over,
                "legal": session.legal,
                "view": session.save.kit.presenter.view_json(session.view),
                "events": [record_json(event) for event in reply.events],
                "text": as_text(lines),
                "save": session.save.row.name,
                "seat": session.seat,
            }
        )

    with suppress(KeyboardInterrupt):
        welcome = [*session.greet(), *offline_note(table.settings)]
        if not as_json:
            output.show(welcome)
        answer(session.open(report.notices), welcome if as_json else [])
        for line in _lines():
            reply = session.handle(line)
            answer(reply, [] if as_json else [paragraph(""), paragraph(bold(f"> {clean(line, 78)}"))])
            if reply.quit:
                break
