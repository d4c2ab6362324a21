"""`gamemaster campaigns`: the writers' tools for ladders of opponents."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.themes import file_stem
from gm.content.studio import Workshop
from gm.errors import BadInput
from gm.files import layered, listed, packaged, read_text, slug, write_new
from gm.games import GAMES, kit_for
from gm.settings import OFFLINE, load_settings
from gm.text import clean

app = typer.Typer(help="List, make and check ladders of opponents.")
GameOption = Annotated[str | None, typer.Option(help="arena, daybreak or manafields.")]


def _campaigns(home: Path, game: str | None) -> list[tuple[str, str, Path]]:
    games = [kit_for(game).name] if game else GAMES
    return [(g, name, path) for g in games for name, path in layered(home, f"campaigns/{g}", ".toml").items()]


@app.command("list")
def list_(game: GameOption = None, as_json: output.JsonOption = False) -> None:
    """The ladders that `play --campaign` takes."""
    home = load_settings(OFFLINE).home
    rows = [
        {"game": g, "name": name, "layer": "user" if path.is_relative_to(home / "campaigns") else "packaged"}
        for g, name, path in _campaigns(home, game)
    ]
    if as_json:
        output.show_json(rows)
    else:
        output.show(f"{row['game']:<11} {row['name']:<20} {row['layer']}" for row in rows)


@app.command()
def new(name: str, game: GameOption = None) -> None:
    """Start a ladder in your home folder, as a copy of the usual one."""
    kit = kit_for(game or "arena")
    folder = f"campaigns/{kit.name}"
    if kit.default_campaign is None:
        raise BadInput(f"{kit.title} has no ladder of opponents.")
    usual = read_text(listed(packaged(folder), ".toml")[kit.default_campaign])
    title = f"name = {json.dumps(clean(name), ensure_ascii=False)}"
    head, mark, rungs = usual.partition("\n[[")
    head = re.sub(r"(?m)^(rank|opens) = .*\n", "", re.sub(r"(?m)^name = .*", lambda _: title, head))
    path = load_settings(OFFLINE).home / folder / f"{file_stem(name)}.toml"
    write_new(path, head + mark + rungs)
    output.show([f"Wrote {path}.", f"Play it with `gamemaster play {kit.name} --campaign {path.stem}`."])


@app.command()
def check(
    name: Annotated[str | None, typer.Argument(help="Default: all.")] = None, game: GameOption = None
) -> None:
    """Check that ladders load, and list their opponents."""
    settings = load_settings(OFFLINE)
    studio = Workshop(settings, None).studio(0)
    stem = name and slug(Path(name).name.removesuffix(".toml"))
    found = [(g, known) for g, known, _ in _campaigns(settings.home, game) if stem in (None, known)]
    if not found:
        raise BadInput(
            f"There is no such campaign in {settings.home / 'campaigns'}; `campaigns list` shows them."
        )

    def summary(campaign: tuple[str, str]) -> str:
        opponents = kit_for(campaign[0]).check_campaign(campaign[1], studio)
        return "\n  ".join([f"{' '.join(campaign)}: sound", *(opponents if name else ())])

    output.check_each(found, summary)
