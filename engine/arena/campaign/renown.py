"""A card that has done great things in a victory earns a name (AR-9)."""

from collections.abc import Sequence
from math import sqrt

from engine.arena.cards.model import Card
from engine.arena.events import Titled

GREAT_DEEDS = 6
LAST_BLOW = 3
"""Both in kills. A card of several units needs more."""

_FOR_THE_LAST_BLOW = ("Gatebreaker", "the Last Word", "Wallsbane", "the Reckoning", "Keepsplitter")
_FOR_SLAUGHTER = ("the Reaper", "the Unsparing", "Widowmaker", "the Scourge", "Red Harvest")


def earned(deck: Sequence[Card], slayers: Sequence[str]) -> Titled | None:
    """`slayers` names what destroyed each of the rival's pieces, and last its fortress."""

    def deeds(card: Card) -> float:
        return (slayers[:-1].count(card.name) + LAST_BLOW * (card.name in slayers[-1:])) / sqrt(card.amount)

    hero = max((card for card in deck if not card.title), key=deeds, default=None)
    if hero is None or deeds(hero) < GREAT_DEEDS:
        return None
    last_blow, taken = hero.name == slayers[-1], {card.title for card in deck}
    titles = (*_FOR_THE_LAST_BLOW * last_blow, *_FOR_SLAUGHTER)
    title = next((title for title in titles if title not in taken), "the Famous")
    return Titled(hero.name, title, slayers[:-1].count(hero.name), last_blow)
