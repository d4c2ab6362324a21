from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ENEMIES
from engine.arena.match.boons import change_stat
from engine.arena.match.damage import Source
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Weaken(Action):
    meaning = "lowers an enemy's Attack, Defense or Speed"
    text = "give {whom} −{value} {stat}"
    targets = ENEMIES
    needs = "stat"
    most = 5
    may_fade = True

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        change_stat(match, unit, effect.stat, -value, source, log, effect.lasts == "turn")

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        return prices.get(f"weaken {effect.stat}", 1.8 if effect.stat == "attack" else 0.7)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.96 if effect.stat != "defense" or unit.defense else 0


ACTION: Final = Weaken()
