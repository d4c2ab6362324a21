"""Playing through a pipe, in text or in JSON lines."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress

from pydantic import JsonValue
from rich.text import Text

from gm.cli import output
from gm.cli.layout import as_text
from gm.cli.narration import Narration
from gm.cli.sitting import Output, Sitting, offline_note, refusal
from gm.games.blocks import Block
from gm.service import MAX_LINE
from gm.text import clean

# A model's narration that is not ready by then comes with a later answer.
_GRACE_SECONDS = 0.25
_ENDING_SECONDS = 20


def _lines() -> Iterator[str]:
    """A line past the limit is cut, and so refused, without being held in memory."""
    while sys.stdin and (line := sys.stdin.readline(MAX_LINE + 2)):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(1 << 16)
        yield line.rstrip("\r\n")


def play_piped(sitting: Sitting, *, as_json: bool) -> None:
    told = deque[Block]()
    narration = Narration(sitting.service, told.extend)

    def answer(steps: Iterable[Output], opening: Iterable[Block] = ()) -> bool:
        """One answer for a line, however many steps it took. False after `quit`."""
        blocks, events, error, going_on = list(opening), list[JsonValue](), None, True
        for step in steps:
            if step.story:
                narration.begin(step.story)
                is_ending = step.story.over or step.story.waiting  # so nothing that follows may overtake it
                narration.wait(_ENDING_SECONDS if is_ending else _GRACE_SECONDS)
            story = [told.popleft() for _ in range(len(told))]
            blocks += [*step.log, *story, *([refusal(step.error)] if step.error else ()), *step.screen]
            blocks += step.tips
            events = [*(() if step.handover else events), *step.events]
            error, going_on = error or step.error, not step.quit
        update = sitting.update
        if not as_json:
            output.show(blocks)
            return going_on
        output.show_json(
            {
                "ok": error is None,
                "error": error,
                "game": update.game,
                "over": update.over,
                "legal": [choice.line for choice in update.choices if not choice.extra],
                "view": update.view,
                "events": events,
                "text": as_text(blocks),
                "save": update.save,
                "seat": update.seat,
            }
        )
        return going_on

    with suppress(KeyboardInterrupt):
        welcome = [*sitting.greet(), *offline_note(sitting.service.settings)]
        if not as_json:
            output.show(welcome)
        answer(sitting.open(), welcome if as_json else ())
        for line in _lines():
            if not as_json:
                output.show([Text(), Text(f"> {clean(line, 78)}", "bold")])
            if not answer(sitting.handle(line)):
                break
