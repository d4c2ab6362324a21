from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source
from engine.arena.match.effects import bring
from engine.arena.match.state import MAX_UNITS, Match, Side
from engine.game import Log


class Revive(Action):
    meaning = "your last destroyed unit, tokens aside, comes back once, as a token with limited Health"
    text = "revive your last fallen unit with up to {value} Health"
    least = 3
    most = 12
    first_price = 9.0
    may_fade = True

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        side = match.sides[seat]
        if side.fallen and value and self.can_act(side):
            fallen, side.fallen = side.fallen, None
            bring(match, seat, fallen, 1, value, effect, source, log)

    def can_act(self, own: Side) -> bool:
        return own.fallen is not None and len(own.units) < MAX_UNITS

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return 1 if own.fallen else 0


ACTION: Final = Revive()
