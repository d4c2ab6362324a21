"""Playing at a keyboard: history, completion, progress, and narration that streams above the prompt."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import suppress
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from gm.background import in_background
from gm.cli import output
from gm.cli.fitting import fit
from gm.cli.layout import lay_out
from gm.cli.narration import Narration
from gm.cli.pager import Pager, room
from gm.cli.playback import SECONDS_A_BEAT, Playback
from gm.cli.sitting import Output, Sitting, offline_note, refusal
from gm.games.blocks import Block, Show, paragraph
from gm.service import is_concession, is_end_of_turn, warned_choice
from gm.text import listing

if TYPE_CHECKING:
    from gm.cli.input_line import InputLine

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.2
_SPINNER = "-\\|/"
_WHILE_WATCHING = paragraph("Enter skips. `pace fast` hurries. `log` keeps the sums.", "dim")


class Terminal:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._settings = sitting, sitting.service.settings
        self._narration = Narration(
            sitting.service, lambda told: self._pager.add(told), lambda: self._input.redraw()
        )
        self._typed_ahead = deque[str]()
        self._pager, self._pace = Pager(self._pause), self._settings.pace
        self._ending = False
        """True while the story of a match that has just ended may still be coming."""
        self._is_board_new = False
        """True until a new match has been seen, whose first turn nobody means to pass out of habit."""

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

        try:
            if self._typed_ahead:
                return self._typed_ahead.popleft()
            return self._input.ask(message, status, (lambda: time.time() >= deadline) if deadline else None)
        finally:
            self._pager.mark_read()

    def _story(self) -> list[Block]:
        return [paragraph(self._narration.so_far, "story", depth=1)] if self._narration.so_far else []

    def _pause(self) -> None:
        """A line that is typed here is kept for the game, and whoever types ahead is not held up."""
        if self._typed_ahead or self._sitting.update.deadline:
            return
        line = self._input.ask("Press Enter to go on. ", self._story, None, keep=False)
        if line and not (self._is_board_new and is_end_of_turn(line)):
            self._typed_ahead.append(line)

    def _watch(self, show: Show) -> None:
        afterword = in_background(partial(self._sitting.answer, show.afterword)) if show.afterword else None
        playback, width = Playback(show.frames, self._pace), output.width()

        @cache
        def height() -> int:
            return min(room(), 1 + max(len(lay_out(frame.blocks, width)) for frame in show.frames))

        def status() -> list[Block]:
            """Every frame is as tall as the tallest, so that the board keeps its place."""
            frame = fit([*playback.now(), _WHILE_WATCHING], width, height())
            return [*frame[:-1], *[paragraph("")] * (height() - len(lay_out(frame, width))), frame[-1]]

        if not (playback.is_over() or self._typed_ahead) and (
            line := self._input.ask("", status, playback.is_over, keep=False)
        ):
            self._typed_ahead.append(line)
        self._pager.log(show.recap)
        if afterword:
            self._pager.add(self._wait_for(afterword.result))

    def _set_pace(self, line: str) -> bool:
        """False if the line is about something else."""
        word, *rest = line.casefold().split()
        if word != "pace" or len(rest) > 1:
            return False
        self._pace = next((pace for pace in SECONDS_A_BEAT if pace in rest), self._pace)
        paces = listing(SECONDS_A_BEAT, "or")
        output.show([paragraph(f"The pace is {self._pace}. It can be {paces}; GAMEMASTER_PACE keeps one.")])
        return True

    def _wait_for(self, work: Callable[[], T]) -> T:
        """The prompt stays open meanwhile, so Ctrl-C and Ctrl-D stop, and what is typed is kept."""
        future, began = in_background(work), time.monotonic()

        def status() -> list[Block]:
            progress, seconds = self._sitting.progress, time.monotonic() - began
            cards = [
                paragraph(name, label=f"{n:>4}")
                for n, name in enumerate(progress.names if progress else (), 1)
            ]
            doing = f"{progress or 'The Game Master is at work'} (Ctrl-C stops) {seconds:.0f} s"
            return [
                *self._story(),
                *cards,
                paragraph(doing, label=_SPINNER[int(seconds * 8) % len(_SPINNER)]),
            ]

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
            self._is_board_new = self._is_board_new or self._sitting.update.waiting
            if step.show:
                self._watch(step.show)
            if self._ending and step.log:  # a match's story belongs before the next one's greeting
                self._pager.stop_if_due()
                self._wait_for(partial(self._narration.wait, self._settings.timeout))
                self._ending = False
            self._pager.log(step.log)
            if step.story:
                self._narration.begin(step.story)
                self._ending = step.story.waiting
            if step.handover:
                self._ask(f"Pass the keyboard to {step.handover}, then press Enter. ")
                output.console().clear()
            self._pager.add([refusal(step.error, "red")] if step.error else ())
            if step.is_board:
                self._pager.board(step.screen, step.tips)
            elif step.is_paged:
                self._pager.in_pages(step.screen)
            else:
                self._pager.add(step.screen)
        return True

    def play(self, *, welcomed: bool) -> None:
        sitting = self._sitting
        welcome = sitting.greet()
        first = [*welcome, *offline_note(self._settings)]
        output.show([] if welcomed else first)
        opening = self._wait_for(lambda: list(sitting.open()))
        height = len(
            lay_out(
                [*first, *(block for step in opening for block in (*step.log, *step.screen))], output.width()
            )
        )
        # A move that is typed here is made, but nobody reads while an hourglass runs.
        crowded = welcome and height >= output.console().height and not sitting.update.deadline
        if crowded and (line := self._ask("Press Enter to begin. ")):
            self._typed_ahead.appendleft(line)
        self._show(iter(opening))
        while not sitting.update.over:
            self._is_board_new = False
            line = self._ask("> ", sitting.update.deadline)
            if line is None:
                self._show(sitting.expire())
            elif not line.strip() or self._set_pace(line) or not self._confirmed(line):
                continue
            elif not self._show(sitting.handle(line, watch=True)):
                return
        self._wait_for(partial(self._narration.wait, self._settings.timeout))

    def _confirmed(self, line: str) -> bool:
        if is_concession(line):
            warning = "Really concede? It counts as a loss."
        elif choice := warned_choice(line, self._sitting.update.choices):
            warning = choice.warning
        else:
            return True
        return (self._ask(f"{warning} (y/n) ") or "").casefold().startswith("y")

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
