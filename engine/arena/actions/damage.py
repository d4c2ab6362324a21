from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ENEMIES
from engine.arena.match.damage import Source, wound_building, wound_fortress
from engine.arena.match.effects import destroy, harm
from engine.arena.match.pieces import Building, Unit
from engine.arena.match.state import Match, Side
from engine.game import Log

_LETHAL: Final = 9.0
_FIRST_PRICES: Final = {
    "enemy_unit": 7.0,
    "all_enemy_units": 16.0,
    "enemy_building": 1.5,
    "enemy_fortress": 13.0,
}


class Damage(Action):
    meaning = "deals damage of the card's type, which ignores Defense"
    text = "deal {value} {kind} to {whom}"
    targets = (*ENEMIES, "enemy_building", "enemy_fortress")

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        harm(match, unit, value, effect.damage_type, source, "effect", log)

    def on_building(
        self, match: Match, building: Building, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        wound_building(building, value, effect.damage_type, source, "effect", log)
        if not building.health:
            destroy(match, building, source, log)

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        wound_fortress(match, 1 - seat, value, effect.damage_type, source, "effect", log)

    def limit(self, effect: Effect) -> int:
        return 9 if effect.target == "enemy_fortress" else 14

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        reach = effect.target if effect.target in _FIRST_PRICES else "enemy_unit"
        return prices.get(f"damage {reach}", _FIRST_PRICES[reach or ""])

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.68 + 0.67 * unit.attack / effect.value if unit.health <= effect.value else 0.65

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        if effect.target == "enemy_building":
            return 1 if enemy.buildings else 0
        # Short of the end, it mostly raises the enemy's income.
        return _LETHAL if effect.value >= enemy.fortress else 0.25

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return worth(unit) + (100 if unit.health <= effect.value else 0)


ACTION: Final = Damage()
