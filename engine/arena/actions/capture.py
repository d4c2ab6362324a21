"""What `steal`, `transform` and `return` share (AR-52)."""

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import ENEMIES
from engine.arena.match.damage import Source, befall
from engine.arena.match.pieces import Unit
from engine.arena.match.state import Match
from engine.game import Log


class Capture(Action):
    """It works only on an enemy whose Health is at most its value."""

    targets = ENEMIES
    least = 4
    """With less, it would hardly ever find a victim."""
    most = 12

    def take(self, match: Match, unit: Unit, effect: Effect, source: Source, log: Log) -> None:
        raise NotImplementedError

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        if unit.health > value:
            befall(unit, "unmoved", source, log)
        else:
            self.take(match, unit, effect, source, log)

    def wording(self, effect: Effect) -> str:
        many = effect.target == "all_enemy_units"
        return self.text + (", if they have" if many else ", if it has") + " {value} Health or less"

    def accepts(self, effect: Effect, unit: Unit) -> bool:
        return unit.health <= effect.value

    def use_on(self, effect: Effect, unit: Unit) -> float:
        return 0.68 + 0.67 * unit.attack / effect.value if unit.health <= effect.value else 0
