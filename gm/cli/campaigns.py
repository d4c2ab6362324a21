"""`gamemaster campaigns`: the writers' tools for ladders of opponents."""

from typing import Annotated

import typer

from gm.cli import output
from gm.cli.findings import report
from gm.settings import OFFLINE, load_settings
from gm.writers import campaigns

app = typer.Typer(help="List, make and check ladders of opponents.", no_args_is_help=True)
GameOption = Annotated[str | None, typer.Option(help="arena, daybreak or manafields.")]


@app.command("list")
def list_(game: GameOption = None, as_json: output.JsonOption = False) -> None:
    """The ladders that `play --campaign` takes."""
    rows = [
        {"game": campaign.game, "name": campaign.name, "layer": "user" if campaign.is_own else "packaged"}
        for campaign in campaigns.listed(load_settings(OFFLINE).home, game)
    ]
    if as_json:
        output.show_json(rows)
    else:
        output.show(f"{row['game']:<11} {row['name']:<20} {row['layer']}" for row in rows)


@app.command()
def new(name: str, game: GameOption = None) -> None:
    """Start a ladder in your home folder, as a copy of the usual one."""
    made = campaigns.create(load_settings(OFFLINE).home, name, game or "arena")
    output.show(
        [f"Wrote {made.path}.", f"Play it with `gamemaster play {made.game} --campaign {made.name}`."]
    )


@app.command()
def check(
    name: Annotated[str | None, typer.Argument(help="Default: all.")] = None, game: GameOption = None
) -> None:
    """Check that ladders load, and list their opponents."""
    report(campaigns.check(load_settings(OFFLINE), name, game))
