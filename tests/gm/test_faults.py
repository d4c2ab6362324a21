"""A fault's cause goes to the server's log. Players get words that name none of its files."""

import pytest

from gm.errors import Failure
from gm.store.games import Damaged
from gm.table.table import Table
from tests.gm.discord.club import press, said
from tests.gm.discord.conftest import club as club
from tests.gm.mcp.chat import chatting, in_memory
from tests.gm.web.conftest import Web

PATH = "/srv/owner/cards"


@pytest.fixture(
    params=[(Failure(f"Cannot write {PATH}."), "could not do that"), (Damaged("game", PATH), "is damaged")],
    ids=["any", "damaged"],
)
def words(request, monkeypatch):
    """What players are to read, now that every move fails."""
    fault, words = request.param

    def fail(*_):
        raise fault

    monkeypatch.setattr(Table, "play", fail)
    return words


def test_in_a_browser(words, caplog):
    owner = Web().owner

    refused = owner.act(owner.start(), "end")

    assert refused.status_code == 500
    assert words in refused.text and PATH not in refused.text and PATH in caplog.text


async def test_in_an_assistants_chat(words, caplog):
    async with chatting(in_memory()) as chat:
        await chat.call("start_game", game="manafields")

        told = await chat.refusal("act", save=chat.last["save"], line=chat.last["legal"][0])

    assert words in told and PATH not in told and PATH in caplog.text


async def test_on_discord(club, words, caplog):
    await club.play()

    told = said(await press(club.alice, club.board, "End turn"))

    assert words in told and PATH not in told and PATH in caplog.text
