"""Random cards, decks and matches, for Arena's benchmarks."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.arena.bots import search
from engine.arena.cards.vocabulary import DAMAGE_TYPES, KEYWORDS, TRIGGERS
from engine.arena.design.concepts import BANNERS, DEEDS, TWISTS, UNIT_ROLES, Concept, Signature, flaw
from engine.arena.design.decks import DECK_SIZE, assemble
from engine.arena.design.terrains import any_terrain
from engine.arena.match import turns
from gm.content.game_content import ContentServices
from gm.games.arena.drafting import Drafter
from gm.settings import Settings

CONTENT_SERVICES = ContentServices(Settings(home=Path(tempfile.gettempdir()) / "no-gamemaster-home"), None)
pack_names = cache(CONTENT_SERVICES.library.pack_names)


def wild_concept(rng, unit):
    """Anything that a model might ask for."""
    while True:
        role = rng.choice(UNIT_ROLES if unit else ("spell", "spell", "building", "ward", "equipment"))
        words = rng.sample(KEYWORDS, rng.below(3 if unit or role == "equipment" else 2))
        if not unit or rng.below(2):
            words += [rng.choice(TRIGGERS), rng.choice(list(DEEDS))]
            words += rng.sample(TWISTS, int(not rng.below(4)))
            words += rng.sample(list(BANNERS), int(not rng.below(3)))
        resists = None if rng.below(8) else rng.choice(DAMAGE_TYPES)
        if not flaw(concept := Concept("", role, tuple(words), resists=resists)):
            return concept


def random_concepts(rng, wild=None):
    """A deck's: from a pack, from the generator, or, if `wild`, of random words as a model's might be."""
    wild = not rng.below(3) if wild is None else wild
    theme = rng.choice(CONTENT_SERVICES.library.wordbook.themes if wild or rng.below(4) else pack_names())
    drafter = Drafter(CONTENT_SERVICES.for_game(0), theme, rng)
    concepts, signature = drafter.concepts(), drafter.signature()
    if wild:
        concepts[:0] = [drafter.name_pieces(wild_concept(rng, unit=n % 3 > 0)) for n in range(DECK_SIZE)]
        invented = Signature("Wild", (rng.choice(TRIGGERS), rng.choice(list(DEEDS))))
        signature = invented if invented.is_sound else signature
    return assemble(concepts, signature)


def bare(card):
    """A card without its words."""
    body = card.creature and replace(card.creature, name="", race="", class_="")
    return replace(card, name="", flavor="", signature="", rarity="common", creature=body)


def play(decks, level, rng):
    """A finished match between equal bots."""
    match = turns.begin_match(decks, any_terrain(decks, rng), rng.fork(), None)
    while not match.over:
        for move in search.plan(match, match.actor, level, rng):
            turns.apply(match, move, None)
    return match
