"""AniMagica's screens, for `web_screenshots.py`."""

from tests.browser.animagica import DUEL_IS_OVER, after_the_duel, carry, fight, midgame
from tests.browser.arena import stage


def visit(player):
    page = player.page
    page.evaluate("localStorage.removeItem('lessons')")
    save, update = player.start("animagica", seed=11), player.settle()
    player.shoot("animagica-lesson")
    player.press("No lessons")
    player.spot("offer:1").click()
    player.shoot("animagica-picked", 100)
    page.keyboard.press("Escape")
    carry(player, "offer:1", "lane:1:front")
    update = player.settle(update["revision"])
    fight(player)
    page.locator(DUEL_IS_OVER).wait_for()
    player.shoot("animagica-first-verdict")
    update = after_the_duel(player, update)

    stage(player.server, save, midgame)
    update = player.settle(update["revision"])
    page.mouse.move(0, 0)
    player.shoot("animagica-camp")
    page.locator(".battlefield .piece").last.hover()
    player.shoot("animagica-explanation", 700)
    for name, label in ("scout", "Scout"), ("intel", "Intel"), ("vanities", "Vanities"):
        page.get_by_role("button", name=label).first.click()
        page.mouse.move(0, 0)
        player.shoot(f"animagica-{name}")
        page.keyboard.press("Escape")

    page.evaluate("localStorage.pace = 'slow'")
    fight(player)
    page.mouse.move(0, 0)
    page.locator(".facing .back").first.wait_for()
    player.shoot("animagica-backs", 300)
    page.locator("[data-fallen]").first.wait_for()
    player.shoot("animagica-duel", 200)
    page.evaluate("localStorage.pace = 'instant'")
    page.locator(DUEL_IS_OVER).wait_for()
    player.shoot("animagica-verdict", 1500)
    update = after_the_duel(player, update)

    if not update["over"]:
        player.server.api.post(f"/games/{save}/actions", json={"line": "concede"}).raise_for_status()
        after_the_duel(player, update)
    player.shoot("animagica-standings")
