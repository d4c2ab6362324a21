"""Plain decks of every style: the yardstick of playtests, and a bot's guess at cards it cannot see."""

from dataclasses import replace
from functools import cache

from engine.arena.cards import Card
from engine.arena.concepts import Signature
from engine.arena.decks import assemble, forge_deck
from engine.arena.styles import STYLES, Style, blueprints, signature_words
from engine.arena.vocabulary import DAMAGE_TYPES
from engine.rng import Rng


def plain_deck(style: Style, seed: int) -> tuple[Card, ...]:
    rng = Rng.seeded("reference", style, seed)
    kinds = [DAMAGE_TYPES[0], rng.choice(DAMAGE_TYPES), rng.choice(DAMAGE_TYPES)]
    concepts = [
        replace(concept, name=f"Unseen {number}", race=style, damage_type=rng.choice(kinds))
        for number, concept in enumerate(blueprints(style, rng))
    ]
    signature = Signature(style, signature_words(style, rng))
    return forge_deck(assemble(concepts, signature), seed)


@cache
def reference_decks() -> tuple[tuple[Card, ...], ...]:
    return tuple(plain_deck(style, -seed) for style in STYLES for seed in range(2))


@cache
def generic_pool() -> tuple[Card, ...]:
    return tuple(card for deck in reference_decks() for card in deck)
