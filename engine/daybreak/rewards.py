"""What a win on a ladder earns (DB-29)."""

from dataclasses import replace

from engine.daybreak.cards import Card, Lord
from engine.daybreak.collection import Collection
from engine.daybreak.rules import AGES
from engine.rng import Rng

BONUS = 2


def offers(winner: Collection, beaten: Collection, rng: Rng) -> tuple[Card | Lord, ...]:
    """A creature of each age and a Lord, all the beaten rival's, made Radiant."""
    owned = {card.name for card in winner.cards if card.radiant}
    creatures = [card for card in beaten.cards if not card.spell and card.name not in owned]
    piles = ([card for card in creatures if card.age == age] for age in AGES)
    cards = [_radiant_card(rng.choice(pile)) for pile in piles if pile]
    return (*cards, _radiant_lord(rng.choice(beaten.leaders)))


def _radiant_card(card: Card) -> Card:
    return replace(card, attack=card.attack + BONUS, defense=card.defense + BONUS, radiant=True)


def _radiant_lord(lord: Lord) -> Lord:
    if lord.cost > 1:
        return replace(lord, cost=lord.cost - 1, radiant=True)
    return replace(lord, power=replace(lord.power, amount=lord.power.amount + 1), radiant=True)


def with_reward(collection: Collection, reward: Card | Lord) -> Collection:
    """It goes straight into use: a Lord takes their lane, and a card the place of the one most like it."""
    if isinstance(reward, Lord):
        return replace(collection, lords=(*collection.lords, reward)).with_leader(len(collection.lords))
    cards, copies = collection.cards, collection.copies
    out = min(
        (index for index, card in enumerate(cards) if card.age == reward.age and copies[index]),
        key=lambda index: (cards[index].radiant, abs(cards[index].cost - reward.cost), -copies[index]),
    )
    kept = collection.with_copies(out, copies[out] - 1)
    return replace(kept, cards=(*cards, reward), suits=(*kept.suits, None), copies=(*kept.copies, 1))
