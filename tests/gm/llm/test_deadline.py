"""No server can hang the game, fill its memory, or keep its workers."""

import gzip
import json
from itertools import chain, repeat

import pytest

from engine.rng import Rng
from gm.games.arena.deck_request import ask_for_deck
from gm.games.arena.drafting import Drafter
from gm.games.kit import Setup
from gm.llm.request import Prompt
from gm.settings import load_settings
from gm.table.table import Table
from tests.gm.conftest import content_services, told
from tests.gm.llm.server import Raw, Say, deck, frames, limit_of, text_of

pytestmark = pytest.mark.slow

DECK = json.dumps(deck())
EVENTS = "text/event-stream"
THEME = Prompt("theme", {"examples": []})


STALLS = {
    "silence": lambda: Say(ending="silence"),
    "a byte at a time": lambda: Raw(repeat(b" "), pause=0.02),
    "an error, a byte at a time": lambda: Raw(repeat(b" "), 500, pause=0.02),
    "comments": lambda: Raw(repeat(b": PROCESSING\n\n"), kind=EVENTS, pause=0.02),
    "pings": lambda: Raw(repeat(b'event: ping\ndata: {"type": "ping"}\n\n'), kind=EVENTS, pause=0.02),
}


@pytest.mark.parametrize("stall", STALLS)
def test_a_stalled_request_ends_at_the_deadline_and_its_connection_is_closed(
    either, deal, monkeypatch, stall
):
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "1")
    either.rule = lambda body: STALLS[stall]()

    source, _, errors = deal("Random")

    assert source in ("pack", "offline") and "raise GAMEMASTER_TIMEOUT" in errors
    assert len(either.requests) <= 1, "the deck does not wait for the same fault again"
    assert all(either.hung_up.acquire(timeout=30) for _ in either.requests)


def test_one_players_stall_leaves_the_model_on_for_others(server, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "1")
    shop = content_services()
    server.rule = lambda body: Say(ending="silence")
    assert "in time" in told(shop, player="ann")[1]
    server.rule, shop.model.timeout = lambda body: Say(), 60

    assert told(shop, player="bob")[1] == ""


def test_the_deadline_is_for_the_whole_task_and_not_for_each_repair(server, deal, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "1.5")
    server.delay, server.rule = 1, lambda body: Say("prose")

    assert "in time" in deal()[2]
    assert len(server.requests) < 3


def endless(words):
    delta = {"choices": [{"delta": {"content": words}}], "delta": {"text": words}}
    return Raw(repeat(frames(delta)[0]), kind=EVENTS)


FLOODS = {
    "a body": (lambda: Raw(repeat(b" " * 65_536)), "1 MiB"),
    "an error": (lambda: Raw(repeat(b"x" * 65_536), 500), "1 MiB"),
    "packed": (lambda: Raw([gzip.compress(b" " * (8 << 20))], headers={"content-encoding": "gzip"}), "1 MiB"),
    "events": (lambda: Raw(repeat(b"data: {}" + b" " * 65_536 + b"\n\n"), kind=EVENTS), "16 MiB"),
    "one event": (
        lambda: Raw(chain([b"data: "], repeat(b"x" * 65_536)), kind=EVENTS),
        "not a model's answer",
    ),
    "words": (lambda: endless("la " * 1000), "200,000 characters"),
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_reply_without_end_is_stopped_at_its_cap(either, deal, flood):
    reply, cause = FLOODS[flood]
    either.rule = lambda body: reply()

    source, _, errors = deal()

    assert source == "offline" and cause in errors


def test_a_packed_answer_is_read(server, deal):
    body = json.dumps({"choices": [{"message": {"content": DECK}}]}).encode()
    server.script.append(Raw([gzip.compress(body)], headers={"content-encoding": "gzip"}))

    assert deal()[0] == "model"


def test_the_sound_cards_survive_a_timeout(either, deal, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "3")
    either.script.append(Say(DECK[: DECK.index("Model titan") + 30], "stalled"))

    source, names, errors = deal()

    assert (source, sum(name.startswith("Model") for name in names)) == ("mixed", 7)
    assert "in time" in errors


def test_cards_are_seen_one_by_one_as_they_arrive(either):
    content, steps = content_services().for_game(1), []
    content.watcher = steps.append
    either.script.append(Say(DECK, reasoning="Hm."))

    ask_for_deck(content, Drafter(content, "muses", Rng(1)))

    *arrivals, end = steps
    names = [card["name"] for card in deck()["cards"]]
    assert list(dict.fromkeys(step.names for step in arrivals)) == [tuple(names[:n]) for n in range(13)]
    assert (
        str(arrivals[1]) == "Your deck: the model is thinking" and str(arrivals[-1]) == "Your deck: 12 of 12"
    )
    assert end is None


def test_a_watcher_sees_no_card_of_the_rivals(server):
    table, steps = Table(load_settings()), []
    table.create("game", "arena", Setup(1, themes=("muses",)))

    own, rivals = table.advance("game", steps.append).save.state.summoners

    assert {name for step in steps if step for name in step.names} == {card.name for card in own.deck}
    assert "Your rival's deck: 12 of 12" in map(str, steps) and rivals.source == "model"


def charges(shop):
    return [row["charged"] for row in shop.store.db.query("SELECT charged FROM usage ORDER BY id")]


def test_a_stream_that_is_left_early_is_closed_and_keeps_its_reservation(either):
    shop = content_services()
    either.script.append(Say("The wall falls and falls", "stalled", reasoning="Hm."))
    story = shop.for_game(1).tell(THEME)

    next(story)
    story.close()

    assert either.hung_up.acquire(timeout=30)
    assert charges(shop)[0] > limit_of(either.requests[0])


@pytest.mark.parametrize("say", [Say("The wall", "stalled"), Say(usage=False)], ids=["timeout", "unreported"])
def test_unknown_usage_keeps_its_reservation(either, monkeypatch, say):
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", "1")
    shop = content_services()
    either.script.append(say)

    told(shop)

    assert charges(shop)[0] > 80 + 1500


def test_a_request_that_is_turned_away_costs_nothing_and_an_answer_what_was_reported(either):
    shop = content_services()
    either.script += [Say("busy", status=429), Say("Four")]

    told(shop)

    assert charges(shop) == [0, len(text_of(either.requests[1])) // 4 + 2]


def test_reasoning_that_is_counted_only_in_the_total_is_charged(server):
    shop, usage = content_services(), {"prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 900}
    server.script.append(Raw({"choices": [{"message": {"content": "Yes."}}], "usage": usage}))

    told(shop)

    assert charges(shop) == [900]


def test_usage_counts_retries_and_never_shows_unknown_as_zero(either, deal, gamemaster):
    either.script += [Say("prose", usage=False), Say(usage=False)]
    deal()
    assert "unknown" in gamemaster("usage").out
    deal()

    (total,) = gamemaster("usage", "--json").json
    assert (total["name"], total["calls"], total["retries"], total["unknown"]) == ("arena/deck", 3, 1, 2)
    assert total["input_tokens"] == len(text_of(either.requests[-1])) // 4


def test_a_story_that_is_no_longer_wanted_is_not_charged_its_room_to_think(either):
    shop = content_services()
    either.script.append(Say("The wall falls and falls", "stalled", reasoning="Hm."))
    story = (content := shop.for_game(1)).tell(THEME)

    next(story)
    content.give_up()
    rest, another = list(story), list(content.tell(THEME))

    (charge,) = charges(shop)
    assert THEME.max_tokens < charge < 1000
    assert (rest[-1], another, len(either.requests)) == ("", [""], 1)
