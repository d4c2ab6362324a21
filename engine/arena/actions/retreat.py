from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Retreat(Action):
    meaning = "a unit of either side goes to the back of its line, so that it is attacked last"
    text = "move {whom} to the back of the line"
    targets = ("self", "ally_unit", "that_ally", "enemy_unit", "that_enemy")
    first_price = 2.0

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        side = match.sides[unit.seat]
        if side.units[-1] is not unit:
            match.counter = unit.order = match.counter + 1
            side.units = [*(other for other in side.units if other is not unit), unit]
            befall(unit, "retreated", source, log)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.3

    def appeal(self, effect: Effect, unit: Unit) -> float:
        """Shelter what is dear and frail; push aside what is hard to get through."""
        return unit.health - unit.attack if effect.target == "enemy_unit" else unit.attack - unit.health


ACTION: Final = Retreat()
