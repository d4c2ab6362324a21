from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.match.boons import reprice
from engine.arena.match.damage import Source
from engine.arena.match.state import Match
from engine.game import Log


class Tax(Action):
    meaning = "the enemy's next card, or next matching one, costs more"
    text = "the enemy's next {card} costs {value} more"
    most = 5
    first_price = 6.0

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        reprice(match, 1 - seat, Effect("tax", None, value, match=effect.match), source, log)


ACTION: Final = Tax()
