from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source
from engine.arena.match.effects import destroy
from engine.arena.match.pieces import Building, Unit
from engine.arena.match.state import Match
from engine.game import Log


class Perish(Action):
    meaning = "a drawback: destroys your own unit, or the building itself"
    text = "destroy {whom}"
    targets = ("self", "ally_unit", "all_ally_units", "that_ally")

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        destroy(match, unit, source, log)

    def on_building(
        self, match: Match, building: Building, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        if building.health:
            destroy(match, building, source, log)

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        """On itself, as a share of its own body."""
        return prices.get("perish self", -0.5) if effect.target == "self" else prices.get("perish", -7.0)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return min(0.0, 0.4 - worth(unit) / 15)

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return -worth(unit) + (8 if "on_death" in unit.has else 0)


ACTION: Final = Perish()
