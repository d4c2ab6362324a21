"""Mana Fields' screens, for `web_screenshots.py`."""

from tests.browser.manafields import CROWDED, gem


def visit(player):
    page = player.page
    player.start("manafields", seed=1)
    update = player.settle()
    player.shoot("manafields-races")
    player.move(update, "pick red")
    player.shoot("manafields-opening", 900)
    if page.get_by_role("button", name="No lessons").count():
        player.press("No lessons")

    player.start("manafields", seed=1, theme="fantasy", options={"position": "set turn bottom"})
    update = player.move(player.settle(), CROWDED)
    gem(player, "c2").click()
    gem(player, "c3").hover()
    player.shoot("manafields-swap")
    player.spot("spell:tower").click()
    player.spot("node:cd6").hover()
    player.shoot("manafields-summon")
    page.keyboard.press("Escape")
    player.shoot_dialog("manafields-book", "Book")
    player.shoot_dialog("manafields-crest", "Crest")

    page.evaluate("localStorage.pace = 'slow'")
    gem(player, "c2").click()
    gem(player, "c3").click()
    page.locator(".mf-orb[data-heavy]").wait_for(state="attached")
    player.shoot("manafields-blow", 100)
    page.evaluate("localStorage.pace = 'instant'")
    update = player.settle(update["revision"])
    player.press("Edit")
    player.shoot("manafields-sandbox")
    player.press("Edit")
    player.move(player.move(update, "set keep top 5"), "strike enemy")
    player.shoot("manafields-victory")

    player.start("manafields", seed=1, players=2, options={"position": "set clear"})
    player.move(player.settle(), CROWDED)
    player.press("Turn over")
    player.press("End turn")
    page.locator('.mf-duel[data-near="1"]').wait_for()
    player.shoot("manafields-turned", 1500)
