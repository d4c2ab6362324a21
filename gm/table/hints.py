"""A strong bot's advice, and its help with a match that is decided."""

from engine.game import Move
from engine.rng import Rng
from gm.errors import BadInput
from gm.table.pending import PendingMoves
from gm.table.save import Save

HINT_LEVEL = 10
FINISH_LEVEL = 7


def advise(save: Save, seat: int) -> tuple[list[Move], str]:
    if seat not in save.awaited:
        raise BadInput("There is nothing for you to decide right now.")
    game, rng = save.kit.game, Rng.seeded("hint", save.row.length)
    world = game.imagine(save.state, seat, rng)
    plan = game.bot(HINT_LEVEL).plan(world, seat, rng)
    return plan, save.kit.presenter.explain(world, seat, plan)


def play_out(save: Save, seat: int, play: PendingMoves) -> None:
    """Let a bot take the seat until the match ends."""
    coach, game, rng = save.kit.coach, save.kit.game, Rng.seeded("finish", save.row.length)
    if coach is None or (match := coach.match(save.state)) is None or seat not in save.awaited:
        raise BadInput("There is no match to finish right now.")
    if len(save.people) > 1:
        raise BadInput("A game between people is played out by hand, or conceded.")
    if doubt := coach.doubt(save.state, seat, rng):
        raise BadInput(doubt)
    while coach.match(play.state) == match:
        for move in game.bot(FINISH_LEVEL).plan(play.state, seat, rng):
            play.move(seat, move)
        play.let_bots_answer()
