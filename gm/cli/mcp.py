"""`gamemaster mcp`."""

from typing import Annotated

import typer

from gm.cli.web import HOST, PORT, Host, Port
from gm.service import GameService
from gm.settings import load_settings

app = typer.Typer()


@app.command()
def mcp(
    http: Annotated[
        bool, typer.Option("--http", help="Serve it at /mcp of the web server, with the link's token.")
    ] = False,
    host: Host = HOST,
    port: Port = PORT,
) -> None:
    """Let a chat assistant be the game master, over MCP."""
    # These are slow to import, and `--help` lists this command.
    from gm.cli.layout import as_text
    from gm.mcp.server import create_server
    from gm.service.assisted import AssistedService

    settings = load_settings()
    if not http:
        return create_server(AssistedService(settings), as_text).run()
    from gm.discord.config import read_config
    from gm.mcp.http import router_for
    from gm.web.server import run

    limits = read_config(settings).limits
    routes = router_for(create_server(AssistedService(settings, limits), as_text))
    return run(GameService(settings, limits), host, port, open_browser=False, more_routes=routes)
