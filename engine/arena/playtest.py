"""A short playtest against the reference decks, which corrects a deck that the prices misjudged."""

from functools import lru_cache
from math import exp, log
from typing import get_args

from engine.arena.cards import Card
from engine.arena.concepts import Concept
from engine.arena.decks import forge_deck
from engine.arena.instinct import play_phase
from engine.arena.reference import reference_decks
from engine.arena.terrains import Mood, TerrainConcept, lay_terrain
from engine.arena.turns import begin_match
from engine.rng import Rng

GAMES = 288
ROUNDS = 2
_GROUNDS = 4
NOISE = 0.04
"""A deck this close to even is left alone: about one and a half standard errors."""
_LOG_ODDS_PER_STRENGTH = 8.0
"""Measured: a tenth more budget adds about 0.8 to a deck's log odds of winning."""
_STRENGTHS = 0.75, 1.3


def win_rate(deck: tuple[Card, ...], games: int, rng: Rng) -> float:
    """Against each reference deck in turn, from both seats, with both sides on instinct."""
    rivals, wins = reference_decks(), 0
    moods = [TerrainConcept("", mood) for mood in get_args(Mood)]
    grounds = [lay_terrain(rng.choice(moods), (deck, rival), rng) for rival in (rivals * _GROUNDS)[:games]]
    for game in range(games):
        seat, rival = game % 2, rivals[game // 2 % len(rivals)]
        ground = grounds[game // 2 % len(grounds)]
        match = begin_match((rival, deck) if seat else (deck, rival), ground, rng.fork(), None)
        while not match.over:
            play_phase(match)
        wins += match.winner == seat
    return wins / games


@lru_cache(maxsize=1024)
def fair_strength(concepts: tuple[Concept, ...], seed: int) -> float:
    """The share of the usual budget at which these concepts win about half their games."""
    rng, strength = Rng.seeded("playtest", seed), 1.0
    for _ in range(ROUNDS):
        rate = min(0.95, max(0.05, win_rate(forge_deck(concepts, seed, strength), GAMES, rng)))
        if abs(rate - 0.5) <= NOISE:
            break
        strength *= exp(-log(rate / (1 - rate)) / _LOG_ODDS_PER_STRENGTH)
        # Rounded, so that a last digit of `exp` that differs between machines changes no card.
        strength = round(min(_STRENGTHS[1], max(_STRENGTHS[0], strength)), 3)
    return strength
