"""A strong bot's advice, and its help with a match that is decided."""

from engine.game import Move
from engine.rng import Rng
from gm.errors import BadInput
from gm.table.pending import PendingMoves
from gm.table.save import Save
from gm.table.thinking import advice, doubt, plan, think

HINT_LEVEL = 10
FINISH_LEVEL = 7


def advise(save: Save, seat: int) -> tuple[list[Move], str]:
    if seat not in save.awaited:
        raise BadInput("There is nothing for you to decide right now.")
    return think(save.kit, save.state, advice, seat, HINT_LEVEL, Rng.seeded("hint", save.row.length))


def play_out(save: Save, seat: int, play: PendingMoves) -> None:
    """Let a bot take the seat until the match ends."""
    kit, coach = save.kit, save.kit.coach
    if coach is None or (match := coach.match(save.state)) is None or seat not in save.awaited:
        raise BadInput("There is no match to finish right now.")
    if len(save.people) > 1:
        raise BadInput("A game between people is played out by hand, or conceded.")
    if why := think(kit, save.state, doubt, seat, Rng.seeded("finish", save.row.length)):
        raise BadInput(why)
    while coach.match(play.state) == match:
        rng = Rng.seeded("finish", save.row.length, len(play.entries))
        for move in think(kit, play.state, plan, seat, FINISH_LEVEL, rng):
            play.move(seat, move)
        play.let_bots_answer()
