"""`gamemaster play`: find or start the save, and hand it to the right kind of sitting."""

import sys
from dataclasses import replace
from typing import Annotated

import typer

from gm.cli import output
from gm.cli.options import (
    GAME_HELP,
    CampaignOption,
    ConfigOption,
    GameOptions,
    JsonOption,
    MatchOption,
    ModelOption,
    SeedOption,
    VoiceOption,
    game_options,
)
from gm.cli.pipe import play_piped
from gm.cli.sitting import Sitting, offline_note, welcome
from gm.errors import BadInput
from gm.service import (
    LOCAL_USER,
    GameService,
    NewGame,
    NotSeated,
    Update,
    catalogue,
    check_new_game,
    daily_save,
)
from gm.settings import load_settings

app = typer.Typer()


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(help=GAME_HELP)] = None,
    save: Annotated[str | None, typer.Option(help="The save to resume, or to start.")] = None,
    theme: Annotated[
        list[str] | None, typer.Option(help="Any theme, or Random. One for each person.")
    ] = None,
    seed: SeedOption = None,
    new: Annotated[bool, typer.Option("--new", help="Start a game instead of resuming one.")] = False,
    daily: Annotated[bool, typer.Option("--daily", help="Today's challenge, the same for everyone.")] = False,
    players: Annotated[int | None, typer.Option(min=1, max=8, help="People at this keyboard.")] = None,
    level: Annotated[
        int | None, typer.Option(min=1, max=10, help="A single game against bots of this level.")
    ] = None,
    campaign: CampaignOption = None,
    match: MatchOption = None,
    option: GameOptions = None,
    config: ConfigOption = None,
    voice: VoiceOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Resume a save, or start it."""
    wanted = check_new_game(
        NewGame(
            game=game or catalogue.DEFAULT_GAME,
            save=save,
            themes=tuple(theme or ()),
            seed=seed,
            players=players or 1,
            level=level,
            campaign=campaign,
            match=match,
            options=game_options(option),
            config=config,
            voice=voice,
            daily=daily,
        )
    )
    if daily:
        wanted = replace(wanted, save=save or daily_save(wanted.game))
    settings = load_settings(model)
    at_keyboard = bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) and not as_json
    # Making the database is the slowest part of a start, so the very first welcome does not wait for it.
    if welcomed := at_keyboard and not (settings.database_url or settings.database.exists()):
        output.show([*welcome(wanted.game), *offline_note(settings)])
    service, game = GameService(settings), game and wanted.game
    name = None if new else _save_to_resume(service, wanted, game)
    sitting = Sitting(
        service, _resume(service, name, wanted, game) if name else service.start(LOCAL_USER, wanted)
    )
    if at_keyboard:
        from gm.cli.terminal import play_in_terminal

        play_in_terminal(sitting, welcomed=welcomed)
    else:
        play_piped(sitting, as_json=as_json)


def _save_to_resume(service: GameService, wanted: NewGame, game: str | None) -> str | None:
    if wanted.save is not None:
        return wanted.save if service.saves.exists(wanted.save) else None
    return None if wanted.is_customised else service.saves.latest_running(LOCAL_USER, game)


def _resume(service: GameService, name: str, wanted: NewGame, game: str | None) -> Update:
    try:
        update = service.open(LOCAL_USER, name, game=game, voice=wanted.voice)
    except NotSeated:
        raise BadInput(
            f"“{name}” belongs to Discord or to a guest. Export and import it to play a copy here."
        ) from None
    if wanted.is_customised:
        output.warn([f"Resuming “{name}”, which keeps the theme, seed and choices that it started with."])
    return update
