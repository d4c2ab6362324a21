"""Saves under faults, in every game where the game matters."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from engine.game import CONCEDE
from engine.rng import Rng
from gm.errors import Failure, Stale
from gm.games import GAMES, kit_for
from gm.games.kit import Setup
from gm.settings import load_settings
from gm.table import archive
from gm.table.checkup import check_saves
from gm.table.replay import replayed
from gm.table.table import Table
from tests.gm.player import Player


def begin(table, game="arena", name="game", moves=3):
    player = Player(table, table.create(name, game, Setup(1, themes=("Alley Cats",))).save)
    player.open()
    for _ in range(moves):
        player.handle(player.legal[0])
    return player.save


def tamper(table, sql):
    with closing(sqlite3.connect(table.settings.database)) as db, db:
        db.execute(sql)


@pytest.mark.parametrize("game", GAMES)
def test_of_many_at_one_decision_exactly_one_applies(table, game):
    save = begin(table, game)
    move, decision = save.legal(0)[0], save.row.decisions[0]

    def click(_):
        try:
            return bool(Table(load_settings()).play(save, 0, [move], decision))
        except Stale:
            return False

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(click, range(4))) == 1
    assert list(replayed(table, table.load("game")))


def test_a_second_terminal_is_shown_the_current_board(table):
    first, second = (Player(table, save) for save in [begin(table)] * 2)
    second.open()
    first.handle("end")

    assert "moved on" in second.handle("end").error
    assert second.view == first.view


@pytest.mark.parametrize("game", GAMES)
def test_a_full_disk_loses_nothing(table, game):
    save = begin(table, game)
    db = table.store.db
    db.query(f"PRAGMA max_page_count = {db.value('PRAGMA page_count')}")

    with pytest.raises(Failure, match="disk is full"):
        while True:
            save = table.play(save, 0, [save.legal(0)[-1]]).save
            save = table.advance("game").save

    assert table.load("game").row.length >= save.row.length
    db.query("PRAGMA max_page_count = 1000000")
    assert list(replayed(table, table.advance("game").save))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET snapshot = substr(snapshot, 1, 50) WHERE id = 1",
        "UPDATE games SET seats = 'x' WHERE id = 1",
        "UPDATE games SET progress = CAST(x'ff41' AS TEXT) WHERE id = 1",
        "UPDATE games SET game = 'chess' WHERE id = 1",
        "DELETE FROM log WHERE game_id = 1 AND number = 1",
        "UPDATE log SET move = 'dance' WHERE game_id = 1 AND move IS NOT NULL",
        "UPDATE log SET events = '[{}]' WHERE game_id = 1",
    ],
)
@pytest.mark.slow
def test_a_damaged_save_is_found_and_hides_no_other(table, gamemaster, game, damage):
    begin(table, game, "hurt")
    begin(table, "daybreak", "whole")
    tamper(table, damage)

    replay, doctor = gamemaster("replay", "hurt"), gamemaster("doctor")

    assert (replay.status, doctor.status) == (1, 1)
    assert (
        "“hurt” is damaged" in replay.err and "“hurt” is damaged" in doctor.err and "whole" not in doctor.err
    )
    assert len(gamemaster("saves", "--json").json) == 2
    assert gamemaster("play", "--save", "whole").status == gamemaster("delete", "hurt", "--yes").status == 0
    assert gamemaster("doctor").status == 0


@pytest.mark.parametrize("bad", ["CAST(x'ff41' AS TEXT)", "x'ff41'"])
@pytest.mark.parametrize("column", ["name", "game", "progress", "voice", "snapshot", "opening", "updated"])
@pytest.mark.slow
def test_bytes_that_are_not_text_are_named_wherever_they_are(table, gamemaster, column, bad):
    begin(table, "daybreak", "hurt")
    begin(table, "daybreak", "whole")
    tamper(table, f"UPDATE games SET {column} = {bad} WHERE id = 1")
    name = "\ufffdA" if column == "name" else "hurt"

    assert f"“{name}” is damaged" in gamemaster("doctor").err
    assert {save["name"] for save in gamemaster("saves", "--json").json} == {name, "whole"}
    assert gamemaster("play", "--save", "whole").status == gamemaster("delete", name, "--yes").status == 0
    assert gamemaster("doctor").status == 0


@pytest.mark.parametrize("part", ["opening", "snapshot", "log"])
def test_a_damaged_finished_game_is_named(table, part):
    begin(table, "daybreak", "hurt")
    table.play(table.load("hurt"), 0, [CONCEDE])
    begin(table, "daybreak", "whole")
    tamper(table, f"UPDATE packed SET {part} = substr({part}, 1, 50)")
    told = []

    with pytest.raises(Failure, match="“hurt” is damaged"):
        check_saves(table, lambda *progress: told.append(progress))
    assert told == [(1, 2), (2, 2)]


@pytest.mark.slow
def test_a_finished_campaign_takes_at_most_150_kb(table):
    def size():
        return table.store.db.value("PRAGMA page_count") * table.store.db.value("PRAGMA page_size")

    empty, rng = size(), Rng(1)
    table.create("game", "arena", Setup(1, themes=("Ancient Dragons",), campaign="easy"))
    while not (save := table.advance("game").save).row.over:
        table.play(save, 0, save.kit.game.bot(3).plan(save.state, 0, rng))

    assert len(save.state.records) == 10
    assert size() - empty <= 150_000
    assert len(list(replayed(table, save))) == save.row.length


def test_an_unreadable_or_newer_database_is_left_alone(table, gamemaster):
    path = table.settings.database
    tamper(table, "PRAGMA user_version = 99")
    table.store.db.close()
    for content, cause in (path.read_bytes(), "newer gamemaster"), (b"not a database" * 99, "not a database"):
        path.write_bytes(content)

        ran = gamemaster("play")

        assert (ran.status, cause in ran.err, path.read_bytes()) == (1, True, content)


def test_export_import_and_backup_overwrite_nothing(table, gamemaster, tmp_path):
    begin(table)
    file, copy = tmp_path / "run.json", tmp_path / "backup.db"

    assert [gamemaster("export", "game", file).status for _ in "12"] == [0, 2]
    assert [gamemaster("import", file, *name).status for name in ([], ["--save", "twin"])] == [2, 0]
    assert [gamemaster("backup", copy).status for _ in "12"] == [0, 2]
    assert table.load("twin").state == table.load("game").state
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (2,)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda run: run.update(version=2), "newer gamemaster"),
        (lambda run: run.update(rules_version=99), "newer gamemaster"),
        (lambda run: run.pop("format"), "not a gamemaster export"),
        (lambda run: run.update(game="chess"), "no game called"),
        (lambda run: run.update(seats=[]), "seats"),
        (lambda run: run.update(snapshot={}), "cannot be read"),
        (lambda run: run["log"].pop(), "does not lead to its snapshot"),
        (lambda run: run["log"][-1].update(seat=7), "cannot be played"),
        (lambda run: run["snapshot"]["match"]["sides"][0].update(mana=999), "does not lead to its snapshot"),
    ],
)
@pytest.mark.slow
def test_a_broken_export_is_refused(table, gamemaster, write, change, cause):
    run = json.loads(archive.export(table, begin(table)))
    change(run)

    ran = gamemaster("import", write("run.json", run), "--save", "copy")

    assert (ran.status, table.store.games.exists("copy")) == (2, False)
    assert cause in ran.err


@pytest.mark.parametrize("game", GAMES)
def test_a_save_from_older_rules_resumes_and_replays_its_stored_events(table, gamemaster, monkeypatch, game):
    save = begin(table, game)
    events = gamemaster("replay", "game", "--json").json["events"]
    tamper(table, "UPDATE log SET move = 'no longer legal' WHERE move IS NOT NULL")
    monkeypatch.setattr(kit_for(game).game, "rules_version", save.row.rules_version + 1)

    replayed = gamemaster("replay", "game", "--json").json

    assert (replayed["events"], replayed["verified"]) == (events, False)
    assert Player(table, table.load("game")).handle(Player(table, save).legal[0]).error is None


def test_a_finished_game_from_older_rules_still_shows_its_events(table, monkeypatch):
    begin(table, "daybreak")
    save = table.play(table.load("game"), 0, [CONCEDE]).save
    assert save.row.over
    events = [events for _, events in replayed(table, save)]
    monkeypatch.setattr(save.kit.game, "rules_version", save.row.rules_version + 1)

    assert [events for _, events in replayed(table, table.load("game"))] == events != []


def test_a_friend_plays_the_same_content_from_the_start(table, gamemaster, write):
    player = Player(table, table.create("game", "arena", Setup(5)).save)
    for line in "angry librarians", "reroll":
        player.handle(line)
    first = player.view
    player.handle("concede")
    run = json.loads(archive.export(table, player.save)) | {"seed": 6}

    gamemaster("import", write("run.json", run), "--save", "mine", "--afresh")

    friend = Player(table, table.load("mine"))
    friend.open()
    assert (friend.view.deck, friend.view.rival, friend.view.field.terrain) == (
        first.deck,
        first.rival,
        first.field.terrain,
    )
    friend.handle("concede")
    assert friend.save.state.summoners[1].deck[:12] == player.save.state.summoners[1].deck[:12]
