"""Plain decks of every style: the yardstick of playtests, and a bot's guess at cards it cannot see."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from engine.arena.cards.model import Card
from engine.arena.cards.vocabulary import DAMAGE_TYPES, Style
from engine.arena.design.decks import assemble, forge_deck
from engine.arena.design.styles import STYLES, blueprints, signature_for
from engine.rng import Rng


@lru_cache(maxsize=64)
def plain_deck(style: Style, seed: int) -> tuple[Card, ...]:
    rng = Rng.seeded("reference", style, seed)
    kinds = [DAMAGE_TYPES[0], rng.choice(DAMAGE_TYPES), rng.choice(DAMAGE_TYPES)]
    concepts = [
        replace(
            concept, name=f"Unseen {number}", race=style, class_=concept.role, damage_type=rng.choice(kinds)
        )
        for number, concept in enumerate(blueprints(style, rng))
    ]
    return forge_deck(assemble((), concepts, signature_for(style, style, rng)).concepts, seed)


def reference_decks() -> Iterator[tuple[Card, ...]]:
    return (plain_deck(style, -seed) for seed in range(2) for style in STYLES)


@cache
def generic_pool() -> tuple[Card, ...]:
    return tuple(card for deck in reference_decks() for card in deck)
