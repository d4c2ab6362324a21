"""Arena, played in Chromium."""

import re
from functools import partial
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.browser.arena import FORK, crowd, next_choice, point, stage, weaken
from tests.browser.hosting import Server
from tests.browser.visitor import LAPTOP, PHONE
from tests.gm.llm.server import FakeModel, Say, text_of

pytestmark = pytest.mark.browser


@pytest.mark.timeout(600)
def test_a_whole_campaign_by_pointer(visit):
    player = visit().as_owner()
    page, seen = player.page, set()
    player.check_access()
    player.fix_seed(1)  # one that is won
    page.get_by_label("Theme").fill("dinosaurs")
    page.get_by_label("Easy").check()
    player.press("Deal my deck")
    expect(page.locator("dialog .card-grid .card")).to_have_count(12)
    player.check_access()

    update = player.settle()
    while not update["over"]:
        if (phase := update["view"]["phase"]) not in seen:
            seen.add(phase)
            player.check_access()
        if phase == "action" and update["view"]["match"] > 1 and update["view"]["opponent"]["fortress"] > 2:
            stage(player.server, player.save, partial(weaken, seats=[1]))  # ten whole matches take minutes
        else:
            point(player, update, dragging=update["revision"] % 3 == 0)
        update = player.settle(update["revision"])

    assert seen == {"action", "upgrade", "remove", "choose"} and update["view"]["match"] == 10
    expect(page.locator(".legend")).to_have_text(update["view"]["legacy"])
    player.check_access()
    with page.expect_download() as download:
        player.press("Keep as a picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_match_by_keyboard_alone_and_then_its_replay(visit):
    player = visit().as_owner()
    page, keys = player.page, player.page.keyboard

    def tab_to(selector):
        for _ in range(80):
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return keys.press("Enter")
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    player.dismiss = lambda: tab_to("dialog .onward .primary")
    player.start("arena", theme="wizards", seed=2, level=1)
    update, aimed = player.settle(), 0
    while not update["over"]:
        choice = next_choice(update)
        if choice["line"] == "end":
            keys.press("e") if update["revision"] % 2 else tab_to(".end")
        elif choice["target"]:
            keys.press(choice["source"][-1])
            expect(page.locator(".lit:focus")).to_have_count(1)
            keys.press("ArrowLeft"), keys.press("ArrowRight"), keys.press("Enter")
            aimed += 1
        else:
            tab_to(f'[data-spot="{choice["source"]}"]')
            if page.locator(".picked").count():
                tab_to(".picked")
        if page.locator("dialog .option").count():
            tab_to("dialog .option")
        update = player.settle(update["revision"])
    assert aimed

    tab_to(".ending a[href*=replay]")
    expect(page.locator(".fortress").first).to_contain_text("20 HP")
    tab_to(".stepper .primary")
    expect(page.locator(".stepper output")).to_contain_text("2 of")
    keys.press("Shift+Tab"), keys.press("End")
    expect(page.locator(".fortress", has_text=re.compile(r"\b0 HP"))).to_have_count(1)
    player.check_access()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_battle_is_played_out_can_be_skipped_and_respects_reduced_motion(visit, motion):
    player = visit(pace="slow", reduced_motion=motion).as_owner()
    page, save = player.page, player.start("arena", theme="Roman legion", seed=1)
    first = player.settle()
    stage(player.server, save, crowd)
    player.settle(first["revision"])
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (frames, timing) {
            moved.push(frames.some((frame) => "translate" in frame || "scale" in frame));
            return animate.call(this, frames, timing);
        };
    }""")

    player.press("End turn")
    expect(page.locator(".presented .card, .rising").first).to_be_visible()
    player.press("Skip")

    assert player.settle(first["revision"] + 1)["view"]["turn"] > 0
    assert page.evaluate("[moved.length > 0, moved.includes(true)]") == [True, motion != "reduce"]


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_full_field_fits_the_screen(visit, device):
    player = visit(device).as_owner()
    save, first = player.start("arena", theme="Roman legion", seed=1), player.settle()

    stage(player.server, save, crowd)
    player.settle(first["revision"])

    player.check_access()
    field = player.page.locator(".field").bounding_box()
    boxes = [piece.bounding_box() for piece in player.page.locator(".piece").all()]
    assert len(boxes) == 32 and min(box["width"] for box in boxes) >= 36
    assert all(field["y"] <= box["y"] <= field["y"] + field["height"] - box["height"] for box in boxes)
    expect(player.page.locator(".end")).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_first_game_teaches_itself_and_a_tap_shows_a_card_before_it_plays(visit):
    player = visit(PHONE, lessons=True).as_owner()
    page, _, first = player.page, player.start("arena", theme="pirate cats", seed=3), player.settle()
    expect(page.locator(".lesson")).to_contain_text("fortress")
    player.check_access()
    page.get_by_role("button", name="Got it").tap()
    expect(page.locator(".lesson")).to_contain_text("true sign")
    held = first["tableau"]["hand"]

    player.spot(next(f"hand:{n}" for n, each in enumerate(held, 1) if each["obstacle"])).tap()
    expect(page.get_by_role("alert")).to_have_text("Nothing to act on.")
    player.spot("hand:1").tap()
    expect(page.get_by_role("tooltip")).to_contain_text(held[0]["face"]["flavor"])
    assert player.update()["revision"] == first["revision"]
    assert not page.get_by_role("alert").count(), "the other card's refusal is gone"
    shown, prompt = page.get_by_role("tooltip").bounding_box(), page.locator(".prompt").bounding_box()
    assert shown["y"] + shown["height"] <= prompt["y"], "the card leaves its instruction in sight"
    player.spot("hand:1").tap()
    played = player.settle(first["revision"])
    expect(page.locator(".row.mine .piece")).to_contain_text(held[0]["face"]["portrait"]["name"])

    page.get_by_role("button", name="Undo").tap()
    assert player.settle(played["revision"])["view"] == first["view"]
    expect(page.locator(".lesson"), "a card has been played").to_contain_text("End your turn")

    page.locator(".handle").tap()
    page.locator(".tell").tap()
    expect(page.locator(".handle")).to_have_attribute("aria-expanded", "false")


def test_figures_keep_their_meaning_after_a_visit_to_another_game(visit):
    player = visit().as_owner()
    for game in "arena", "daybreak", "arena":
        player.start(game, theme="Roman legion", seed=1)
        expect(player.page.locator(f".{game}")).to_be_visible()
        player.settle()

    player.page.locator(".hand [data-figure=DEF]").first.hover()

    expect(player.page.get_by_role("tooltip")).to_contain_text("taken from every attack")


def test_a_deck_that_is_dealt_before_its_rival_is_made_can_still_be_rerolled(visit, home):
    model, rival_may_come = FakeModel(), Event()
    model.rule = lambda body: ('"taunts"' not in text_of(body) or rival_may_come.wait(60)) and Say()
    server = Server(
        home, GAMEMASTER_MODEL="openai:fake", OPENAI_BASE_URL=model.url, GAMEMASTER_CARDS="simple"
    )
    try:
        player = visit(at=server).as_owner()
        player.start("arena", theme="cats", seed=1)
        while not player.update()["revision"]:
            player.page.wait_for_timeout(50)
        player.page.reload()
        expect(player.page.locator("dialog .card-grid .card")).to_have_count(12)
        assert player.update()["waiting"]

        rival_may_come.set()
        with player.page.expect_response("**/actions") as answer:
            player.press("Reroll")

        assert answer.value.ok and player.settle()["choices"]
        player.context.close()
    finally:
        server.kill()
        model.stop()


def test_hints_explanations_and_the_post_mortem(visit):
    player = visit().as_owner()
    page, _, update = player.page, player.start("arena", theme="Roman legion", seed=1), player.settle()

    page.locator(".fortress .income").first.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("10 mana a turn")
    player.press("Hint")
    expect(page.locator("dialog")).to_contain_text("Hint:")
    page.keyboard.press("Escape")
    page.get_by_label("Ask, say something").fill("what is trample?")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_contain_text("rample")

    player.press("End turn")
    player.settle(update["revision"])
    player.press("Menu"), player.press("Concede")
    expect(page.locator("dialog")).to_contain_text("Give up this match?")
    player.press("Concede"), player.press("What decided it?")
    expect(page.locator(".post-mortem")).to_contain_text("match 1")
    player.check_access()


def test_a_storys_scenes_wait_to_be_read_and_its_choices_branch(visit, server):
    story = server.home / "campaigns/arena/fork.toml"
    story.parent.mkdir(parents=True, exist_ok=True)
    story.write_text(FORK)
    player = visit().as_owner()
    player.start("arena", theme="cats", campaign="fork")

    expect(player.page.locator("dialog")).to_contain_text("It was a dark night.")
    update = player.settle()
    expect(player.page.locator(".scene")).to_contain_text("The road forks.")
    player.press("Right")

    assert player.settle(update["revision"])["view"]["opponent"]["name"] == "Dexter"
