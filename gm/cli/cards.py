"""`gamemaster deck` and `gamemaster battle`."""

from pathlib import Path
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.options import GAME_HELP, JsonOption, ModelOption, SeedOption, VoiceOption
from gm.games.blocks import paragraph
from gm.settings import load_settings
from gm.writers import cards

app = typer.Typer()


@app.command()
def deck(
    theme: Annotated[str, typer.Argument(help="Any theme, or Random.")],
    game: Annotated[str, typer.Option(help=GAME_HELP)] = "arena",
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw the cards in a new .png, .jpg or .webp.")
    ] = None,
    campaign: Annotated[str | None, typer.Option(help="Also use this campaign's own packs.")] = None,
    seed: SeedOption = None,
    voice: VoiceOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Generate a starting deck."""
    settings = load_settings(model)
    with output.waiting("The Game Master is at work") as watcher:
        made, notices = cards.deal(
            settings, game, theme, seed=seed, voice=voice, watcher=watcher, picture=picture, campaign=campaign
        )
    output.warn(notices)
    if as_json:
        output.show_json(
            {"theme": made.theme, "source": made.source, "subjects": list(made.subjects), "cards": made.cards}
        )
    else:
        output.show([*made.lines, *[paragraph(f"Drawn in {picture}.", gap=True)] * bool(picture)])


@app.command()
def battle(file: Path, as_json: JsonOption = False) -> None:
    """Referee one Arena battle phase from a position file."""
    result, lines = cards.referee(file)
    if as_json:
        output.show_json(result)
    else:
        output.show(lines)
