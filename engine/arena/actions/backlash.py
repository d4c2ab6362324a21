from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ALLIES
from engine.arena.match.damage import Source, wound_fortress
from engine.arena.match.effects import harm
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match, Side
from engine.game import Log

_RUIN: Final = -9.0


class Backlash(Action):
    meaning = "a drawback: damage to your own units or fortress"
    text = "deal {value} {kind} to {whom}"
    least = 2
    most = 2
    targets = ("own_fortress", *ALLIES)

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        harm(match, unit, value, effect.damage_type, source, "effect", log)

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        wound_fortress(match, seat, value, effect.damage_type, source, "effect", log)

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        if effect.target == "own_fortress":
            return prices.get("backlash own_fortress", -4.0)
        return prices.get("backlash unit", -2.0)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return _RUIN if 2 * effect.value >= own.fortress else 0

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return unit.health + (100 if "on_hurt" in unit.has and unit.health > effect.value else 0)


ACTION: Final = Backlash()
