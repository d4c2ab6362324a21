from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source
from engine.arena.match.effects import bring
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Copy(Action):
    meaning = (
        "you get a token copy, with limited Health, of a unit of either side, even one that has just died"
    )
    text = "summon a copy of {whom} with up to {value} Health"
    targets = ("ally_unit", "enemy_unit", "self", "that_ally", "that_enemy")
    least = 2
    most = 12
    first_price = 8.0
    may_fade = True
    takes_fallen = True

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        if value:
            bring(match, seat, unit.creature, 1, value, effect, source, log)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.4 + unit.creature.attack / 10

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return unit.creature.attack + min(effect.value, unit.creature.health)


ACTION: Final = Copy()
