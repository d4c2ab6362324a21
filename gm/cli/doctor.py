"""`gamemaster doctor` and `gamemaster usage`."""

import os
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.model_check import check_model, verdict
from gm.cli.options import JsonOption, ModelOption
from gm.discord.config import read_config
from gm.errors import Failure
from gm.service import GameService, usage_table
from gm.settings import OFFLINE, Settings, load_settings
from gm.writers.unread import unread

app = typer.Typer()


def _saves(service: GameService) -> str:
    with output.counting("Replaying the saves") as progress:
        return service.health.saves(progress)


def _discord(settings: Settings) -> str:
    read_config(settings)
    return f"sound settings; DISCORD_TOKEN is {'set' if os.environ.get('DISCORD_TOKEN') else 'not set'}"


def _model(settings: Settings) -> str:
    return "offline; `gamemaster setup` adds one" if settings.model == OFFLINE else check_model(settings)


@app.command()
def doctor(model: ModelOption = None) -> None:
    """Check the settings, saves and model, and say what to fix."""
    settings = load_settings(model)
    verdict("ok", f"settings: the home folder is {settings.home}")
    for warning in unread(settings.home):
        verdict("warn", warning)
    service = cache(lambda: GameService(settings))
    checks: dict[str, Callable[[], str]] = {
        "database": lambda: service().health.database(),
        "saves": lambda: _saves(service()),
        "voice": lambda: service().health.voice(),
        "games": lambda: service().health.games(),
        "discord": lambda: _discord(settings),
        "model": lambda: _model(settings),
    }
    faults = []
    for name, check in checks.items():
        try:
            verdict("ok", f"{name}: {check()}")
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
    as_json: JsonOption = False,
) -> None:
    """Model calls and tokens, retries included."""
    totals = GameService(load_settings(OFFLINE)).standings.usage(save, by_user=by_member)
    if as_json:
        output.show_json([asdict(total) for total in totals])
    else:
        output.show(usage_table(totals, "Member" if by_member else "Task"))
