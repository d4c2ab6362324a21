from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.damage import Source
from engine.arena.match.effects import bring
from engine.arena.match.state import MAX_UNITS, Match, Side
from engine.game import Log


class Summon(Action):
    meaning = "puts tokens on the field"
    text = "summon {value} × {token}"
    needs = "token"
    most = 3
    first_price = 1.2
    """As a share of what the token would cost as a card."""
    may_fade = True

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        if effect.token:
            bring(match, seat, effect.token, value, effect.token.health, effect, source, log)

    def can_act(self, own: Side) -> bool:
        return len(own.units) < MAX_UNITS


ACTION: Final = Summon()
