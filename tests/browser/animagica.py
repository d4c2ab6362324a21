"""Playing AniMagica at a browser, and setting up boards that are slow to come by."""

from engine.animagica.game import GAME
from tests.browser.visitor import Visitor
from tests.engine.animagica.positions import playout

DUEL_IS_OVER = ".verdict .primary"


def carry(visitor: Visitor, source, target):
    """From one spot to another, which may show only once the drag has begun."""
    mouse = visitor.page.mouse
    box = visitor.spot(source).bounding_box()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 3)
    mouse.down()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 3 + 12)
    box = visitor.spot(target).bounding_box()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mouse.up()


def fight(visitor):
    visitor.page.locator(".fight").click()
    if visitor.page.locator("dialog[open]").count():
        visitor.page.locator("dialog[open] .primary").click()


def after_the_duel(visitor, update):
    visitor.page.locator(DUEL_IS_OVER).click()
    return visitor.settle(update["revision"])


def midgame(state):
    """Good bots play every seat until turn 7, when boards are full."""
    next(step for step in playout(state, GAME.bot(10)) if state.turn == 7)
