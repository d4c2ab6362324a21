"""The match as one seat can imagine it, from nothing but what it may see (AR-15)."""

from functools import cache
from typing import Final

from engine.arena.cards.model import Card, Tell
from engine.arena.cards.vocabulary import DECK_SIZE, Sign
from engine.arena.design.reference import generic_pool
from engine.arena.match.commitment import HEAVY, LIGHT
from engine.arena.match.state import HAND_SIZE, Match, Side
from engine.rng import Rng

_FEWEST_UNSEEN: Final = 2
"""A rival's deck grows with the player's victories, so it is never known to have been seen whole."""
_MOST_KEPT: Final = 4


def imagine(match: Match, seat: int, rng: Rng) -> Match:
    """The rival holds the cards that it has been seen to play, and others from a generic pool."""
    world, pool = match.copy(), generic_pool()
    own, rival = world.sides[seat], match.sides[1 - seat].public()
    own.draw_pile = rng.shuffled(sorted(own.draw_pile))
    unseen = max(_FEWEST_UNSEEN, DECK_SIZE - len(rival.deck))
    rival.deck += tuple([pool[rng.below(len(pool))] for _ in range(unseen)])
    cards = rng.shuffled(range(len(rival.deck)))
    rival.hand, rival.draw_pile = cards[:HAND_SIZE], cards[HAND_SIZE:]
    has_acted = match.actor != match.first and seat != match.first and not match.readying
    rival.mana = rng.below(_MOST_KEPT) + (0 if has_acted else match.income_of(1 - seat))
    if tell := rival.tell:
        _choose_as_told(rival, tell, match.income_of(1 - seat), rng)
    world.sides = (own, rival) if seat == 0 else (rival, own)
    world.rng, world.paid = rng.fork(), True
    return world


@cache
def _generic(sign: Sign) -> list[Card]:
    return [card for card in generic_pool() if card.sign == sign] or list(generic_pool())


def _choose_as_told(rival: Side, tell: Tell, income: int, rng: Rng) -> None:
    """A card with the tell's sign, and as many lesser ones as make up its force."""
    rival.readied = ()
    if tell.sign == "nothing":
        return
    share = LIGHT if tell.force == "light" else HEAVY + 0.45 if tell.force == "heavy" else 1.1
    suspects = [n for n, card in enumerate(rival.deck) if card.sign == tell.sign]
    if not suspects:
        suspects = [len(rival.deck)]
        rival.deck += (rng.choice(_generic(tell.sign)),)
    chief = rng.choice(suspects)
    dearest, chosen = rival.deck[chief].cost, [chief]
    spent = dearest
    others = [place for place in rival.hand + rival.draw_pile if place != chief]
    for place in others:
        card = rival.deck[place]
        is_lesser = tell.sign == "sweep" or (card.cost <= dearest and card.sign != "sweep")
        if is_lesser and spent + card.cost <= share * income and len(chosen) < HAND_SIZE:
            chosen.append(place)
            spent += card.cost
    cards = chosen + [place for place in others if place not in chosen]
    rival.hand, rival.draw_pile = cards[:HAND_SIZE], cards[HAND_SIZE:]
    rival.readied, rival.mana = tuple(chosen), max(rival.mana, spent)
