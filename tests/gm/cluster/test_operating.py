import logging
import time
from queue import Empty, Queue

import pytest

from gm.games.kit import Setup
from gm.service import LOCAL_USER, Action, GameService, NewGame
from gm.service.assisted import AssistedService
from gm.settings import load_settings
from gm.store.jobs import LEASE_SECONDS
from gm.store.migrations import STEPS
from tests.browser.hosting import Server
from tests.gm.store.postgres import PASSWORD, running_server
from tests.gm.web.conftest import Web

DAY = 24 * 3600


def test_a_game_that_a_dead_process_left_waiting_goes_on_but_not_an_assistants(either_database, table):
    table.create("left", "arena", Setup(1, themes=("dogs",)))
    chat = (
        AssistedService(load_settings())
        .begin(LOCAL_USER, NewGame(game="arena", themes=("cats",)))
        .update.save
    )
    service = GameService(load_settings())
    assert table.store.db.query("SELECT game_id FROM jobs") == [{"game_id": table.load("left").row.id}]

    service.upkeep.tick(time.time() + LEASE_SECONDS)

    for _ in range(600):
        if table.load("left").waits_for_host:
            time.sleep(0.05)
    service.upkeep.tick(time.time() + DAY)
    assert not table.load("left").waits_for_host
    assert table.load(chat).row.length == 0
    assert table.store.jobs.claim(time.time() + 2 * DAY) == []


def test_finished_games_are_pruned_only_if_the_owner_says_so(gamemaster, table, monkeypatch):
    gamemaster("play", "--theme", "dogs", typed="concede\n" * 3)
    GameService(load_settings()).upkeep.tick(time.time() + 999 * DAY)
    monkeypatch.setenv("GAMEMASTER_KEEP_DAYS", "30")
    upkeep = GameService(load_settings()).upkeep

    upkeep.tick(time.time() + 29 * DAY)
    assert len(table.store.games.listing()) == 1
    upkeep.tick(time.time() + 31 * DAY)
    assert table.store.games.listing() == []


def test_another_processs_move_wakes_a_subscriber_without_polling(shared_database):
    mover, watcher, woken = GameService(load_settings()), GameService(load_settings()), Queue()
    *_, update = mover.until_ready(mover.start(LOCAL_USER, NewGame(game="animagica")))

    with watcher.subscriptions.listening(update.game_id, lambda: woken.put(True)):
        for _ in range(8):  # the first moves may come before it is listening
            mover.act(LOCAL_USER, update.save, Action(line="refresh"))
            try:
                return woken.get(timeout=1) and None
            except Empty:
                pass
    pytest.fail("It was never woken.")


def test_a_browser_may_reach_any_process_and_an_old_owners_link_is_void_on_all(
    shared_database, home, monkeypatch
):
    first = Web()
    monkeypatch.setenv("GAMEMASTER_HOME", str(home / "other"))
    second, update = Web(), first.owner.start()

    assert second.caller(first.owner.token).act(update, "end").status_code == 200
    assert second.caller(first.guest().token)("GET", "/games").json() == []
    (home / "other/web-token").unlink()
    Web()
    assert first.caller(second.owner.token)("GET", "/games").status_code == 401


def test_metrics_are_the_owners_and_count_moves_waits_tokens_and_faults(server):
    def read():
        text = web.client.get("/metrics", headers={"Authorization": f"Bearer {web.owner.token}"}).text
        pairs = [line.split(" ") for line in text.splitlines() if line.startswith("gamemaster_")]
        names = "moves_total", "wait_seconds_count", "model_tokens_total", "model_faults_total"
        return [sum(float(value) for key, value in pairs if name in key) for name in names]

    web = Web()
    before = read()
    update = web.owner.start("manafields")
    web.owner.act(update, update["choices"][0]["line"])
    web.site.service.take_up(load_settings().model_copy(update={"token_budget": 0}))
    web.owner.start("manafields")

    assert [now > then for now, then in zip(read(), before, strict=True)] == [True] * 4
    assert web.client.get("/metrics").status_code == 401


def test_an_outage_is_a_503_that_is_logged_by_its_game_and_then_passes(postgres, monkeypatch, caplog):
    monkeypatch.setattr("gm.store.postgres.database._WAIT_SECONDS", 2)
    with running_server() as own:
        monkeypatch.setenv("GAMEMASTER_DATABASE", own.new_database())
        update = (web := Web()).owner.start()
        own.stop()
        with caplog.at_level(logging.ERROR):
            assert web.owner.act(update, "end").status_code == 503
        assert [web.client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
        own.start()

        assert any(web.client.get("/readyz").status_code == 200 for _ in range(10))
        assert web.owner.act(update, "end").status_code == 200
        web.site.service._store.db.close()
    assert f"Game {update['save']}: Cannot use the database" in caplog.text
    assert PASSWORD not in caplog.text


def test_a_server_stops_cleanly_when_told_and_with_a_message_at_a_newer_schema(
    shared_database, table, home, capfd
):
    told, outdated = (Server(home, GAMEMASTER_DATABASE=shared_database) for _ in range(2))
    try:
        save = told.api.post("/games", json={"game": "manafields"}).json()["save"]
        with told.api.stream("GET", f"/games/{save}/updates") as stream:
            told.process.terminate()
            assert stream.read()
        assert told.process.wait(30) == 0
        table.store.db.write("UPDATE schema_version SET version = ?", len(STEPS) + 1)

        assert outdated.process.wait(30) == 1
    finally:
        told.kill()
        outdated.kill()
    assert "newer gamemaster" in " ".join(capfd.readouterr().err.split())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda url: url.replace("postgresql", "mysql"), "postgresql://USER"),
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}x"), "password authentication failed"),
        (lambda url: url.replace(PASSWORD, f"a@{PASSWORD}"), "cannot be read"),
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}/a"), "cannot be read"),
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}%zz"), "cannot be read"),
        (lambda url: f"{url}x", "does not exist"),
    ],
)
def test_a_bad_url_is_refused_by_its_cause_and_never_quoted(
    gamemaster, empty_database, monkeypatch, change, cause
):
    monkeypatch.setenv("GAMEMASTER_DATABASE", change(empty_database))

    ran = gamemaster("saves")

    assert ran.status and cause in " ".join(ran.err.split())
    assert PASSWORD not in ran.out + ran.err


def test_every_command_for_saves_works_there_or_says_what_to_use(gamemaster, shared_database, tmp_path, home):
    file = tmp_path / "run.json"
    gamemaster("play", "--theme", "dogs", "--save", "run", typed="end\n" + "concede\n" * 3)
    commands = [
        ["saves"], ["history"], ["usage"], ["replay", "run"], ["export", "run", file],
        ["import", file, "--save", "again"], ["picture", tmp_path / "run.png"], ["prompts", "log", "run"],
        ["delete", "run", "--yes"], ["doctor"],
    ]  # fmt: skip

    assert [(command, ran.err) for command in commands if (ran := gamemaster(*command)).status] == []
    assert "pg_dump" in gamemaster("backup", tmp_path / "copy.db").err
    assert "pg_dump" in gamemaster("migrate", shared_database).err
    assert not (home / "gamemaster.db").exists()
