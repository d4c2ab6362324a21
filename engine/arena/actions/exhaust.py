from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Exhaust(Action):
    meaning = "a drawback: your own unit skips its attacks in the next combat"
    text = "stun {whom}"
    targets = ("self", "ally_unit", "all_ally_units", "that_ally")

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        unit.stunned = True
        befall(unit, "stunned", source, log)

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        """On itself, as a share of its own body."""
        return prices.get("exhaust self", -0.25) if effect.target == "self" else prices.get("exhaust", -4.0)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return -unit.attack


ACTION: Final = Exhaust()
