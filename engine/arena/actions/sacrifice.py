from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source
from engine.arena.match.effects import destroy, harm
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Sacrifice(Action):
    meaning = "destroys a unit of yours, and deals its Attack and more to the oldest enemy unit"
    text = "sacrifice {whom} to deal its Attack + {value} as {kind} to the oldest enemy unit"
    targets = ("ally_unit", "self", "that_ally")
    most = 8
    first_price = 2.8

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        damage = match.attack_of(unit) + value
        destroy(match, unit, source, log, "sacrificed")
        for victim in match.sides[1 - seat].units[:1]:
            harm(match, victim, damage, effect.damage_type, source, "effect", log)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.5 if unit.health < unit.attack + effect.value else 0

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return -unit.health


ACTION: Final = Sacrifice()
