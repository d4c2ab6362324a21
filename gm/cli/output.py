"""Printing, whatever the terminal can show, and the options that commands share."""

import codecs
import io
import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.text import Text

from gm.cli.keyboard import ctrl_d_interrupts
from gm.cli.layout import lay_out
from gm.errors import BadInput
from gm.games.blocks import (
    Block,
)
from gm.games.kit import MAX_RUNGS
from gm.llm.request import Watcher
from gm.store.games import MAX_SEED
from gm.text import printable

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
ModelOption = Annotated[str | None, typer.Option(help="offline, or SERVICE:NAME, such as ollama:qwen3:8b.")]
VersionOption = Annotated[bool, typer.Option("--version", help="Print the version.")]
SeedOption = Annotated[
    int | None, typer.Option(min=-MAX_SEED, max=MAX_SEED, help="The same seed gives the same game.")
]
VoiceOption = Annotated[str | None, typer.Option(help="The narrator's voice; see `prompts list`.")]
CampaignOption = Annotated[str | None, typer.Option(help="A ladder of opponents; see `campaigns list`.")]
MatchOption = Annotated[
    int | None, typer.Option(min=1, max=MAX_RUNGS, help="Start at this opponent of the ladder.")
]
GameOptions = Annotated[list[str] | None, typer.Option("--option", help="KEY=VALUE, such as draw=cycle.")]
ConfigOption = Annotated[Path | None, typer.Option(help="Your copy of the game's config.json.")]

_LOOKALIKES = dict(
    zip("█░▓▒─━═│┃−–—→←↑↓×·•“”‘’…≤≥♥★✓✗▲■♣●°", "#.#:--=||---><^vx.*\"\"''~<>+*+x^#&oo", strict=True)
)


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """One plain character for each that the terminal lacks, so that columns stay in line."""
    assert isinstance(error, UnicodeEncodeError)
    text = ""
    for char in error.object[error.start : error.end]:
        bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
        text += (
            _LOOKALIKES.get(char)
            or bare
            or ("+" if "\u2500" <= char <= "\u257f" else "?" * Text(char).cell_len)
        )
    return text, error.end


def prepare_streams() -> None:
    codecs.register_error("lookalike", _lookalike)
    for stream, errors in (sys.stdout, "lookalike"), (sys.stderr, "lookalike"), (sys.stdin, "replace"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


@cache
def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def show(items: Iterable[Block | Text | str], *, stderr: bool = False) -> None:
    """Blocks are laid out, and other lines go as they are. Nothing that they hold can steer the terminal."""
    lines: list[Text] = []
    for item in items:
        if isinstance(item, Text | str):
            line = Text(item) if isinstance(item, str) else item.copy()
            line.plain = printable(line.plain)
            lines.append(line)
        else:
            lines += lay_out([item], follows=bool(lines))
    if lines:
        console(stderr=stderr).print(Text("\n").join(lines))


@contextmanager
def waiting(message: str) -> Iterator[Watcher | None]:
    """A spinner and a clock, where someone is watching. Its watcher lists a deck's cards as they arrive."""
    if not console(stderr=True).is_terminal:
        yield None
        return
    from gm.cli.spinner import Spinner

    with ctrl_d_interrupts(), (spinner := Spinner(message, console(stderr=True))):
        yield spinner.watch


def show_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def complain(message: str) -> None:
    show([Text.assemble(("Error: ", "bold red"), message)], stderr=True)


def warn(notices: Iterable[str]) -> None:
    show([Text(notice, "yellow") for notice in notices], stderr=True)


def game_options(pairs: list[str] | None) -> dict[str, str]:
    if any("=" not in pair for pair in pairs or ()):
        raise BadInput("--option takes KEY=VALUE.")
    return {
        key.strip().casefold(): value.strip() for key, _, value in (p.partition("=") for p in pairs or ())
    }
