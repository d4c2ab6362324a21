from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect, Filter
from engine.arena.events import Drew
from engine.arena.match.boons import reprice, take_back
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Recall(Action):
    meaning = "a unit of yours, even one that has just died, goes back to your hand and is cheaper next time"
    text = "recall {whom} to your hand, to cost {value} less next time"
    targets = ("ally_unit", "self", "that_ally")
    least = 2
    most = 4
    first_price = 2.5
    takes_fallen = True

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        if unit.health:
            match.remove(unit)
        befall(unit, "recalled", source, log)
        if take_back(match, unit) and log is not None:
            log.append(Drew((unit.name,), only=(seat,)))
        if not unit.token:
            reprice(match, seat, Effect("discount", None, value, match=Filter(label=unit.name)), source, log)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0 if unit.token else max(0.0, (3 * effect.value - worth(unit)) / 6)

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return -worth(unit) - (100 if unit.token else 0)


ACTION: Final = Recall()
