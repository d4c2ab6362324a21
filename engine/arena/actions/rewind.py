from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ALLIES
from engine.arena.match.boons import grant
from engine.arena.match.damage import Source, befall, heal_unit
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Rewind(Action):
    meaning = "a unit of yours is as good as new: full Health, no poison or stun, lost stats and shield back"
    text = "rewind {whom} to full strength"
    targets = ALLIES
    first_price = 6.0

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        printed = unit.creature
        befall(unit, "rewound", source, log)
        unit.fading = tuple(fading for fading in unit.fading if fading.do != "wane")
        unit.attack, unit.defense = max(unit.attack, printed.attack), max(unit.defense, printed.defense)
        unit.speed, unit.poison, unit.stunned = max(unit.speed, printed.speed), 0, False
        heal_unit(unit, unit.max_health, source, log)
        for ability in printed.abilities:
            if ability.id == "shield":
                grant(match, unit, ability, source, log)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return _undone(unit) / 5

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return _undone(unit)


def _undone(unit: Unit) -> float:
    shield = 3 if "shield" in unit.creature.has and "shield" not in unit.has else 0
    lost = max(0, unit.creature.attack - unit.attack) + (unit.attack if unit.stunned else 0)
    return unit.max_health - unit.health + 2 * unit.poison + shield + lost


ACTION: Final = Rewind()
