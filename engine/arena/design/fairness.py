"""A deck's edge: the points by which it is stronger than its prices say.

What we ship was measured ahead of time. Any other deck is given a short playtest.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import cycle

from engine.arena.bots.greedy import play_phase
from engine.arena.cards.model import Card
from engine.arena.design import corrections, playtest_weights
from engine.arena.design.price_list import PRICES
from engine.arena.design.prices import appraise
from engine.arena.design.reference import reference_decks
from engine.arena.design.subject_edges import SUBJECT_EDGES
from engine.arena.design.terrains import any_terrain
from engine.arena.design.trim import trim
from engine.arena.match.turns import begin_match
from engine.numerals import add_up
from engine.rng import Rng

TURNS = 500, 1400
"""The playtest's two rounds. They are counted in turns, so that a deck with long matches takes no longer."""
ROUGH_POINTS_PER_HP = 2.5
_WIN_AS_HP = 5
_STEP = 0.001


def lead(deck: tuple[Card, ...], rng: Rng, length: int) -> float:
    """The HP by which a deck ends ahead, on average over both seats. A margin says more than a win."""
    total = games = turns = 0
    for rival in cycle(reference_decks()):
        ground = any_terrain((deck, rival), rng)
        for seat in 0, 1:
            match = begin_match(
                (rival, deck) if seat else (deck, rival), ground, rng.fork(), None, sight=True
            )
            while not match.over:
                play_phase(match)
            total += match.sides[seat].fortress - match.sides[1 - seat].fortress
            total += _WIN_AS_HP if match.winner == seat else -_WIN_AS_HP
            games, turns = games + 1, turns + match.turn
        if turns >= length:
            break
    return total / games


class _Nudged(dict[str, float]):
    """The price list, a short step along a bias. It is a slope, and so holds only for a short step."""

    def __init__(self, bias: Mapping[str, float]) -> None:
        super().__init__(PRICES)
        self._bias = bias

    def get(self, name: str, first: float) -> float:  # type: ignore[override]
        return super().get(name, first) + _STEP * self._bias.get(name, 0)


def misjudged(deck: tuple[Card, ...], bias: Mapping[str, float]) -> float:
    nudged = _Nudged(bias)
    return add_up(appraise(card, nudged) - appraise(card) for card in deck) / _STEP


def shipped_edge(deck: tuple[Card, ...], origins: Sequence[str]) -> float:
    """An origin is a lineup of a subject, or of one of the generator's styles. A blend has several."""
    edges = (SUBJECT_EDGES.get(origin, corrections.STYLE_EDGES.get(origin, 0)) for origin in origins)
    measured = add_up(edges) / len(origins)
    return measured + misjudged(deck, corrections.SHIPPED_BIAS)


def playtest(deck: tuple[Card, ...], rng: Rng) -> tuple[float, float]:
    """Its lead, and what is left of that after a rough trim. A great lead says little of its own size."""
    first = lead(deck, rng, TURNS[0])
    return first, lead(trim(deck, -ROUGH_POINTS_PER_HP * first), rng, TURNS[1])


@lru_cache(maxsize=256)
def playtested_edge(deck: tuple[Card, ...]) -> float:
    first, second = playtest(deck, Rng.seeded("playtest"))
    return playtest_weights.BASE + playtest_weights.FIRST * first + playtest_weights.SECOND * second
