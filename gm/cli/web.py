"""`gamemaster web`."""

from typing import Annotated

import typer

from gm.cli.options import ModelOption
from gm.service import GameService
from gm.settings import load_settings

app = typer.Typer()

Host = Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets your network in.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")]
HOST, PORT = "127.0.0.1", 8420


@app.command()
def web(
    host: Host = HOST,
    port: Port = PORT,
    browser: Annotated[bool, typer.Option(help="Open the link in your browser.")] = True,
    discord: Annotated[
        bool, typer.Option("--discord", help="Run the Discord bot in this process too.")
    ] = False,
    model: ModelOption = None,
) -> None:
    """Play in a browser, alone or with friends."""
    # These are slow to import, and `--help` lists this command.
    from gm.discord.config import read_config
    from gm.web.server import run

    settings = load_settings(model)
    service, bot = GameService(settings, read_config(settings).limits), None
    if discord:
        from gm.discord.process import prepare

        bot = prepare(settings, service)
    run(service, host, port, open_browser=browser, beside=bot)
