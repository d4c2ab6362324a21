"""More than one browser, tab or process at a game, and what comes between them."""

import re

import pytest
from playwright.sync_api import expect

from gm.service import GameService, Login, NewGame
from gm.settings import Settings
from tests.browser.arena import point, stage, weaken
from tests.browser.hosting import Server
from tests.browser.visitor import PHONE
from tests.gm.llm.server import FakeModel, Say, deck, is_prose, text_of

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"
HOSTILE = f"{MARKUP}</b><script>alert(2)</script>\"'`${{1}}"


def test_a_duel_in_two_browsers_with_someone_watching(visit):
    host, friend, watcher = visit().as_owner(), visit(), visit(PHONE)
    host.press("Invite a friend")
    host.page.get_by_label("Your name").fill("Ann")
    host.press("Make a link")
    link = host.page.get_by_label("Link").input_value()
    host.check_access()
    for visitor, name, label in (friend, "Bob", "Take a seat"), (watcher, "Cy", "Watch"):
        visitor.page.goto(link)
        visitor.page.get_by_label("Your name").fill(name)
        visitor.press(label)
        expect(visitor.page.locator(".table")).to_be_visible()
    for visitor, theme in (host, "dinosaurs"), (friend, "Roman legion"):
        visitor.page.get_by_role("textbox", name="Theme").fill(theme)
        visitor.press("Deal my deck")
        expect(visitor.page.locator("dialog .card-grid .card")).to_have_count(12)
        visitor.press("Take this deck")

    updates = [visitor.settle() for visitor in (host, friend)]
    for visitor, others in (host, updates[1:]), (friend, updates[:1]), (watcher, updates):
        flavors = [card["flavor"] for other in others for card in other["view"]["deck"]]
        assert not any(flavor in visitor.page.content() for flavor in flavors)
    stage(host.server, host.save, weaken)
    updates = [visitor.settle(updates[0]["revision"]) for visitor in (host, friend)]
    while not updates[0]["over"]:
        seat = 0 if updates[0]["choices"] else 1
        point((host, friend)[seat], updates[seat])
        updates = [visitor.settle(updates[0]["revision"]) for visitor in (host, friend)]

    watcher.settle()
    for visitor in host, friend, watcher:
        expect(visitor.page.locator(".ending")).to_contain_text(re.compile("Beat (Ann|Bob)"))
    watcher.check_access()


def test_a_reload_a_restart_a_second_tab_and_the_terminal_all_keep_the_turn(visit, home):
    server = Server(home)
    try:
        player = visit(at=server).as_owner()
        page, save, first = player.page, player.start("arena", theme="pirate cats", seed=3), player.settle()
        point(player, first)
        played = player.settle(first["revision"])
        other = player.new_tab()
        other.goto(page.url)
        board = page.locator(".match").inner_text()

        page.reload()
        player.settle()
        assert page.locator(".match").inner_text() == board and not page.locator("dialog").count()

        server.kill()
        expect(page.locator(".offline")).to_have_text("Reconnecting…")
        player.press("End turn")
        expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
        server.start()
        expect(page.locator(".offline")).to_be_empty()
        assert player.update()["view"] == played["view"]
        player.press("End turn")
        second = player.settle(played["revision"])
        expect(other.locator(".ground")).to_contain_text("Turn 2")

        page.evaluate("""Object.defineProperty(document, "hidden", { value: true, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"))""")
        server.gamemaster("play", "--save", save, "--json", typed="end")
        expect(other.locator(".ground")).to_contain_text("Turn 3")
        assert player.revision == second["revision"], "a sleeping page holds no connection"
        page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator(".ground")).to_contain_text("Turn 3")
        player.context.close()
        player.forgive("net::ERR_")
    finally:
        server.kill()


def test_hostile_text_in_every_field_stays_text(visit, home):
    """From a player, a guest and a model. Markup that ran or loaded would also be an error in the console."""
    model, cards = FakeModel(), deck("<b>x</b>")
    cards["cards"] = [card | {"flavor": HOSTILE, "race": "<i>"} for card in cards["cards"]]
    model.rule = lambda body: Say(
        HOSTILE + "." if is_prose(body) else cards if "cards" in text_of(body)[-3000:] else ...
    )
    variables = {
        "GAMEMASTER_MODEL": "openai:fake",
        "OPENAI_BASE_URL": model.url,
        "GAMEMASTER_CARDS": "simple",
    }
    server = Server(home, **variables)
    try:
        player, guest = visit(at=server).as_owner(), visit(at=server)
        page, box = player.page, player.page.get_by_label("Ask, say something")

        def stays_text(where, text=MARKUP, on=page):
            expect(on.locator(where).filter(has_text=text).first).to_be_attached()
            assert on.locator("img[src=x], img[src=y], body script, [onerror]").count() == 0

        player.fix_seed(1)
        page.get_by_label("Theme").fill(HOSTILE)
        player.press("Deal my deck")
        stays_text("dialog h2"), stays_text("dialog .flavor"), stays_text("dialog .card-name", "<b>x</b>")
        update = player.settle()
        for line, button, where in (HOSTILE, "Say", ".answer"), (f"rules {MARKUP}", "Send", ".own"):
            box.fill(line)
            player.press(button)
            stays_text(where)
        box.fill("rename 1 to <img src=y>")
        player.press("Send")
        stays_text(".hand", "<img src=y>")
        update = player.settle(update["revision"])
        point(player, update)
        update = player.settle(update["revision"])
        player.press("End turn")
        player.settle(update["revision"])
        stays_text(".told"), stays_text(".who")

        player.press("Menu"), player.press("Settings")
        page.get_by_label("Model", exact=False).last.fill(MARKUP)
        page.get_by_label("Address").fill(HOSTILE)
        player.press("Store and try")
        expect(page.locator("dialog [role=status]")).to_contain_text("address")
        player.check_access()
        page.goto(f"{server.url}/#/")
        stays_text(".saves", "<img src=x")

        player.press("Invite a friend")
        page.get_by_label("Your name").fill(MARKUP)
        player.press("Make a link")
        guest.page.goto(page.get_by_label("Link").input_value())
        stays_text(".seats", on=guest.page)
        guest.page.get_by_label("Your name").fill(MARKUP)
        guest.press("Take a seat")
        stays_text(".stage", on=guest.page)
        for address in f"game/{MARKUP}", f"link/{MARKUP}", "replay/%E0%A4%A":
            guest.page.goto(f"{server.url}/#/{address}")
            expect(guest.page.get_by_text("Not here")).to_be_visible()
            guest.page.goto("about:blank")
        player.context.close()
        player.forgive("422"), guest.forgive("404")
    finally:
        server.kill()
        model.stop()


def test_a_stranger_is_shown_the_door_and_the_first_load_is_small_and_all_our_own(visit, server):
    stranger, loaded = visit(), []
    stranger.page.on("response", lambda response: loaded.append(response))
    stranger.page.goto(server.url)
    expect(stranger.page.get_by_text("by invitation")).to_be_visible()
    stranger.check_access()

    stranger.as_owner()

    assert "token" not in stranger.page.url
    assert all(response.url.startswith(server.url) for response in loaded)
    assert sum(int(response.headers.get("content-length", 0)) for response in loaded) < 1_500_000


def test_a_link_from_discord_opens_its_game_as_that_member(visit, server):
    service = GameService(Settings(home=server.home))
    member = service.sign_in(Login(kind="discord", handle="7"), "Cleo", "1")
    save, visitor = service.start(member, NewGame(game="manafields")).save, visit()

    visitor.page.goto(f"{server.url}/#token={service.tokens.issue(member)}&game={save}")

    assert visitor.settle()["choices"] and visitor.page.url == f"{server.url}/#/game/{save}"
