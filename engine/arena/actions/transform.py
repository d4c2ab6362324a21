from typing import Final

from engine.arena.actions.capture import Capture
from engine.arena.cards.model import Effect
from engine.arena.events import Arrived
from engine.arena.match.damage import Source, befall, who
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Transform(Capture):
    meaning = "an enemy with little enough Health is replaced by a feeble token"
    text = "turn {whom} into {token}"
    needs = "token"
    first_price = 2.0

    def take(self, match: Match, unit: Unit, effect: Effect, source: Source, log: Log) -> None:
        assert effect.token
        befall(unit, "transformed", source, log)
        match.remove(unit)
        changed = match.place(unit.seat, effect.token, None, True)
        if log is not None:
            log.append(Arrived((changed.who,), who(source), match.stats_of(changed), effect.token.emoji))

    def accepts(self, effect: Effect, unit: Unit) -> bool:
        """Not what is as feeble already."""
        token = effect.token
        is_better = token is None or unit.attack > token.attack or unit.health > token.health
        return is_better and super().accepts(effect, unit)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return super().use_on(effect, unit) if self.accepts(effect, unit) else 0


ACTION: Final = Transform()
