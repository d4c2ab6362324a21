"""The finest change to a deck's worth: single points of its units' Attack and Health."""

from collections.abc import Container, Sequence
from dataclasses import replace

from engine.arena.cards.model import Card
from engine.arena.design.prices import appraise, budget


def trim(deck: Sequence[Card], points: float, spared: Container[Card] = ()) -> tuple[Card, ...]:
    """The deck, worth about that many points more, or fewer. Costs and abilities stay as they are."""
    cards, step = list(deck), 1 if points > 0 else -1
    units = [place for place, card in enumerate(cards) if card.creature and card not in spared]
    while units:
        # The unit that is furthest from its budget is the first to move towards it.
        place = min(units, key=lambda place: step * appraise(cards[place]) / budget(cards[place].cost))
        changed = _nudged(cards[place], deck[place], step)
        gain = appraise(changed) - appraise(cards[place])
        if abs(points - gain) < abs(points):
            cards[place], points = changed, points - gain
        else:
            units.remove(place)
    return tuple(cards)


def _nudged(card: Card, forged: Card, step: int) -> Card:
    """The card with a point more or less of whichever stat keeps the shape that it was forged with."""
    body, shape = card.creature, forged.creature
    assert body and shape
    options = [
        replace(body, attack=attack, health=health)
        for attack, health in ((body.attack, body.health + step), (body.attack + step, body.health))
        if health >= 1 and (attack == body.attack or (attack >= 1 and "passive" not in body.has))
    ]
    closest = min(
        options, key=lambda new: abs(new.attack * shape.health - new.health * shape.attack), default=body
    )
    return replace(card, creature=closest)
