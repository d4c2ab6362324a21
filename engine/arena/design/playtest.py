"""A short playtest against the reference decks, which corrects a deck that the prices misjudged."""

from functools import lru_cache
from itertools import cycle

from engine.arena.bots.greedy import play_phase
from engine.arena.cards.model import Card
from engine.arena.design.concepts import Concept
from engine.arena.design.decks import forge_deck
from engine.arena.design.playtest_bias import PLAYTEST_BIAS, POINTS_PER_HP
from engine.arena.design.price_list import PRICES
from engine.arena.design.prices import bargain
from engine.arena.design.reference import reference_decks
from engine.arena.design.terrains import any_terrain
from engine.arena.match.turns import begin_match
from engine.numerals import add_up
from engine.rng import Rng

TURNS = 1700
"""The playtest's length. It is counted in turns, so that a deck with long matches takes no longer."""
NOISE = 3
"""A correction of fewer points than this could well be chance, and is not made."""
_WIN_AS_HP = 5
_STEP = 0.001


def lead(deck: tuple[Card, ...], rng: Rng) -> float:
    """The HP by which a deck ends ahead, on average over both seats. A margin says more than a win."""
    total = games = turns = 0
    for rival in cycle(reference_decks()):
        ground = any_terrain((deck, rival), rng)
        for seat in 0, 1:
            match = begin_match((rival, deck) if seat else (deck, rival), ground, rng.fork(), None)
            while not match.over:
                play_phase(match)
            total += match.sides[seat].fortress - match.sides[1 - seat].fortress
            total += _WIN_AS_HP if match.winner == seat else -_WIN_AS_HP
            games, turns = games + 1, turns + match.turn
        if turns >= TURNS:
            break
    return total / games


def overlooked(deck: tuple[Card, ...]) -> float:
    """The points that a deck gains in the hands of a bot that searches, or loses."""
    # The blind spots were fitted as slopes, so they are applied by a short step along them.
    nudged = PRICES | {name: PRICES.get(name, 1) + _STEP * slope for name, slope in PLAYTEST_BIAS.items()}
    return add_up(bargain(card, nudged) - bargain(card) for card in deck) / _STEP


@lru_cache(maxsize=1024)
def correction(concepts: tuple[Concept, ...], seed: int) -> float:
    """The points to give a deck of these concepts, or take from it, so that it wins half its games."""
    deck = forge_deck(concepts, seed)
    edge = POINTS_PER_HP * lead(deck, Rng.seeded("playtest", seed)) + overlooked(deck)
    return -edge if abs(edge) >= NOISE else 0
