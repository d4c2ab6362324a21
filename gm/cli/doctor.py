"""`gamemaster doctor` and `gamemaster usage`."""

import os
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.model_check import check_model, verdict
from gm.discord.config import read_config
from gm.errors import Failure
from gm.games import GAMES, kit_for
from gm.games.kit import Setup
from gm.session.screens import usage_table
from gm.settings import OFFLINE, load_settings
from gm.table.checkup import check_database, check_saves
from gm.table.table import Table

app = typer.Typer()


def _voice(table: Table) -> str:
    table.content_services.for_game(0).voice()
    return f"{table.settings.voice or 'classic'}, in {table.settings.language}"


def _games(table: Table) -> str:
    """Starting a game reads the user's copies of its numbers, cards and usual ladder."""
    for game in GAMES:
        kit_for(game).rules.start(Setup(0), table.content_services.for_game(0))
    return "each one starts"


def _discord(table: Table) -> str:
    read_config(table.settings)
    return f"sound settings; DISCORD_TOKEN is {'set' if os.environ.get('DISCORD_TOKEN') else 'not set'}"


def _model(table: Table) -> str:
    if not table.content_services.has_model:
        return "offline; `gamemaster setup` adds one"
    return check_model(table.content_services)


@app.command()
def doctor(model: output.ModelOption = None) -> None:
    """Check the settings, the database, every save and the model, and say what to fix."""
    settings = load_settings(model)
    verdict("ok", f"settings: the home folder is {settings.home}")
    table = cache(lambda: Table(settings))
    checks: dict[str, Callable[[Table], str]] = {
        "database": check_database,
        "saves": lambda table: check_saves(table, lambda done, total: None),
        "voice": _voice,
        "games": _games,
        "discord": _discord,
        "model": _model,
    }
    faults = []
    for name, check in checks.items():
        try:
            verdict("ok", f"{name}: {check(table())}")
        except Failure as failure:
            verdict("FAIL", name)
            faults.append(str(failure))
    if faults:
        raise Failure("\n".join(dict.fromkeys(faults)))


@app.command()
def usage(
    save: Annotated[str | None, typer.Option(help="Only this save.")] = None,
    by_member: Annotated[
        bool, typer.Option("--by-member", help="By who played, instead of by task.")
    ] = False,
    as_json: output.JsonOption = False,
) -> None:
    """Model calls and tokens, retries included."""
    store = Table(load_settings(OFFLINE)).store
    totals = store.usage.totals(by_member, store.games.id_of(save) if save else None)
    if as_json:
        output.show_json([asdict(total) for total in totals])
    else:
        output.show(usage_table(totals, "Member" if by_member else "Task"))
