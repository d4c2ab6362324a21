"""Daybreak, played by pointer."""

import pytest
from playwright.sync_api import expect

from engine.daybreak.rules import HAND_LIMIT
from tests.browser.arena import stage
from tests.browser.daybreak import late_in_the_day, next_choice, point, take_a_step, weaken
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def test_a_rung_is_won_by_dragging_and_its_reward_is_dealt(visit):
    player, made = visit().as_owner(), set()
    save = player.start("daybreak", theme="Pirates", seed=3, campaign="ladder")
    update = player.settle()
    player.check_access()
    player.press("First Light")
    update = player.settle(update["revision"])
    player.page.locator(".pick:not([data-out]) [aria-label^=Drop]").first.click()
    expect(player.page.get_by_role("button", name="Begin")).to_be_disabled()
    update = player.settle(update["revision"])
    player.page.locator(".pick[data-out] [aria-label^=Add]").last.click()
    update = player.settle(update["revision"])
    player.press("Begin")
    update = player.settle(update["revision"])
    stage(player.server, save, weaken)
    update = player.settle(update["revision"])
    player.check_access()

    while update["view"]["phase"] != "over":
        update = take_a_step(player, update, made)

    assert made >= {"cast", "power", "send"}
    expect(player.page.locator(".finale")).to_contain_text("Victory")
    player.press("Face Captain Morningtide")
    update = player.settle(update["revision"])
    reward = update["view"]["offers"][0]["name"]
    player.spot("offer:1").click()
    update = player.settle(update["revision"])
    player.press("Begin")
    player.settle(update["revision"])
    player.page.locator(".pool[data-age=dawn]").click()
    expect(player.spot("hand:dawn:1")).to_contain_text(reward)


def test_two_people_play_to_the_end_by_finger_and_mouse(visit):
    ann, bob = visit(PHONE).as_owner(), visit()
    ann.invite("daybreak", bob)
    for player in ann, bob:
        update = player.settle()
        player.press("Begin")
        update = player.settle(update["revision"])
    stage(ann.server, ann.save, late_in_the_day)
    update, made = ann.settle(update["revision"]), set()

    while not update["over"]:
        if update["choices"]:
            update = take_a_step(ann, update, made, by_dragging=False)
            continue
        # Bob casts nothing, which keeps the game short.
        if (update := bob.settle())["view"]["phase"] == "block" and (guard := next_choice(update)):
            point(bob, guard, by_dragging=True)
            made.add("guard")
            update = bob.settle(update["revision"])
            expect(bob.page.locator("[data-status=blocking]")).to_be_visible()
            bob.check_access()
        bob.page.locator(".buttons .primary").click()
        update = ann.settle(update["revision"])

    assert made >= {"send", "guard"}
    expect(ann.page.locator(".finale")).to_contain_text("Victory")
    expect(bob.page.locator(".finale")).to_contain_text("Defeat")


def test_a_full_hand_stays_clear_of_the_buttons_at_every_width(visit):
    def fill_hands(state):
        side = state.match.sides[0]
        for hand, deck in zip(side.hands, side.decks, strict=True):
            hand += [deck.pop() for _ in range(HAND_LIMIT - len(hand))]

    player = visit().as_owner()
    page, save, update = player.page, player.start("daybreak", theme="Pirates", seed=3), player.settle()
    player.press("Begin")
    update = player.settle(update["revision"])
    stage(player.server, save, fill_hands)
    player.settle(update["revision"])

    for width in 360, 760, 860, 1079, 1200:
        page.set_viewport_size({"width": width, "height": 900})
        room = page.locator(".hand").bounding_box()
        first, *_, last = (held.bounding_box() for held in page.locator(".held").all())
        assert room["x"] <= first["x"] and last["x"] + last["width"] <= room["x"] + room["width"], width
