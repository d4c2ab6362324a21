"""Daybreak's screens, for `web_screenshots.py`."""

from tests.browser.arena import stage
from tests.browser.daybreak import crowd, next_choice, weaken


def visit(player):
    save = player.start("daybreak", theme="Pirates", seed=3, campaign="ladder")
    update = player.settle()
    player.shoot("daybreak-decks")
    player.page.locator(".pick").nth(5).scroll_into_view_if_needed()
    player.shoot("daybreak-collection")
    update = player.move(update, "pick dawn")
    player.shoot("daybreak-first-turn")
    if player.page.get_by_role("button", name="No lessons").count():
        player.press("No lessons")
    player.page.mouse.move(0, 0)  # or whatever lay under the button would explain itself

    while (view := update["view"])["phase"] != "over":
        choice = next_choice(update)
        if view["blocks"]:
            player.shoot("daybreak-block")
        elif view["round"] >= 4 and view["phase"] == "opening" and view["attackers"]:
            player.shoot("daybreak-attack")
        elif view["round"] >= 4 and view["phase"] == "opening":
            player.shoot("daybreak-match")
        if view["round"] == 5 and sum(view["sides"][1]["lords"]) > 3:
            stage(player.server, save, weaken)
            update = player.settle(update["revision"])
            continue
        update = player.move(update, choice["line"] if choice else update["tableau"]["buttons"][0]["line"])
    player.shoot("daybreak-end")
    update = player.move(update, "next")
    player.shoot("daybreak-reward", 1200)

    save = player.start("daybreak", theme="Dragons", seed=8, options={"deck": "dusk"})
    update = player.settle()
    stage(player.server, save, crowd)
    player.settle(update["revision"])
    player.page.locator(".held.can-pick").first.click()
    player.shoot("daybreak-full-lanes")
