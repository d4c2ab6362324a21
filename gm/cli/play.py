"""`gamemaster play`: find or start the save, and hand it to the right kind of sitting."""

import secrets
import sys
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.pipe import play_piped
from gm.content.themes import check_theme
from gm.errors import BadInput
from gm.games import kit_for
from gm.games.kit import Setup
from gm.session import screens
from gm.settings import load_settings
from gm.table.new_game import check_name
from gm.table.save import LOCAL, Report
from gm.table.table import Table
from gm.text import YOU

app = typer.Typer()


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(help="arena, daybreak, manafields or animagica.")] = None,
    save: Annotated[str | None, typer.Option(help="The save to resume, or to start.")] = None,
    theme: Annotated[
        list[str] | None, typer.Option(help="Any theme, or Random. One for each person.")
    ] = None,
    seed: output.SeedOption = None,
    new: Annotated[bool, typer.Option("--new", help="Start a game instead of resuming one.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Today's challenge, the same for everyone.")] = False,
    players: Annotated[int | None, typer.Option(min=1, max=8, help="People at this keyboard.")] = None,
    level: Annotated[
        int | None, typer.Option(min=1, max=10, help="A single game against bots of this level.")
    ] = None,
    campaign: output.CampaignOption = None,
    match: output.MatchOption = None,
    option: output.GameOptions = None,
    config: output.ConfigOption = None,
    voice: output.VoiceOption = None,
    model: output.ModelOption = None,
    as_json: output.JsonOption = False,
) -> None:
    """Resume a save, or start it."""
    people = (YOU,) if (players or 1) == 1 else tuple(f"Player {n + 1}" for n in range(players or 1))
    themes = tuple(map(check_theme, theme or ()))
    chosen = Setup(0, people, themes, level, campaign, match or 1, output.game_options(option), config)
    customised = chosen != Setup(0) or seed is not None
    setup = replace(chosen, seed=secrets.randbits(40) if seed is None else seed)
    game = game and kit_for(game).name
    if daily:
        if customised:
            raise BadInput("The daily challenge is the same for everyone, so it takes no other choices.")
        today = datetime.now(UTC).date()
        save, setup = save or f"daily-{game or 'arena'}-{today}", Setup(today.toordinal(), themes=("Random",))
    settings, at_keyboard = (
        load_settings(model),
        bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()),
    )
    # Making the database is the slowest part of a start, so the very first welcome does not wait for it.
    if welcomed := at_keyboard and not as_json and not settings.database.exists():
        output.show([*screens.welcome(kit_for(game or "arena")), *screens.offline_note(settings)])
    table = Table(settings)
    name = check_name(save) if save is not None else None if new or customised else _last_game(table, game)
    if name and table.store.games.exists(name) and not new:
        report = _resume(table, name, game, customised)
    else:
        game = game or "arena"
        ranked = seed is None and match is None and len(people) == 1
        report = table.create(name or _free_name(table, game), game, setup, voice=voice, ranked=ranked)
    if voice and voice != report.save.row.voice:
        report = Report(table.set_voice(report.save, voice), (), report.notices)
    with table.faults_as_damage(report.save):
        if as_json or not at_keyboard:
            play_piped(table, report, as_json=as_json)
        else:
            from gm.cli.terminal import play_in_terminal

            play_in_terminal(table, report, welcomed=welcomed)


def _last_game(table: Table, game: str | None) -> str | None:
    running = (save for save in table.store.games.listing(LOCAL) if not save.over)
    return next((save.name for save in running if game in (None, save.game)), None)


def _free_name(table: Table, game: str) -> str:
    return next(name for number in count(1) if not table.store.games.exists(name := f"{game}-{number}"))


def _resume(table: Table, name: str, game: str | None, customised: bool) -> Report:
    save = table.load(name)
    if game not in (None, save.kit.name):
        raise BadInput(f"“{name}” is a game of {save.kit.title}. Choose another name for a new game.")
    if any(save.row.seats[seat].member != LOCAL for seat in save.people):
        raise BadInput(f"“{name}” is being played on Discord. Export and import it to play a copy here.")
    if customised:
        output.warn([f"Resuming “{name}”, which keeps the theme, seed and choices that it started with."])
    return Report(save)
