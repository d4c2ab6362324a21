"""`gamemaster discord`."""

import typer

from gm.cli.options import ModelOption
from gm.settings import load_settings

app = typer.Typer()


@app.command()
def discord(model: ModelOption = None) -> None:
    """Run the Discord bot, with the token in DISCORD_TOKEN."""
    from gm.discord.process import run  # discord.py is slow to import, and `--help` lists this command

    run(load_settings(model))
