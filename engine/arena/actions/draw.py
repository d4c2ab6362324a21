from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.boons import draw
from engine.arena.match.damage import Source
from engine.arena.match.state import Match, Side
from engine.game import Log


class Draw(Action):
    meaning = "draws cards, as far as the hand has room"
    text = "draw {value} card{s}"
    most = 3
    first_price = 1.5

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        draw(match, seat, value, log)

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return 0.3


ACTION: Final = Draw()
