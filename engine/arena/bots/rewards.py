"""How a bot picks its rewards."""

from collections.abc import Sequence

from engine.arena.campaign import rewards
from engine.arena.campaign.state import Arena
from engine.arena.cards.model import Card
from engine.arena.design.prices import bargain
from engine.arena.design.synergy import feeds_on
from engine.game import Move
from engine.numerals import add_up

_A_UNIT = 3
"""Units are the surest value."""
_A_LINK = 1


def links(deck: Sequence[Card]) -> int:
    return sum(feeds_on(card, other) for card in deck for other in deck if other is not card)


def _merit(deck: Sequence[Card]) -> float:
    return add_up(bargain(card) + _A_UNIT * (card.kind == "unit") for card in deck) + _A_LINK * links(deck)


def pick(state: Arena) -> Move:
    return max(rewards.moves(state), key=lambda move: _merit(rewards.outcome(state, move)[0].deck))
