import json

import pytest

from gm.service import LOCAL_USER, GameService, NewGame
from gm.settings import load_settings
from tests.gm.mcp.chat import cards, chatting, in_memory


def state(table, chat):
    return table.load(chat.last["save"]).state


async def start(chat, game="arena", seed=1):
    return await chat.call("start_game", game=game, theme="bees", seed=seed)


@pytest.mark.parametrize(
    ("game", "inventions"), [("arena", 2), ("daybreak", 1), ("manafields", 1), ("animagica", 1)]
)
async def test_a_game_begins_with_the_assistants_inventions_and_is_unranked(table, game, inventions):
    async with chatting(in_memory()) as chat:
        await chat.call("start_game", game=game, theme="bees")

        assert chat.last["legal"] == []
        assert await chat.invent_all() == inventions
        assert "Bee " in table.load(chat.last["save"]).row.snapshot
        assert not table.load(chat.last["save"]).row.ranked
        assert "BOARD" in (await chat.act(chat.last["legal"][0]))["text"]


async def test_animagicas_first_market_has_the_assistants_names():
    async with chatting(in_memory()) as chat:
        await start(chat, "animagica")
        await chat.invent_all()

        assert chat.last["text"].count("Bee 1 ") >= 4


async def test_a_bad_answer_gets_its_faults_and_only_the_rest_is_asked_for(table):
    async with chatting(in_memory()) as chat:
        first = (await start(chat))["request"]
        again = await chat.invent({"cards": [*cards("Bee", 10), {"name": "Merlin", "role": "wizard"}]})

        assert "'wizard' is refused" in again["text"]
        assert again["request"]["id"] == first["id"]
        assert again["request"]["schema"]["properties"]["cards"]["minItems"] == 2
        await chat.invent({"cards": cards("Wasp", 2)})
        names = {card.name for card in state(table, chat).summoners[0].deck}
        assert names == {card["name"] for card in cards("Bee", 10) + cards("Wasp", 2)}


@pytest.mark.parametrize(
    "answer", [{}, [], "twelve cards", 7, {"cards": None}, {"cards": [{"name": "x" * 50_000}]}]
)
async def test_an_answer_of_any_shape_leaves_the_request_open(answer):
    async with chatting(in_memory()) as chat:
        for _ in "deck", "rival":
            asked = (chat.last if chat.results else await start(chat))["request"]["id"]
            result = await chat.invent(answer)

            assert "has faults" in result["text"]
            assert result["request"]["id"] == asked
            await chat.invent(None)


async def test_the_library_fills_in_around_the_sound_cards(table):
    async with chatting(in_memory()) as chat:
        await start(chat)
        await chat.invent({"cards": cards("Bee", 5)})
        await chat.invent(None)

        player = state(table, chat).summoners[0]
        assert (len(player.deck), player.source) == (12, "mixed")
        assert {card.name for card in player.deck} > {card["name"] for card in cards("Bee", 5)}


async def test_the_sound_parts_of_a_bundle_are_not_asked_for_again():
    async with chatting(in_memory()) as chat:
        await start(chat)
        request = (await chat.invent(None))["request"]
        assert list(request["schema"]["properties"]) == ["boss", "rival", "pool", "terrain"]

        again = await chat.invent(chat.answer() | {"terrain": {"name": "Bog"}, "boss": None})

        assert list(again["request"]["schema"]["properties"]) == ["terrain"]
        assert "terrain: mood" in again["text"]
        ready = await chat.invent({"terrain": {"name": "Bog", "mood": "mire"}})
        assert ready["view"]["opponent"]["name"] == "Lepidopterist 1"
        assert "Bog" in ready["text"]


@pytest.mark.parametrize(("written", "dealt"), [(18, 12), (12, 8)])
async def test_a_rival_is_dealt_two_in_three_of_its_pool_by_chance(table, written, dealt):
    decks = []
    async with chatting(in_memory()) as chat:
        for seed in 1, 2:
            await start(chat, seed=seed)
            await chat.invent(None)
            if (await chat.invent(chat.answer() | {"pool": {"cards": cards("Moth", written)}}))["request"]:
                await chat.invent(None)
            decks.append({card.name for card in state(table, chat).summoners[1].deck})

    pool = {card["name"] for card in cards("Moth", written)}
    assert [(len(deck), len(deck & pool)) for deck in decks] == [(12, dealt)] * 2
    assert decks[0] & pool != decks[1] & pool


async def test_an_answer_counts_only_for_its_own_request():
    async with chatting(in_memory()) as chat:
        old = (await start(chat))["request"]["id"]
        save = (await chat.invent(None))["save"]

        assert "not an open request" in await chat.refusal("invent", save=save, request=old, answer=None)
        assert "waits for an invention" in await chat.refusal("act", save=save, line="end")
        assert (await chat.act("board"))["request"]["id"] != old


async def test_a_deck_is_revised_by_the_assistant(table):
    async with chatting(in_memory()) as chat:
        await start(chat)
        await chat.invent_all()

        assert "a queen" in (await chat.act("revise add a queen"))["request"]["prompt"]
        await chat.invent({"remove": ["Bee Bx"], "cards": [{"name": "Old Queen", "role": "brute"}]})
        assert "Old Queen" in [card.name for card in state(table, chat).summoners[0].deck]


async def test_a_ranked_game_asks_nothing_of_the_assistant():
    service = GameService(load_settings(None))
    *_, update = service.until_ready(service.start(LOCAL_USER, NewGame(game="arena", themes=("pirates",))))
    async with chatting(in_memory()) as chat:
        result = await chat.call("act", save=update.save, line="concede")

    assert (result["request"], result["view"]["match"]) == (None, 2)


async def test_no_model_of_ours_is_called(server):
    async with chatting(in_memory()) as chat:
        await start(chat)
        await chat.invent(None)
        await chat.invent(None)
        for line in "say hello", "ask who goes first?", "end":
            await chat.act(line)

    assert server.requests == []


async def test_a_writers_templates_are_used(write):
    write("prompts/arena/deck.j2", "Twelve cards of {{ theme }}, in rhyme.")
    write("prompts/assistant/instructions.j2", "Whisper.")
    async with chatting(in_memory()) as chat:
        request = (await start(chat))["request"]
        prompt = await chat.client.get_prompt("play", {"theme": "bees"})

        assert "Twelve cards of Bees, in rhyme." in request["prompt"]
        assert "abilities" in json.dumps(request["schema"])  # it explains no other kind of card
        assert chat.client.instructions == "Whisper."
        assert prompt.messages[0].content.text.startswith("Whisper.")
