"""Laying a terrain for the two decks that meet on it (AR-3)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from engine.arena.cards.model import Card, Filter, Terrain, TerrainEffect
from engine.arena.cards.vocabulary import DamageType, TerrainId
from engine.rng import Rng

Mood = Literal["fury", "gloom", "shelter", "exposure", "haste", "mire", "bounty", "hazard", "healing"]

_MOODS: dict[Mood, tuple[TerrainId, int]] = {
    "fury": ("damage_dealt", 2),
    "gloom": ("damage_dealt", -2),
    "shelter": ("damage_taken", -1),
    "exposure": ("damage_taken", 2),
    "haste": ("speed", 3),
    "mire": ("speed", -3),
    "bounty": ("cost", -1),
    "hazard": ("hazard", 1),
    "healing": ("mend", 2),
}


@dataclass(frozen=True, slots=True)
class TerrainConcept:
    name: str
    mood: Mood
    damage_type: DamageType = "physical"
    flavor: str = ""


def lay_terrain(concept: TerrainConcept, decks: Sequence[Sequence[Card]], rng: Rng) -> Terrain:
    """The mood falls on a race or class of each deck, of about the same size, so that it is fair."""
    id, value = _MOODS[concept.mood]
    wanted = rng.between(2, 3)
    groups = dict.fromkeys(group for deck in decks if (group := _group(deck, wanted, rng)))
    effects = [TerrainEffect(id, value, group, concept.damage_type) for group in groups]
    if not effects or rng.below(5) == 0:
        effects.append(TerrainEffect("mana", rng.choice((-1, 1, 2))))
    return Terrain(concept.name, tuple(effects), concept.flavor)


def any_terrain(decks: Sequence[Sequence[Card]], rng: Rng) -> Terrain:
    """A nameless one, for trial games."""
    return lay_terrain(TerrainConcept("", rng.choice(get_args(Mood))), decks, rng)


def _group(deck: Sequence[Card], size: int, rng: Rng) -> Filter | None:
    creatures = [card.creature for card in deck if card.creature]
    sizes = Counter(Filter(class_=creature.class_) for creature in creatures if creature.class_)
    sizes += Counter(Filter(race=creature.race) for creature in creatures if creature.race)
    sizes = sizes or Counter(Filter(damage_type=creature.damage_type) for creature in creatures)
    return min(rng.shuffled(list(sizes)), key=lambda group: abs(sizes[group] - size), default=None)
