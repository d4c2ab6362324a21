"""Scripts, browsers and chats of an earlier release go on."""

import pytest

from tests.gm.mcp.chat import cards, chatting, in_memory
from tests.gm.web.conftest import Web
from tests.released.conftest import since
from tests.released.servers import route_fields, tool_fields

pytestmark = [pytest.mark.slow, since(2)]


def _can_move(update):
    return update["choices"] and not update["choices"][0]["extra"]


def test_every_route_has_its_fields(released):
    assert set(released["routes"]) - route_fields() == set()


async def test_every_tool_has_its_arguments_and_fields(released):
    assert set(released["tools"]) - await tool_fields() == set()


def test_tokens_and_links_still_open_their_games(released):
    web, left = Web(), released["guests"]
    seats = {guest: guest.ready(left["save"]) for guest in map(web.caller, left["tokens"])}
    guest, update = next((guest, update) for guest, update in seats.items() if _can_move(update))

    assert guest.act(update, update["choices"][0]["line"]).json()["revision"] > update["revision"]
    assert web.guest().ok("POST", f"/links/{left['code']}/seat", {"name": "Cy"})["save"] == left["save"]
    assert web.caller(left["owner"]).ok("GET", "/games")


async def test_a_half_answered_request_is_finished(released, table):
    save, request = released["request"]["save"], released["request"]["id"]

    async with chatting(in_memory()) as chat:
        await chat.call("invent", save=save, request=request, answer={"cards": cards("Wasp", 3)})

    races = [card.name.split()[0] for card in table.load(save).state.summoners[0].deck]
    assert (races.count("Bee"), races.count("Wasp")) == (9, 3)
