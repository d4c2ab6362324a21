from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ENEMIES
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Stun(Action):
    meaning = "an enemy skips its attacks in the next combat that has yet to begin"
    text = "stun {whom}"
    targets = ENEMIES
    first_price = 5.5

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        unit.stunned = True
        befall(unit, "stunned", source, log)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0 if unit.stunned or "passive" in unit.has else 0.96

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return -1 if unit.stunned else worth(unit)


ACTION: Final = Stun()
