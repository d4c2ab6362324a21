"""What schema 1 knew of members and stories, after the upgrade."""

import sqlite_utils

from gm.store.migrations import m001_games
from gm.store.sqlite.connection import Connection
from gm.store.store import Store

SCHEMA_1_ROWS = """
INSERT INTO games VALUES
    (1, 'done', 'arena', 1, 0, '[{"member": "11", "level": 3}]', 'g', 1, NULL, 'start', 'end',
     1, 7, '[0]', NULL, 0, 1, '', NULL, 0);
INSERT INTO log VALUES (1, 0, 0, 'concede', NULL, '[]');
INSERT INTO players VALUES ('11', 1), ('local', 1);
INSERT INTO notes VALUES (1, 'story', '[6, "A dragon fell."]'), (1, 'rival 2', '{}');
INSERT INTO facts VALUES ('member 11', 'name', 'Ann'), ('member 11', 'tip', ''), ('forgotten', '22', '5.5');
INSERT INTO usage VALUES (1, 1, NULL, '22', 'g', 'deck', 'model', 0, 1, 1, 2);
INSERT INTO invitations VALUES (1, 'g', 1, 1, 'arena', '', '["33"]', '44', 0);
INSERT INTO results VALUES
    (1, 1, 0, '11', 'g', 'arena', 'done', 'campaigns', 9, 'The Bold: 9 wins, with Cats: II', 0, NULL, 1, 0),
    (2, 2, 0, '11', 'g', 'arena', 'duel', 'duels', 1, 'Beat Bo: the Second', 0, NULL, 1, 0);
PRAGMA user_version = 1;
"""


def test_members_become_users_and_a_finished_game_is_packed_whole(tmp_path):
    old, first = Connection(tmp_path / "old.db"), sqlite_utils.Migrations("gm")
    first(name="m001_games")(lambda _: m001_games(old))
    first.apply(sqlite_utils.Database(old.raw))
    old.raw.executescript(SCHEMA_1_ROWS)
    old.raw.close()

    store = Store(tmp_path / "old.db")

    assert [result.title for result in store.results.history("11")] == ["The Bold", None]
    users, games, row = store.users, store.games, store.games.get("done")
    assert [users.find("discord", id) for id in ("11", "22", "33", "44", "local")] == [
        "11",
        "22",
        "33",
        "44",
        None,
    ]
    assert (users.name("11"), store.fact("member 11", "name"), store.fact("member 11", "tip")) == (
        "Ann",
        None,
        "",
    )
    assert games.numbered_note(1, "story") == (6, "A dragon fell.")
    assert (games.opening(row), row.snapshot, games.log(row)[0].move) == ("start", "end", "concede")
    assert store.db.query("SELECT * FROM log") == store.db.query("SELECT * FROM requests") == []
    assert (games.log_since(row, 6), games.log_since(row, 7)) == (None, [])
    store.community.finish_forgetting(1e6)
    assert (users.find("discord", "22"), store.usage.totals(by_member=True)[0].name) == (None, "forgotten")
