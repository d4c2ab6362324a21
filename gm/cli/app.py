"""The commands, and how their faults are reported."""

import os
import sys
from importlib import import_module

import typer

from gm.cli import output
from gm.cli.options import ModelOption, VersionOption
from gm.errors import Failure

# Only the module of the command that was asked for is imported, which keeps the first screen fast.
_COMMANDS = {
    "play": ("play",),
    "saves": ("saves", "history", "replay", "picture", "export", "import", "delete", "backup", "migrate"),
    "cards": ("deck", "battle"),
    "simulate": ("simulate",),
    "doctor": ("doctor", "usage"),
    "setup": ("setup",),
    "discord": ("discord",),
    "web": ("web",),
    "mcp": ("mcp",),
}
_GROUPS = ("prompts", "themes", "campaigns", "animagica")


def build(command: str | None = None) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback(invoke_without_command=True)
    def gamemaster(context: typer.Context, model: ModelOption = None, version: VersionOption = False) -> None:
        """A game master for card games. Alone, it resumes your last game or starts Summoner's Arena."""
        if model:
            os.environ["GAMEMASTER_MODEL"] = model
        if version:
            print(import_module("importlib.metadata").version("gamemaster"))
        elif context.invoked_subcommand is None:
            import_module("gm.cli.play").play()

    known = command in _GROUPS or any(command in names for names in _COMMANDS.values())
    for module, names in _COMMANDS.items():
        if command in names or (command and not known):
            app.add_typer(import_module(f"gm.cli.{module}").app)
    for group in _GROUPS:
        if command == group or (command and not known):
            app.add_typer(import_module(f"gm.cli.{group}").app, name=group)
    return app


def run() -> None:
    output.prepare_streams()
    try:
        build(next(iter(sys.argv[1:]), None))(prog_name="gamemaster")
    except Failure as failure:
        output.complain(str(failure))
        sys.exit(failure.status)
    except OSError as error:
        output.complain(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}")
        sys.exit(1)
    except Exception as error:
        if os.environ.get("GAMEMASTER_DEBUG"):
            raise
        output.complain(f"an unexpected fault, {error!r:.300}. Set GAMEMASTER_DEBUG=1 to see where.")
        sys.exit(1)
