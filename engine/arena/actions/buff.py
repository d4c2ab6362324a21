from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ALLIES
from engine.arena.match.boons import change_stat
from engine.arena.match.damage import Source
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Buff(Action):
    meaning = "raises a stat; more Health raises the maximum too"
    text = "give {whom} +{value} {stat}"
    targets = ALLIES
    needs = "stat"
    first_price = 1.8
    may_fade = True

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        change_stat(match, unit, effect.stat, value, source, log, effect.lasts == "turn")

    def limit(self, effect: Effect) -> int:
        return 4 if effect.stat == "defense" else 6 if effect.stat == "speed" else 8

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        return prices.get(f"buff {effect.stat}", self.first_price)


ACTION: Final = Buff()
