"""A release's database moves to PostgreSQL, and one that it left there opens."""

import gzip

from gm.settings import load_settings
from gm.store.store import Store
from tests.released.conftest import since
from tests.released.surface import as_released
from tests.released.test_saves import play_on


def test_every_row_is_copied_and_every_save_replays_there(gamemaster, released, empty_database, monkeypatch):
    before = {name: gamemaster("replay", name, "--json").json for name in released["saves"]}
    history, source = gamemaster("history", "--json").json, Store(load_settings().database).db

    assert gamemaster("migrate", empty_database).status == 0

    monkeypatch.setenv("GAMEMASTER_DATABASE", empty_database)
    monkeypatch.setenv("GAMEMASTER_HOME", "elsewhere")
    copy = Store(load_settings().store_address).db
    for table in (table for table in source.tables() if not table.startswith(("_", "sqlite"))):
        assert copy.value(sql := f"SELECT count(*) FROM {table}") == source.value(sql), table
    assert {name: gamemaster("replay", name, "--json").json for name in before} == before
    assert gamemaster("history", "--json").json == history
    play_on(gamemaster, "arena-prefetched", 1)


@since(2)
def test_its_own_postgresql_database_opens(gamemaster, released, release, postgres, shared_database):
    postgres.client(
        "psql",
        "--set=ON_ERROR_STOP=1",
        shared_database,
        typed=gzip.decompress((release / "postgres.sql.gz").read_bytes()),
    )

    expected = released["values"]["history"]
    assert as_released(gamemaster("history", "--json").json, expected) == expected
    assert gamemaster("doctor").status == 0
    play_on(gamemaster, "arena-action", 1)
