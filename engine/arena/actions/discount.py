from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.boons import reprice
from engine.arena.match.damage import Source
from engine.arena.match.state import Match, Side
from engine.game import Log


class Discount(Action):
    meaning = "your next card, or your next matching one, costs less"
    text = "your next {card} costs {value} less"
    most = 6
    first_price = 5.5

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        reprice(match, seat, Effect("discount", None, value, match=effect.match), source, log)

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return 1.1


ACTION: Final = Discount()
