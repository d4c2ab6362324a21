"""`gamemaster themes`: the writers' tools for theme packs."""

from dataclasses import asdict
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.findings import report
from gm.cli.options import JsonOption, ModelOption
from gm.errors import BadInput
from gm.games.blocks import grid
from gm.settings import OFFLINE, load_settings
from gm.writers import themes

app = typer.Typer(help="List, make and check theme packs.", no_args_is_help=True)


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
    """The library's subjects, and your own packs."""
    packs = themes.listed(load_settings(OFFLINE).home)
    if as_json:
        output.show_json(list(map(asdict, packs)))
    else:
        output.show([grid(((pack.name, pack.blurb) for pack in packs), 22)])


@app.command()
def new(
    name: str,
    draft: Annotated[bool, typer.Option("--draft", help="Let the model write the first draft.")] = False,
    model: ModelOption = None,
) -> None:
    """Start a pack in your home folder, ready to play and to edit."""
    settings = load_settings(model if draft or model else OFFLINE)
    if draft and settings.model == OFFLINE:
        raise BadInput("--draft needs a model: give --model, or set GAMEMASTER_MODEL.")
    with output.waiting("Drafting") as watcher:
        pack = themes.create(settings, name, watcher)
    output.warn(pack.notices)
    output.show([f"Wrote {pack.path} (source: {pack.source}). Edit it, then run `gamemaster themes check`."])


@app.command()
def check(
    packs: Annotated[list[str] | None, typer.Argument(help="Names or files. Default: all.")] = None,
) -> None:
    """Check that packs load and make a deck, and that Mana Fields' settings load."""
    report(themes.check(load_settings(OFFLINE).home, packs or ()))
