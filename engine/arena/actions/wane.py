from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.match.boons import change_stat
from engine.arena.match.damage import Source
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Wane(Action):
    meaning = "a drawback: lowers your own unit's Attack, Defense or Speed"
    text = "give {whom} −{value} {stat}"
    targets = ("self", "ally_unit", "all_ally_units", "that_ally")
    needs = "stat"
    least = 2
    most = 2
    may_fade = True

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        change_stat(match, unit, effect.stat, -value, source, log, effect.lasts == "turn")

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        return prices.get(f"wane {effect.stat}", -1.2 if effect.stat == "attack" else -0.5)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return -worth(unit)


ACTION: Final = Wane()
