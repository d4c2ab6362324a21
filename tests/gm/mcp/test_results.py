import pytest

from gm.table.table import Table
from tests.gm.mcp.chat import chatting, in_memory


async def dealt(chat, game="arena"):
    await chat.call("start_game", game=game, theme="pirates", seed=3)
    while chat.last["request"]:
        await chat.invent(None)


async def test_the_tools_and_their_fields_are_as_documented():
    async with chatting(in_memory()) as chat:
        tools = {tool.name: tool for tool in (await chat.client.list_tools()).tools}
        games = (await chat.call("list_games"))["games"]

    assert {name: list(tool.input_schema["properties"]) for name, tool in tools.items()} == {
        "list_games": [],
        "start_game": ["game", "theme", "seed"],
        "act": ["save", "line"],
        "invent": ["save", "request", "answer"],
    }
    assert list(tools["act"].output_schema["properties"]) == [
        "save",
        "over",
        "legal",
        "text",
        "view",
        "request",
    ]
    assert [each["game"] for each in games] == ["arena", "daybreak", "manafields", "animagica"]


async def test_a_battle_brings_facts_and_the_voice_and_a_card_does_not():
    async with chatting(in_memory()) as chat:
        await dealt(chat)
        card, battle = (await chat.act("play 2"))["text"], (await chat.act("end"))["text"]

    assert "You play Bonny and Read." in card
    assert card.count("Forecast") == 1
    assert "VOICE" not in card
    assert "The player plays Bonny and Read" in battle.partition("FACTS")[2]
    assert "old arena master" in battle.partition("VOICE")[2]


async def test_a_client_that_reads_only_the_content_misses_nothing():
    async with chatting(in_memory()) as chat:
        result = await chat.call("start_game", theme="bees")

    text = chat.results[-1].content[0].text
    assert all(part in text for part in (result["text"], result["save"], "Design a deck", '"schema"'))


async def test_a_new_chat_is_told_the_story_so_far():
    async with chatting(in_memory()) as chat:
        await dealt(chat)
        await chat.act("concede")
        assert "as Pirates: " in (await chat.act("board"))["text"]
        await chat.invent(None)

        assert "Trail-Cam Tam" in (await chat.act("board"))["text"].partition("BOARD")[0]
        assert "BOARD" not in (await chat.act("hint"))["text"]


@pytest.mark.parametrize(
    ("tool", "arguments", "reason"),
    [
        ("act", {"save": "arena-1", "line": "play 3 3"}, "3"),
        ("act", {"save": "arena-1", "line": "x" * 2000}, "at most 1,000"),
        ("act", {"save": "gone", "line": "end"}, "gone"),
        ("start_game", {"game": "chess"}, "chess"),
        ("invent", {"save": "arena-1", "request": "r2"}, "not an open request"),
    ],
)
async def test_a_refusal_gives_its_reason_and_changes_nothing(table, tool, arguments, reason):
    async with chatting(in_memory()) as chat:
        await dealt(chat)
        before = table.load("arena-1").row

        assert reason in await chat.refusal(tool, **arguments)
        assert table.load("arena-1").row == before


async def test_a_move_reads_its_save_once(monkeypatch):
    loaded, load = [], Table.load
    async with chatting(in_memory()) as chat:
        await chat.call("start_game", theme="bees", seed=1)
        await chat.invent_all()
        monkeypatch.setattr(Table, "load", lambda table, name: loaded.append(name) or load(table, name))

        await chat.act("end")

    assert loaded == ["arena-1"]
