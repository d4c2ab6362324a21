from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.boons import gain_mana
from engine.arena.match.damage import Source
from engine.arena.match.state import Match, Side
from engine.game import Log


class Mana(Action):
    meaning = "adds mana"
    text = "gain {value} mana"
    most = 8
    first_price = 7.0

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        gain_mana(match, seat, value, source.name, log)

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return 1.5


ACTION: Final = Mana()
