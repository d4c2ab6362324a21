"""Mana Fields, played in Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.manafields import CROWDED, gem, point
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.browser

WATCH_FOR_A_BLOW = """new MutationObserver(() => {
    window.sawBlow ||= Boolean(document.querySelector(".mf-orb[data-heavy]"));
}).observe(document.body, { childList: true })"""


@pytest.fixture
def keeps_of(server):
    """Makes games short: each side starts with the mana for two Strikes."""
    (config := server.home / "manafields/config.json").parent.mkdir(exist_ok=True)
    yield lambda hp: config.write_text(json.dumps({"keep": {"hp": hp}, "mana": {"start": 16}}))
    config.unlink()


def test_a_game_by_pointer(visit, keeps_of):
    keeps_of(20)
    player = visit().as_owner()
    player.start("manafields", seed=1, level=1)
    update = player.settle()

    for start in "pick red", "swap", "ranger", "step", "strike enemy", "strike enemy":
        point(player, update, start, dragging=start in ("swap", "ranger", "step"))
        update = player.settle(update["revision"])

    expect(player.page.locator(".mf-ending h2")).to_have_text("Victory")
    expect(player.spot("keep:1")).to_have_accessible_name(re.compile(r", 0 HP"))
    player.check_access()


def test_a_game_between_two_people_who_each_sit_at_the_near_end(visit, keeps_of):
    keeps_of(10)
    players = visit().as_owner(), visit(PHONE)
    players[0].invite("manafields", players[1])
    updates = [player.settle() for player in players]
    script = iter(["pick blue", "pick blue", "swap", "end", "swap"])

    while not updates[0]["over"]:
        seat = 0 if updates[0]["choices"] else 1
        point(players[seat], updates[seat], next(script, "strike enemy"))
        updates = [player.settle(updates[0]["revision"]) for player in players]

    for player, update in zip(players, updates, strict=True):
        own, other = (
            player.spot(f"keep:{seat}").bounding_box() for seat in (update["seat"], 1 - update["seat"])
        )
        assert own["y"] > other["y"]
        has_won = update["seat"] in update["tableau"]["winners"]
        expect(player.page.locator(".mf-ending h2")).to_have_text("Victory" if has_won else "Defeat")
    players[1].check_access()


def test_a_hot_seat_sandbox_foretells_animates_asks_paints_and_turns_over(visit):
    player = visit(pace="fast").as_owner()
    page, save = player.page, player.start("manafields", seed=1, players=2, options={"position": "set clear"})
    update = player.settle()
    player.server.api.post(f"/games/{save}/actions", json={"line": CROWDED}).raise_for_status()
    update = player.settle(update["revision"])
    player.check_access()

    player.spot("spell:strike").click()
    player.spot("keep:0").click()
    expect(page.locator("dialog")).to_contain_text("Strike your own keep for 10 damage?")
    page.keyboard.press("Escape")

    gem(player, "c2").click()
    gem(player, "c3").hover()
    expect(page.locator(".mf-words")).to_contain_text("A red four, pays 2 red")
    page.evaluate(WATCH_FOR_A_BLOW)
    gem(player, "c3").click()
    player.wait_for("() => window.sawBlow", None)
    page.evaluate("localStorage.pace = 'instant'")
    update = player.settle(update["revision"])
    assert [side["hp"] for side in update["tableau"]["sides"]] == [64, 41 - 3]

    player.press("Edit"), player.press("Purple"), player.press("set gem a14 purple")
    update = player.settle(update["revision"])
    expect(gem(player, "a14").locator(".mf-gem")).to_have_attribute("data-colour", "purple")

    player.press("Turn over"), player.press("End turn")
    expect(page.locator(".mf-duel")).to_have_attribute("data-near", "1")
