"""Commands for stored games."""

import textwrap
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.cells import set_cell_size

from gm.cli import output
from gm.cli.layout import WIDTH
from gm.cli.options import JsonOption
from gm.errors import BadInput
from gm.files.writing import new_file, write_new
from gm.games.blocks import Block, heading, paragraph
from gm.service import LOCAL_USER, GameService
from gm.settings import OFFLINE, load_settings
from gm.text import plural

app = typer.Typer()
SaveName = Annotated[str, typer.Argument(help="The save's name.")]


def _service() -> GameService:
    return GameService(load_settings(OFFLINE))


def _when(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, 0), 2**32), UTC).astimezone()


@app.command()
def saves(as_json: JsonOption = False) -> None:
    """List the saves, newest first."""
    listed = _service().saves.everyones()
    if as_json:
        output.show_json([asdict(save) | {"updated": _when(save.updated).isoformat()} for save in listed])
        return
    width = max((len(save.name) for save in listed), default=0)
    rows = [
        f"{save.name:<{width}}  {save.game:<10}  {_when(save.updated):%d %b %H:%M}  {save.progress}"
        for save in listed
    ]
    output.show(rows or ["No saves yet. `gamemaster` starts a game."])


@app.command()
def history(as_json: JsonOption = False) -> None:
    """Your finished runs, best first."""
    standings = _service().standings
    runs = sorted(standings.history(LOCAL_USER), key=lambda run: (run.game, -run.score))
    if as_json:
        keys = "game", "name", "board", "score", "summary", "ranked"
        output.show_json(
            [{key: getattr(run, key) for key in keys} | {"at": _when(run.at).isoformat()} for run in runs]
        )
        return
    lines: list[Block | str] = []
    for game in dict.fromkeys(run.game for run in runs):
        rated = any(run.rating_change for run in runs if run.game == game)
        lines.append(heading(f"{game} · Rank {standings.rank(LOCAL_USER, game)}" if rated else game))
        # Not as a grid, which takes too long to lay out for thousands of runs.
        for run in (run for run in runs if run.game == game):
            lead = f"{_when(run.at):%Y-%m-%d}  {set_cell_size(run.name, 15)} "
            lines += textwrap.wrap(run.summary, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
    output.show(lines or ["No finished runs yet."])


@app.command()
def replay(name: SaveName, as_json: JsonOption = False) -> None:
    """Play a save back from its log, and check the result."""
    played = _service().transfers.replay(name)
    if as_json:
        keys = "name", "game", "over", "verified", "moves", "view", "events"
        output.show_json({"ok": True} | {key: getattr(played, key) for key in keys})
    elif played.verified:
        verdict = f"Replayed {played.moves} entries: the result is what is stored."
        output.show([*played.log, paragraph(verdict, "green")])
    else:
        verdict = "This save began under older rules, so these are its stored events."
        output.show([*played.log, paragraph(verdict, "yellow")])


@app.command()
def export(name: SaveName, file: Path) -> None:
    """Write a whole save to a new JSON file."""
    write_new(file, _service().transfers.export(name))
    output.show([f"Exported “{name}” to {file}."])


@app.command("import")
def import_(
    file: Path,
    save: Annotated[str | None, typer.Option(help="A name other than the file's own.")] = None,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Play it from the start, with the same content.")
    ] = False,
) -> None:
    """Store an exported game as a new save."""
    name = _service().transfers.import_file(LOCAL_USER, file, save, afresh=afresh)
    output.show([f"Imported as “{name}”. `gamemaster play --save` with that name plays it."])


@app.command()
def picture(
    file: Annotated[Path, typer.Argument(help="A new .png.")],
    save: Annotated[str | None, typer.Option(help="Default: your latest.")] = None,
) -> None:
    """Draw a finished campaign's legacy, or a game's board."""
    if file.suffix.casefold() != ".png":
        raise BadInput(f"{file}: this picture's name ends in .png.")
    service = _service()
    name = save or service.saves.latest(LOCAL_USER)
    if (drawn := service.art.board(service.public(name))) is None:
        raise BadInput(f"“{name}” has nothing to draw just now.")
    with new_file(file) as draft:
        draft.write_bytes(drawn.paint("PNG"))
    output.show([f"Drew “{name}” in {file}."])


@app.command()
def delete(name: SaveName, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    """Delete a save for good. Its result stays in the history."""
    stored = _service().saves
    stored.check_exists(name)
    if yes or typer.confirm("Delete this save for good?"):
        stored.delete(name)
        output.show([f"Deleted “{name}”."])


@app.command()
def backup(file: Path) -> None:
    """Copy the whole database to a new file. It is safe while games are being played."""
    _service().transfers.backup(file)
    output.show([f"Backed up to {file}."])


@app.command()
def migrate(url: Annotated[str, typer.Argument(help="postgresql://USER:PASSWORD@HOST/NAME")]) -> None:
    """Copy the whole database into an empty one on PostgreSQL. Stop your servers first."""
    saves = plural(_service().transfers.migrate(url), "save")
    output.show([f"Copied {saves}, and all else. Set GAMEMASTER_DATABASE to that URL to play there."])
