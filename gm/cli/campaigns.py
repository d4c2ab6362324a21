"""`gamemaster campaigns`: the writers' tools for ladders and stories."""

from pathlib import Path
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.findings import report
from gm.cli.options import JsonOption
from gm.settings import OFFLINE, load_settings
from gm.writers import bundles, campaigns

app = typer.Typer(help="Make, check and share ladders and stories.", no_args_is_help=True)
GameOption = Annotated[str | None, typer.Option(help="arena, daybreak or manafields.")]


@app.command("list")
def list_(game: GameOption = None, as_json: JsonOption = False) -> None:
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
def new(
    name: str,
    game: GameOption = None,
    story: Annotated[bool, typer.Option("--story", help="Start from a short story instead.")] = False,
) -> None:
    """Start a ladder in your home folder, as a copy of the usual one."""
    made = campaigns.create(load_settings(OFFLINE).home, name, game or "arena", story=story)
    output.show(
        [f"Wrote {made.path}.", f"Play it with `gamemaster play {made.game} --campaign {made.name}`."]
    )


@app.command()
def check(
    name: Annotated[str | None, typer.Argument(help="Default: all.")] = None, game: GameOption = None
) -> None:
    """Check that campaigns load and lead everywhere, and list their opponents."""
    report(campaigns.check(load_settings(OFFLINE), name, game))


@app.command()
def read(
    name: str,
    path: Annotated[str | None, typer.Option(help="One way through, as in “won 2 lost”.")] = None,
) -> None:
    """Read a story without playing it."""
    output.show(campaigns.read(load_settings(OFFLINE).home, name, path))


@app.command()
def bundle(name: str, file: Path) -> None:
    """Write an Arena campaign, with your voice, packs and templates, to one new file."""
    places = bundles.bundle(load_settings(OFFLINE), name, file)
    output.show([f"Wrote {file}{', with:' if places else '.'}", *(f"  {place}" for place in places)])


@app.command()
def install(
    file: Path, name: Annotated[str | None, typer.Option(help="A name other than its own.")] = None
) -> None:
    """Add a bundled campaign. Its files apply to it alone."""
    stem, warnings = bundles.install(load_settings(OFFLINE), file, name)
    output.warn(warnings)
    output.show([f"Installed. Play it with `gamemaster play --campaign {stem}`."])


@app.command()
def remove(
    name: str, force: Annotated[bool, typer.Option("--force", help="Even if you have edited it.")] = False
) -> None:
    """Take an installed campaign away."""
    bundles.remove(load_settings(OFFLINE).home, name, force=force)
    output.show([f"Removed “{name}”."])
