"""Playing at a keyboard: history, completion, progress, and narration that streams above the prompt."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from gm.background import in_background
from gm.cli import output
from gm.cli.layout import lay_out
from gm.cli.narration import Narration
from gm.cli.sitting import Output, Sitting, offline_note
from gm.games.blocks import Block, paragraph
from gm.service import is_concession

if TYPE_CHECKING:
    from gm.cli.input_line import InputLine

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.2
_SPINNER = "-\\|/"


class Terminal:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._settings = sitting, sitting.service.settings
        self._narration = Narration(sitting.service, output.show, lambda: self._input.redraw())
        self._typed_ahead = deque[str]()

    @cached_property
    def _input(self) -> "InputLine":
        from gm.cli.input_line import InputLine  # after the first screen, which it would delay

        return InputLine(self._settings.home / "history", self._words)

    def _words(self) -> list[str]:
        update = self._sitting.update
        return [*update.words, *(choice.line for choice in update.choices)]

    def _ask(self, message: str, deadline: float | None = None) -> str | None:
        """None if the deadline passes first."""

        def status() -> list[Block]:
            clock = f"{max(0, deadline - time.time()):.0f} s left" if deadline else ""
            return [paragraph(text, "story", depth=1)] if (text := self._narration.so_far or clock) else []

        if self._typed_ahead:
            return self._typed_ahead.popleft()
        return self._input.ask(message, status, (lambda: time.time() >= deadline) if deadline else None)

    def _wait_for(self, work: Callable[[], T]) -> T:
        """The prompt stays open meanwhile, so Ctrl-C and Ctrl-D stop, and what is typed is kept."""
        future, began = in_background(work), time.monotonic()

        def status() -> list[Block]:
            progress, seconds = self._sitting.progress, time.monotonic() - began
            cards = [
                paragraph(name, label=f"{n:>4}")
                for n, name in enumerate(progress.names if progress else (), 1)
            ]
            story = [paragraph(self._narration.so_far, "story", depth=1)] if self._narration.so_far else []
            doing = f"{progress or 'The Game Master is at work'} (Ctrl-C stops) {seconds:.0f} s"
            return [*story, *cards, paragraph(doing, label=_SPINNER[int(seconds * 8) % len(_SPINNER)])]

        futures.wait([future], _UNNOTICED_SECONDS)
        while not future.done():
            if line := self._input.ask("", status, future.done, keep=False):
                self._typed_ahead.append(line)
        return future.result()

    def _show(self, steps: Iterator[Output]) -> bool:
        """False after `quit`."""
        while step := self._wait_for(partial(next, steps, None)):
            if step.quit:
                return False
            output.show(step.log)
            if step.story:
                self._narration.begin(step.story)
            if step.handover:
                self._ask(f"Pass the keyboard to {step.handover}, then press Enter. ")
                output.console().clear()
            output.show([*([paragraph(step.error, "red")] if step.error else ()), *step.screen])
        return True

    def play(self, *, welcomed: bool) -> None:
        sitting = self._sitting
        welcome = sitting.greet()
        first = [*welcome, *offline_note(self._settings)]
        output.show([] if welcomed else first)
        opening = self._wait_for(lambda: list(sitting.open()))
        height = len(lay_out([*first, *(block for step in opening for block in (*step.log, *step.screen))]))
        # A move that is typed here is made, but nobody reads while an hourglass runs.
        crowded = welcome and height >= output.console().height and not sitting.update.deadline
        if crowded and (line := self._ask("Press Enter to begin. ")):
            self._typed_ahead.appendleft(line)
        self._show(iter(opening))
        while not sitting.update.over:
            line = self._ask("> ", sitting.update.deadline)
            if line is None:
                self._show(sitting.expire())
            elif line.strip() and self._confirmed(line) and not self._show(sitting.handle(line)):
                return
        self._wait_for(partial(self._narration.wait, self._settings.timeout))

    def _confirmed(self, line: str) -> bool:
        if not is_concession(line):
            return True
        return (self._ask("Really concede? It counts as a loss. (y/n) ") or "").casefold().startswith("y")

    def farewell(self) -> None:
        update = self._sitting.update
        again = (
            f"`gamemaster play {update.game}` starts another." if update.over else "`gamemaster` resumes it."
        )
        output.show([paragraph(f"Saved as “{update.save}”. {again}", "dim")])


def play_in_terminal(sitting: Sitting, *, welcomed: bool) -> None:
    terminal = Terminal(sitting)
    with suppress(KeyboardInterrupt, EOFError):
        terminal.play(welcomed=welcomed)
    terminal.farewell()
