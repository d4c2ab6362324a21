"""AniMagica, played in Chromium."""

import wave

import pytest
from playwright.sync_api import expect

from tests.browser.animagica import after_the_duel, carry, fight
from tests.browser.arena import stage
from tests.browser.visitor import PHONE
from tests.engine.animagica.positions import give, spell, unit

pytestmark = pytest.mark.browser

EAVESDROP = """window.heard = [];
speechSynthesis.speak = ({ text, lang }) => heard.push([text, lang]);
const play = Audio.prototype.play;
Audio.prototype.play = function () { return play.call(this).then(() => heard.push("a recording")); };"""


def record_silence(path):
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(800))


def endgame(state):
    """On turn 3, with one Vitality each, and a Shooter and a spell for the first player."""
    state.turn = 3
    for player in state.players:
        player.vitality = 1
    give(state, unit("shooter 4/4/0", name="Robin"))
    give(state, spell("cast boost(attack) 2 self", name="Whetstone"))


def test_a_game_by_pointer_with_its_cries(visit, server):
    record_silence(server.home / "sounds/Meerkat on Duty.wav")
    player = visit()
    player.context.add_init_script(EAVESDROP)
    page = player.as_owner().page
    save, update = player.start("animagica", seed=11), player.settle()

    def drag(source, target):
        nonlocal update
        carry(player, source, target)
        update = player.settle(update["revision"])
        return update["view"]["player"]

    [chuy] = drag("offer:1", "lane:1:middle")["battlefield"]
    assert (chuy["name"], chuy["row"]) == ("Trembling Chuy", "middle")
    player.drag(player.spot("offer:2"), page.locator(".refuge"))
    update = player.settle(update["revision"])
    player.wait_for("(count) => heard.length === count", 2)
    assert page.evaluate("heard") == [["Guau guau guau guau!", "es"], "a recording"]
    assert drag("piece:u2", "area:market")["coins"] == 3
    page.get_by_role("button", name="Intel").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Canines")
    fight(player)
    expect(page.locator(".facing .piece")).to_have_count(3)
    expect(page.locator(".verdict")).to_contain_text("Lane 1 lost.")
    player.check_access()
    update = after_the_duel(player, update)
    player.press("Scout Doctor Moult")
    expect(page.locator("dialog .formation .token")).to_have_count(2)
    update = player.settle()

    stage(server, save, endgame)
    update = player.settle(update["revision"])
    drag("piece:u3", "lane:2:middle"), drag("piece:u3", "lane:1"), drag("piece:s4", "piece:u3")
    [robin] = drag("piece:u1", "area:refuge")["battlefield"]
    assert (robin["lane"], robin["aim"], robin["attack"]) == (2, 1, 4 + 2)
    player.check_access()
    while not update["over"]:
        fight(player)
        update = after_the_duel(player, update)
    expect(page.locator(".standings")).to_contain_text("This game is unranked")
    player.check_access()


def test_two_people_play_to_the_end_and_see_only_their_own_markets(visit):
    host, friend = visitors = visit().as_owner(), visit(PHONE)
    host.invite("animagica", friend)
    first = host.settle()
    stage(host.server, host.save, endgame)
    updates = [visitor.settle(first["revision"]) for visitor in visitors]
    offers = [{offer["name"] for offer in update["view"]["player"]["market"]} for update in updates]
    assert not any(name in friend.page.content() for name in {"Robin", *offers[0]} - offers[1])
    expect(friend.page.get_by_role("timer")).to_contain_text("left")

    friend.press("Menu")
    for label in "Concede", "Graveyard":
        expect(friend.page.locator("dialog").get_by_role("button", name=label)).to_be_in_viewport(ratio=1)
    friend.press("Close")

    friend.spot("offer:1").tap()
    carry(host, "piece:u1", "lane:3:front")
    update = friend.settle(updates[1]["revision"])
    expect(friend.page.locator(".picked"), "the host's move leaves it in hand").to_have_count(1, timeout=1000)
    friend.spot("lane:1:front").tap()
    assert len(friend.settle(update["revision"])["view"]["player"]["battlefield"]) == 1
    friend.check_access()
    playing = visitors
    while playing:
        for visitor in playing:
            update = visitor.settle()
            fight(visitor)
            if visitor is not playing[-1]:
                expect(visitor.page.locator(".prompt")).to_have_text("Waiting for Bob…")
        playing = [visitor for visitor in playing if after_the_duel(visitor, update)["choices"]]

    for visitor in visitors:
        assert visitor.settle()["over"]
        expect(visitor.page.locator(".ending p", has_text="Rank")).to_have_count(2)
    friend.check_access()
