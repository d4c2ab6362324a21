"""`gamemaster deck` and `gamemaster battle`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from gm.cli import output
from gm.content.game_content import ContentServices
from gm.content.policy import ContentPolicy
from gm.content.themes import check_theme
from gm.games import kit_for
from gm.games.arena.position import referee
from gm.games.packs import read_pack
from gm.settings import OFFLINE, load_settings
from gm.store.store import Store

app = typer.Typer()


@app.command()
def deck(
    theme: Annotated[str, typer.Argument(help="Any theme, or Random.")],
    game: Annotated[str, typer.Option(help="arena, daybreak, manafields or animagica.")] = "arena",
    seed: output.SeedOption = None,
    voice: output.VoiceOption = None,
    model: output.ModelOption = None,
    as_json: output.JsonOption = False,
) -> None:
    """Generate a starting deck."""
    kit, theme, settings = kit_for(game), check_theme(theme), load_settings(model)
    content_services = ContentServices(
        settings, None if settings.model == OFFLINE else Store(settings.database), read_pack=read_pack
    )
    content = content_services.for_game(
        secrets.randbits(40) if seed is None else seed, policy=ContentPolicy(voice)
    )
    content.voice()
    with output.waiting("The Game Master is at work") as content.watcher:
        made = kit.content.deck(theme, content)
    output.warn(content.notices())
    if as_json:
        output.show_json({"theme": made.theme, "source": made.source, "cards": made.cards})
    else:
        output.show(made.lines)


@app.command()
def battle(file: Path, as_json: output.JsonOption = False) -> None:
    """Referee one Arena battle phase from a position file."""
    result, lines = referee(file)
    if as_json:
        output.show_json(result)
    else:
        output.show(lines)
