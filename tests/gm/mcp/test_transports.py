"""Through real processes, with the SDK's client."""

import json
from contextlib import contextmanager

import httpx2
import pytest

from engine.game import write_move
from engine.rng import Rng
from tests.browser.hosting import Server
from tests.gm.mcp.chat import cards, chatting, http, stdio

pytestmark = pytest.mark.slow

SERVE = "mcp", "--http"
SHORT_LADDER = 'name = "Short"\n' + "[[opponents]]\nlevel = 1\nstrength = 0.7\n" * 3 + "boss = true\n"


@contextmanager
def serving(home):
    server = Server(home, command=SERVE)
    try:
        yield server
    finally:
        server.kill()


@pytest.fixture(params=["stdio", "http"])
def process(request, home):
    """Each use is of a new process."""

    @contextmanager
    def process():
        if request.param == "stdio":
            yield stdio(home)
        else:
            with serving(home) as server:
                yield http(server.url, server.token)

    return process


def check_secrets(table, chat, seen):
    """`seen` gathers the rival's cards that have been played, or otherwise shown at the table."""
    save, result = table.load(chat.last["save"]), chat.results[-1]
    public = json.dumps([repr(table.events(save, 0, 0)), repr(save.view(0))], ensure_ascii=False)
    hidden = [card.name for card in save.state.summoners[1].deck if card.name not in public]
    assert [name for name in hidden if name in result.model_dump_json()] == []
    assert not {"mana", "hand", "deck"} & set(chat.last["view"]["opponent"])
    seen.update(hidden)


async def test_a_whole_campaign_survives_a_restart_in_mid_request_and_shows_no_secret(process, table, write):
    write("campaigns/arena/normal.toml", SHORT_LADDER)
    with process() as target:
        async with chatting(target) as chat:
            await chat.call("start_game", theme="bees", seed=1)
            asked = (await chat.invent({"cards": cards("Bee", 9)}))["request"]

    with process() as target:
        async with chatting(target) as chat:
            (saved,) = (await chat.call("list_games"))["saves"]
            request = (await chat.call("act", save=saved["save"], line="board"))["request"]
            assert (request["id"], request["schema"]) == (asked["id"], asked["schema"])
            assert "Design a deck" in request["prompt"]
            await chat.invent({"cards": cards("Wasp", 3)})
            secrets, parts = set(), set()
            while not chat.last["over"]:
                if chat.last["request"]:
                    parts |= set(chat.last["request"]["schema"]["properties"])
                    await chat.invent(chat.answer())
                else:
                    await chat.act(next_line(table.load(saved["save"]), chat.last["view"]))
                check_secrets(table, chat, secrets)

    view = chat.last["view"]
    assert view["wins"] + view["losses"] == 3
    assert parts == {"boss", "rival", "pool", "terrain", "evolutions", "new_card"}
    assert len(secrets) > 30
    assert table.load(saved["save"]).state.nemesis.name == view["opponent"]["name"] == "Queen Hornet"


def next_line(save, view):
    """It plays until it has won a match, and then a turn of each, which keeps the test short."""
    if view["phase"] == "action" and view["wins"] and view["turn"] > 1:
        return "concede"
    return write_move(save.kit.game.bot(5).plan(save.state, 0, Rng(save.row.length))[0])


async def test_http_needs_a_token_and_a_guest_has_only_their_own_games(home):
    with serving(home) as server:
        with httpx2.Client(base_url=server.url, trust_env=False) as stranger:
            ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
            owner = {"Authorization": f"Bearer {server.token}", "Accept": "application/json"}
            assert stranger.post("/mcp", json=ping).status_code == 401
            assert stranger.post("/mcp", json=ping, headers={"Authorization": "Bearer no"}).status_code == 401
            assert stranger.post("/mcp", json=ping, headers=owner).status_code == 200
            assert (
                stranger.post("/mcp", json=ping, headers=owner | {"Origin": "http://other.test"}).status_code
                == 403
            )
            assert stranger.post("/mcp", json=ping | {"x": "x" * 30_000}, headers=owner).status_code == 200
            assert stranger.post("/mcp", json=ping | {"x": "x" * 70_000}, headers=owner).status_code == 413
            code = server.api.post("/links", json={"game": "arena", "name": "Bo"}).json()["code"]
            guest = stranger.post("/api/guests", json={"name": "Ann", "code": code}).json()["token"]
        async with chatting(http(server.url, server.token)) as chat:
            save = (await chat.call("start_game", theme="bees"))["save"]
        async with chatting(http(server.url, guest)) as chat:
            assert (await chat.call("list_games"))["saves"] == []
            assert "not playing" in await chat.refusal("act", save=save, line="board")
            assert "not playing" in await chat.refusal("invent", save=save, request="r0")
            with pytest.raises(Exception, match="not playing"):
                await chat.client.read_resource(f"gamemaster://boards/{save}")
