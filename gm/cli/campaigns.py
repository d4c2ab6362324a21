"""`gamemaster campaigns`: the writers' tools for ladders of opponents."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.themes import MAX_NAME, file_stem, warn_of_unread
from gm.content.game_content import ContentServices
from gm.errors import BadInput
from gm.files.finding import layered, packaged, slug
from gm.files.reading import read_text
from gm.files.writing import write_new
from gm.games import GAMES, kit_for
from gm.games.kit import AnyKit
from gm.settings import OFFLINE, load_settings
from gm.text import clean, listing

app = typer.Typer(help="List, make and check ladders of opponents.", no_args_is_help=True)
GameOption = Annotated[str | None, typer.Option(help="arena, daybreak or manafields.")]


def _with_ladder(game: str) -> AnyKit:
    kit = kit_for(game)
    if kit.default_campaign is None:
        raise BadInput(f"{kit.title} has no ladder of opponents.")
    return kit


def _campaigns(home: Path, game: str | None) -> list[tuple[str, str, Path]]:
    games = [_with_ladder(game).name] if game else GAMES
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
    kit = _with_ladder(game or "arena")
    folder = f"campaigns/{kit.name}"
    usual = read_text(packaged(folder) / f"{kit.default_campaign}.toml")
    title = json.dumps(clean(name), ensure_ascii=False)
    head, mark, rungs = usual.partition("\n[[")
    head = re.sub(r"(?m)^(name|title) = .*", lambda line: f"{line[1]} = {title}", head)
    head = re.sub(r"(?m)^(rank|opens) = .*\n", "", head)
    path = load_settings(OFFLINE).home / folder / f"{file_stem(name)}.toml"
    write_new(path, head + mark + rungs)
    output.show([f"Wrote {path}.", f"Play it with `gamemaster play {kit.name} --campaign {path.stem}`."])


@app.command()
def check(
    name: Annotated[str | None, typer.Argument(help="Default: all.")] = None, game: GameOption = None
) -> None:
    """Check that ladders load, and list their opponents."""
    settings = load_settings(OFFLINE)
    content = ContentServices(settings, None).for_game(0)
    stem = name and slug(Path(name).name.removesuffix(".toml"))
    campaigns = _campaigns(settings.home, game)
    found = [(g, known) for g, known, _ in campaigns if stem in (None, known)]
    if not (name and found):
        read = (path for *_, path in _campaigns(settings.home, None))
        warn_of_unread(settings.home / "campaigns", read, "A campaign is campaigns/GAME/NAME.toml.")
    if not found:
        choices = listing(dict.fromkeys(known for _, known, _ in campaigns), "or")
        raise BadInput(f"There is no campaign called “{clean(name or '', MAX_NAME)}”. Choose {choices}.")

    def summary(campaign: tuple[str, str]) -> str:
        opponents = kit_for(campaign[0]).content.check_campaign(campaign[1], content)
        return "\n  ".join([f"{' '.join(campaign)}: sound", *(opponents if name else ())])

    output.check_each(found, summary)
