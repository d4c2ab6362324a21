from typing import Final

from engine.arena.actions.capture import Capture
from engine.arena.cards.model import Effect
from engine.arena.match.boons import take_back
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Return(Capture):
    meaning = (
        "an enemy with little enough Health leaves the field, and its card goes back to its owner's hand"
    )
    text = "send {whom} back to hand"
    first_price = 4.0

    def take(self, match: Match, unit: Unit, effect: Effect, source: Source, log: Log) -> None:
        befall(unit, "returned", source, log)
        match.remove(unit)
        take_back(match, unit)


ACTION: Final = Return()
