from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ALLIES
from engine.arena.match.damage import Source, heal_fortress, heal_unit
from engine.arena.match.pieces import Unit
from engine.arena.match.state import FORTRESS_HP, Match, Side
from engine.game import Log


class Heal(Action):
    meaning = "restores Health, or the fortress's HP, up to the maximum"
    text = "heal {whom} by {value}"
    targets = (*ALLIES, "own_fortress")
    most = 8

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        heal_unit(unit, value, source, log)

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        heal_fortress(match, seat, value, source, log)

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        if effect.target == "own_fortress":
            return prices.get("heal own_fortress", 5.5)
        return prices.get("heal unit", 0.5)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.6 * min(effect.value, unit.max_health - unit.health) / max(1, effect.value)

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return 0.5 if own.fortress + effect.value <= FORTRESS_HP else 0.01

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return min(effect.value, unit.max_health - unit.health) + worth(unit) / 100


ACTION: Final = Heal()
