from typing import Final

from engine.arena.actions.capture import Capture
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit
from engine.arena.match.state import MAX_UNITS, Match
from engine.game import Log


class Steal(Capture):
    meaning = "an enemy with little enough Health joins your side, as it is, as your newest unit"
    text = "take control of {whom}"
    least = 3
    first_price = 6.4

    def take(self, match: Match, unit: Unit, effect: Effect, source: Source, log: Log) -> None:
        thief = match.sides[1 - unit.seat]
        if len(thief.units) >= MAX_UNITS:
            return
        match.counter = order = match.counter + 1
        befall(unit, "stolen", source, log, f"u{order}")
        stolen = unit.copy()
        stolen.id, stolen.order, stolen.seat, stolen.card = f"u{order}", order, 1 - unit.seat, None
        thief.units.append(stolen)
        match.remove(unit)


ACTION: Final = Steal()
