"""Printing, whatever the terminal can show."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from gm.cli.layout import NARROWEST, WIDEST, WIDTH, lay_out
from gm.games.blocks import Block
from gm.service import Watcher
from gm.text import printable


def _plain_letters(error: UnicodeError) -> tuple[str, int]:
    """As wide as what they stand for, so that columns stay in line."""
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(
        set_cell_size(anyascii(char).strip(":") or ":", cell_len(char)) for char in lacking
    ), error.end


def prepare_streams() -> None:
    codecs.register_error("plain letters", _plain_letters)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain letters")
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Windows gives a pipe its old code page, whatever flows through it.
        sys.stdin.reconfigure(
            encoding=sys.stdin.encoding if sys.stdin.isatty() else "utf-8-sig", errors="replace"
        )


def console(*, stderr: bool = False) -> Console:
    return _console(stderr)


@cache
def _console(stderr: bool) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def in_colour(blocks: Iterable[Block]) -> str:
    """With the terminal's own escape codes."""
    with console().capture() as captured:
        show(blocks)
    return captured.get()


def width() -> int:
    """A pipe has no width of its own."""
    return max(NARROWEST, min(WIDEST, console().width)) if sys.stdout.isatty() else WIDTH


def show(items: Iterable[Block | Text | str], *, stderr: bool = False) -> None:
    """Blocks are laid out, and other lines go as they are. Nothing that they hold can steer the terminal."""
    lines: list[Text] = []
    for item in items:
        if isinstance(item, Text | str):
            line = Text(item) if isinstance(item, str) else item.copy()
            line.plain = printable(line.plain)
            lines.append(line)
        else:
            lines += lay_out([item], width(), follows=bool(lines))
    if lines:
        console(stderr=stderr).print(Text("\n").join(lines))


@contextmanager
def waiting(message: str) -> Iterator[Watcher | None]:
    """A spinner and a clock, where someone is watching. Its watcher lists a deck's cards as they arrive."""
    if not console(stderr=True).is_terminal:
        yield None
        return
    from gm.cli.spinner import Spinner

    with (spinner := Spinner(message, console(stderr=True))):
        yield spinner.watch


@contextmanager
def counting(message: str) -> Iterator[Callable[[int, int], None]]:
    """A progress bar, where someone is watching. It is told how many are done, and of how many."""
    from rich.progress import MofNCompleteColumn, Progress

    screen, columns = console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=screen, transient=True, redirect_stdout=False, disable=not screen.is_terminal
    ) as bar:
        task = bar.add_task(message, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def show_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def complain(message: str) -> None:
    show([Text.assemble(("Error: ", "bold red"), message)], stderr=True)


def warn(notices: Iterable[str]) -> None:
    show([Text(notice, "yellow") for notice in notices], stderr=True)
