from typing import Final

from engine.arena.actions.action import Action
from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ALLIES
from engine.arena.match.boons import grant
from engine.arena.match.damage import Source
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Grant(Action):
    meaning = "gives a unit a keyword"
    text = "give {whom} {ability}"
    targets = ALLIES
    needs = "ability"
    first_price = 0.5
    """As a share of what the keyword costs on a unit."""
    may_fade = True

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        if effect.ability:
            grant(match, unit, effect.ability, source, log, effect.lasts == "turn")

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0 if _adds_nothing(effect, unit) else 0.5

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return worth(unit) - (100 if _adds_nothing(effect, unit) else 0)


def _adds_nothing(effect: Effect, unit: Unit) -> bool:
    return effect.ability is None or (effect.ability.id in unit.has and not effect.ability.value)


ACTION: Final = Grant()
