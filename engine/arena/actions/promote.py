from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.events import Befell
from engine.arena.match.damage import Source, who
from engine.arena.match.pieces import Unit, set_abilities
from engine.arena.match.state import Match
from engine.game import Log


class Promote(Action):
    meaning = (
        "a unit of yours becomes a greater one, the token, at full Health; it keeps its place and bonuses"
    )
    text = "promote {whom} to {token}"
    targets = ("self", "ally_unit", "that_ally", "all_ally_units")
    needs = "token"
    first_price = 1.0
    """As a share of what the new form is worth beyond a worn old one."""

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        old, new = unit.creature, effect.token
        if new is None or not self.accepts(effect, unit):
            return
        before = unit.who
        gained = list(unit.abilities)
        for printed in old.abilities:
            twin = next((a for a in gained if (a.id, a.effect) == (printed.id, printed.effect)), None)
            if twin:
                gained.remove(twin)
        unit.creature = new
        unit.attack = max(0, unit.attack + new.attack - old.attack)
        unit.defense = max(0, unit.defense + new.defense - old.defense)
        unit.speed = max(0, unit.speed + new.speed - old.speed)
        unit.health = unit.max_health = max(1, unit.max_health + new.health - old.health)
        set_abilities(unit, (*new.abilities, *gained))
        match.watch(unit.has)
        if log is not None:
            cause = before if source is unit else who(source)
            log.append(Befell(cause, before, "promoted", new.name, match.stats_of(unit)))

    def accepts(self, effect: Effect, unit: Unit) -> bool:
        return effect.token is not None and unit.creature.name != effect.token.name

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return max(0.0, 1.3 * _gain(effect, unit))

    def appeal(self, effect: Effect, unit: Unit) -> float:
        return _gain(effect, unit)


def _gain(effect: Effect, unit: Unit) -> float:
    """As a share of the new form."""
    new = effect.token
    return 1 - (unit.creature.attack + unit.health) / (new.attack + new.health) if new else 0


ACTION: Final = Promote()
