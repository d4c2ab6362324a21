from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ENEMIES
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit, set_abilities
from engine.arena.match.state import Match
from engine.game import Log


class Silence(Action):
    meaning = "an enemy loses all its abilities"
    text = "strip {whom} of all abilities"
    targets = ENEMIES
    first_price = 4.0

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        if unit.abilities:
            set_abilities(unit, ())
            unit.heirlooms = ()
            befall(unit, "silenced", source, log)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.5 * _at_work(unit)

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return _at_work(unit) + worth(unit) / 100


def _at_work(unit: Unit) -> int:
    return len([id for id in unit.has if id not in ("on_summon", "delayed", "passive", "aimed")])


ACTION: Final = Silence()
