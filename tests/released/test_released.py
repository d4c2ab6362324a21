"""Stored games from earlier versions. Add files to tests/released; never make the old ones again."""

import gzip
import json
from pathlib import Path

import pytest

from gm.games import GAMES
from gm.session.session import Session
from gm.settings import load_settings
from gm.table import archive
from gm.table.replay import replayed
from gm.table.table import Table

VERSIONS = sorted(Path(__file__).parent.glob("[0-9]*"))


def play_on(table, name):
    assert list(replayed(table, table.load(name)))
    session = Session(table, table.load(name))
    length = session.save.row.length
    session.open()
    for _ in range(12):
        assert session.handle(session.legal[-1]).error is None
        if not session.legal:
            break
    assert session.save.row.length > length > 5


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)
def test_a_stored_game_opens_and_plays_on(write, version, game):
    write("gamemaster.db", gzip.decompress((version / "gamemaster.db.gz").read_bytes()))
    table = Table(load_settings())
    export = json.loads(gzip.decompress((version / f"{game}.json.gz").read_bytes()))

    imported = archive.restore(table, export, "the export", "imported")

    assert imported.state == table.load(game).state
    play_on(table, game)
    play_on(table, "imported")
