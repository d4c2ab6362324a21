"""`gamemaster animagica`: the card set, for writers and illustrators."""

from typing import Annotated

import typer

from gm.cli import output
from gm.cli.findings import report
from gm.cli.options import JsonOption
from gm.settings import load_settings
from gm.writers import animagica

app = typer.Typer(
    help="AniMagica's card set: read it, edit it, export its art prompts.", no_args_is_help=True
)

_File = Annotated[str | None, typer.Argument(help="A clan, `neutral` or `spells`. Default: all.")]


@app.command()
def cards(file: _File = None) -> None:
    """Show the cards, with the numbers that the engine gave them."""
    for portrait in animagica.portraits(load_settings().home, file):
        output.show(portrait)


@app.command()
def art(file: _File = None, as_json: JsonOption = False) -> None:
    """Print a prompt for an image model for each card, one a line."""
    exported = animagica.export(load_settings().home, file)
    if as_json:
        output.show_json(exported)
    else:
        output.show(f"{card['name']}: {card['art_prompt']}" for card in exported)


@app.command()
def eject(file: Annotated[str, typer.Argument(help="A clan, `neutral` or `spells`.")]) -> None:
    """Copy a card file into your home folder, where new games read it."""
    output.show(
        [f"Edit {animagica.eject(load_settings().home, file)}, then run `gamemaster animagica check`."]
    )


@app.command()
def check() -> None:
    """Check and price every card, your own files included."""
    report(animagica.check(load_settings().home))
