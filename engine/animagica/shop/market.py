"""The Shoe, the markets and their prices (AM-13 to AM-18)."""

from collections import Counter
from collections.abc import Iterable

from engine.animagica.cards.model import TIERS, Card
from engine.animagica.rules import REFRESH_PRICE, UNIT_PRICE
from engine.animagica.state import Piece, Player, Shoe, State


def fill_shoe(cards: Iterable[Card], copies: int, taken: Iterable[int | None] = ()) -> Shoe:
    """Every copy of these cards, but for those whose numbers are `taken`."""
    shoe, missing = Shoe([[] for _ in TIERS], [[] for _ in TIERS]), Counter(taken)
    for card in cards:
        for _ in range(copies - missing[card.number]):
            shoe.put(card)
    return shoe


def draw(state: State, tier: int, *, spell: bool) -> Piece | None:
    """Roll a tier by the market's odds, and take a copy from the first pile at or below it (AM-18)."""
    odds = state.rules.stalls[tier - 1].odds
    roll, rolled = state.rng.below(sum(odds)), 0
    while roll >= 0:
        roll -= odds[rolled]
        rolled += 1
    for lower in range(rolled, 0, -1):
        if pile := state.shoe.pile(spell, lower):
            return Piece.of(state.cards[pile.pop(state.rng.below(len(pile)))])
    return None


def close_market(state: State, player: Player) -> None:
    for offer in player.market:
        if offer:
            state.shoe.put(offer.card)
    player.market = []


def restock(state: State, player: Player) -> None:
    close_market(state, player)
    stall = state.rules.stalls[player.tier - 1]
    slots = [False] * stall.units + [True] * stall.spells
    player.market = [draw(state, player.tier, spell=spell) for spell in slots]


def offer_price(player: Player, offer: Piece) -> int:
    if offer.is_unit:
        return max(1, UNIT_PRICE - player.discounts.get("unit", 0))
    return max(1, offer.card.tier - player.discounts.get("spell", 0))


def affordable(player: Player) -> dict[int, Piece]:
    """The offers that it has the coins for, by slot."""
    offers = enumerate(player.market, 1)
    return {slot: offer for slot, offer in offers if offer and offer_price(player, offer) <= player.coins}


def refresh_price(player: Player) -> int:
    return max(0, REFRESH_PRICE - player.discounts.get("refresh", 0))


def upgrade_price(player: Player) -> int | None:
    """None at the top tier."""
    if player.tier == TIERS[-1]:
        return None
    return max(1, player.upgrade_price - player.discounts.get("upgrade", 0))


def sale_price(player: Player, piece: Piece, turn: int) -> int:
    """AM-16, capped at the price paid so that cheap spells mint no coins (AM-17)."""
    price = max(1, (3 if piece.bought_on == turn else 2) - player.sales)
    return price if piece.paid is None else min(price, piece.paid)
