"""The cards that a campaign's writer may pin to an opponent."""

from dataclasses import replace
from typing import Annotated

from pydantic import Discriminator, Tag, TypeAdapter

from engine.arena.cards.model import Card
from engine.arena.design.forge import forge
from engine.rng import Rng
from gm.files.finding import slug
from gm.games.arena.card_files import CreatureEntry, GearEntry, SpellEntry, StructureEntry
from gm.games.arena.library import ConceptEntry


def _form(card: object) -> str | None:
    keys = {slug(key[:60]): value for key, value in card.items()} if isinstance(card, dict) else {}
    return "concept" if "role" in keys else slug(str(keys.get("kind"))[:60])


PinnedCard = Annotated[
    Annotated[ConceptEntry, Tag("concept")]
    | Annotated[CreatureEntry, Tag("unit")]
    | Annotated[SpellEntry, Tag("spell")]
    | Annotated[StructureEntry, Tag("building")]
    | Annotated[GearEntry, Tag("equipment")],
    Discriminator(
        _form,
        custom_error_type="card",
        custom_error_message="a card needs a `role`, or a `kind`: unit, spell, building or equipment",
    ),
]
PINNED_CARD = TypeAdapter[PinnedCard](PinnedCard)


def card_of(entry: PinnedCard, strength: float) -> Card:
    if isinstance(entry, ConceptEntry):
        # No pack is at hand to say what a signature does, so here it only names the first rule.
        return forge(entry.concept(), Rng.seeded(entry.name), strength)
    if isinstance(entry, CreatureEntry):
        return replace(entry.card(), creature=entry.creature(), amount=entry.amount, class_="")
    if isinstance(entry, SpellEntry):
        return replace(entry.card(), effects=tuple(effect.effect() for effect in entry.effects))
    if isinstance(entry, StructureEntry):
        return replace(entry.card(), structure=entry.structure())
    return replace(entry.card(), gear=entry.gear())
