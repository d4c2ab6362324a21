from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ENEMIES
from engine.arena.events import Poisoned
from engine.arena.match.damage import Source
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Infect(Action):
    meaning = "poisons an enemy, which then loses Health after every battle"
    text = "poison {whom} for {value} a battle"
    targets = ENEMIES
    most = 6
    first_price = 3.5

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        if value > unit.poison:
            unit.poison = value
            if log is not None:
                log.append(Poisoned(unit.who, value))

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.7 if effect.value > unit.poison else 0

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return worth(unit) - (100 if unit.poison >= effect.value else 0)


ACTION: Final = Infect()
