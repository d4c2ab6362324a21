"""On a full disk each front end says so and keeps running, and the same move works once there is room."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.gm.discord.club import described, press, said
from tests.gm.discord.conftest import club as club
from tests.gm.mcp.chat import chatting, in_memory
from tests.gm.store.test_disks import full_disk as no_file_may_grow
from tests.gm.web.conftest import Web


@contextmanager
def full_disk():
    with patch("shutil.disk_usage") as usage, no_file_may_grow():
        usage.return_value.free = 0
        yield


def test_in_a_browser(caplog):
    owner = Web().owner
    update = owner.start()

    with full_disk():
        refused, read = owner.act(update, "end"), owner("GET", f"/games/{update['save']}")

    assert (refused.status_code, read.json()["revision"]) == (507, update["revision"])
    assert "Nothing was changed" in refused.json()["detail"] and "gamemaster.db" not in refused.text
    assert "its disk is full" in caplog.text
    assert owner.act(update, "end").json()["view"]["turn"] == 2


async def test_in_an_assistants_chat():
    async with chatting(in_memory()) as chat:
        await chat.call("start_game", game="manafields", seed=1)
        save, line = chat.last["save"], chat.last["legal"][0]

        with full_disk():
            assert "its disk is full or read-only" in await chat.refusal("act", save=save, line=line)

        assert line not in (await chat.act(line))["legal"]


async def test_on_discord(club, caplog):
    await club.play()

    with full_disk():
        told = said(await press(club.alice, club.board, "End turn"))

    assert "Nothing was changed" in told and "gamemaster.db" not in told
    assert "its disk is full" in caplog.text and "turn 1" in described(club.board)
    caplog.clear()
    await press(club.alice, club.board, "End turn")
    assert "turn 2" in described(club.board)


@pytest.mark.parametrize(
    "command",
    [
        "campaigns install salt.json --name mine",
        "campaigns bundle the-salt-road again.json",
        "campaigns new Mine --story",
        "themes new Mine",
        "prompts eject narration",
        "deck cats --picture deck.png",
    ],
)
@pytest.mark.slow
def test_a_writers_tool_leaves_nothing_half_made(gamemaster, home, monkeypatch, command):
    home.mkdir()
    monkeypatch.chdir(home)
    gamemaster("campaigns", "bundle", "the-salt-road", "salt.json")

    with full_disk():
        ran = gamemaster(*command.split())

    assert ran.status == 1 and "Cannot write" in ran.err
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["salt.json"]
    assert gamemaster(*command.split()).status == 0
