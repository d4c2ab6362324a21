"""A strong bot's advice."""

from engine.game import Move
from engine.rng import Rng
from gm.errors import BadInput
from gm.table.save import Save

HINT_LEVEL = 10


def advise(save: Save, seat: int) -> tuple[list[Move], str]:
    if seat not in save.awaited:
        raise BadInput("There is nothing for you to decide right now.")
    game, rng = save.kit.game, Rng.seeded("hint", save.row.length)
    world = game.imagine(save.state, seat, rng)
    plan = game.bot(HINT_LEVEL).plan(world, seat, rng)
    return plan, save.kit.presenter.explain(world, seat, plan)
