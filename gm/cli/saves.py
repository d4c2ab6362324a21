"""Commands for stored games."""

from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from engine.game import seen_by
from gm.cli import output
from gm.files.parsing import read_data
from gm.files.writing import write_new
from gm.games.blocks import (
    Block,
    grid,
    heading,
)
from gm.games.records import record_json
from gm.settings import load_settings
from gm.table import archive
from gm.table.replay import replayed
from gm.table.save import LOCAL
from gm.table.table import Table

app = typer.Typer()
SaveName = Annotated[str, typer.Argument(help="The save's name.")]


def _table() -> Table:
    return Table(load_settings("offline"))


def _when(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, 0), 2**32), UTC).astimezone()


@app.command()
def saves(as_json: output.JsonOption = False) -> None:
    """List the saves, newest first."""
    listed = _table().store.games.listing()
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
def history(as_json: output.JsonOption = False) -> None:
    """Your finished runs, best first."""
    results = _table().store.results
    runs = sorted(results.history(LOCAL), key=lambda run: (run.game, -run.score))
    if as_json:
        keys = "game", "name", "board", "score", "summary", "ranked"
        output.show_json(
            [{key: getattr(run, key) for key in keys} | {"at": _when(run.at).isoformat()} for run in runs]
        )
        return
    lines: list[Block] = []
    for game in dict.fromkeys(run.game for run in runs):
        rated = any(run.rating_change for run in runs if run.game == game)
        lines.append(heading(f"{game} · Rank {results.rating(LOCAL, game)}" if rated else game))
        rows = ((f"{_when(run.at):%Y-%m-%d}", run.name, run.summary) for run in runs if run.game == game)
        lines.append(grid(rows, 11, 15))
    output.show(lines or ["No finished runs yet."])


@app.command()
def replay(name: SaveName, as_json: output.JsonOption = False) -> None:
    """Play a save back from its log, and check that it leads to what is stored."""
    table = _table()
    save = table.load(name)
    kit, seat = save.kit, save.people[0] if len(save.people) == 1 else None
    lines, events = [], []
    for state, happened in replayed(table, save):
        events += (seen := seen_by(happened, seat))
        lines += [] if as_json else kit.presenter.tell(seen, kit.game.view(state, seat))
    verified = save.row.rules_version == kit.game.rules_version
    if as_json:
        summary = {
            "ok": True,
            "name": save.row.name,
            "game": kit.name,
            "over": save.row.over,
            "verified": verified,
        }
        view = kit.presenter.view_json(save.view(seat))
        output.show_json(
            summary | {"moves": save.row.length, "view": view, "events": list(map(record_json, events))}
        )
    elif verified:
        output.show(
            [*lines, Text(f"Replayed {save.row.length} entries: the result is what is stored.", "green")]
        )
    else:
        output.show(
            [*lines, Text("This save began under older rules, so these are its stored events.", "yellow")]
        )


@app.command()
def export(name: SaveName, file: Path) -> None:
    """Write a whole save to a new JSON file."""
    table = _table()
    write_new(file, archive.export(table, table.load(name)))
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
    name = archive.restore(
        _table(), read_data(file, archive.MAX_BYTES), str(file), save, afresh=afresh
    ).row.name
    output.show([f"Imported as “{name}”. `gamemaster play --save` with that name plays it."])


@app.command()
def delete(name: SaveName, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    """Delete a save for good. Its result stays in the history."""
    games = _table().store.games
    game_id = games.id_of(name)
    if yes or typer.confirm("Delete this save for good?"):
        games.delete(game_id)
        output.show([f"Deleted “{name}”."])


@app.command()
def backup(file: Path) -> None:
    """Copy the whole database to a new file. It is safe while games are being played."""
    _table().store.db.backup(file)
    output.show([f"Backed up to {file}."])
