"""Laying a terrain for the two decks that meet on it (AR-3)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from engine.arena.cards.model import Ability, Card, Filter, Terrain, TerrainEffect
from engine.arena.cards.vocabulary import DamageType, TerrainId
from engine.arena.design.concepts import Concept, Rule
from engine.arena.design.grammar import terrain_ability
from engine.arena.design.laws import LAWS
from engine.rng import Rng

Mood = Literal["fury", "gloom", "shelter", "exposure", "haste", "mire", "bounty", "hazard", "healing"]

BREACH = 1
PRIZE = 5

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
    rules: tuple[Rule, ...] = ()
    """What it does for each side, besides its mood."""
    may_vary: bool = False
    """True if no author wrote it, so that it may now and then change the income too."""
    emoji: str = ""

    def abilities(self) -> tuple[Ability, ...]:
        """Raises `Flaw`."""
        ground = Concept(self.name, "building", damage_type=self.damage_type)
        return tuple(terrain_ability(rule, ground) for rule in self.rules)


def lay_terrain(
    concept: TerrainConcept, decks: Sequence[Sequence[Card]], rng: Rng, law: tuple[Ability, ...] = ()
) -> Terrain:
    """The mood falls on a race or class of each deck, of about the same size, so that it is fair.

    A damage type other than physical is that of a hazard, or the only one that the ground shelters from
    or exposes to. Any other mood falls on the units of that type, in a deck that has some.
    The `law` holds unless its author gave it rules.
    """
    id, value = _MOODS[concept.mood]
    element = None if concept.damage_type == "physical" else concept.damage_type
    favoured = None if id in ("hazard", "damage_taken") else element
    wanted = rng.between(2, 3)
    groups = dict.fromkeys(group for deck in decks if (group := _group(deck, wanted, favoured, rng)))
    against = element if id == "damage_taken" else None
    effects = [TerrainEffect(id, value, group, concept.damage_type, against) for group in groups]
    if not effects or (rng.below(5) == 0 and concept.may_vary):
        effects.append(TerrainEffect("mana", rng.choice((-1, 1, 2))))
    abilities = concept.abilities() or law
    return Terrain(concept.name, tuple(effects), concept.flavor, abilities, BREACH, PRIZE, concept.emoji)


def any_terrain(decks: Sequence[Sequence[Card]], rng: Rng) -> Terrain:
    """A nameless one, for trial games."""
    return lay_terrain(
        TerrainConcept("", rng.choice(get_args(Mood)), may_vary=True),
        decks,
        rng,
        rng.choice(list(LAWS.values())),
    )


def _group(deck: Sequence[Card], size: int, element: DamageType | None, rng: Rng) -> Filter | None:
    creatures = [card.creature for card in deck if card.creature]
    if any(creature.damage_type == element for creature in creatures):
        return Filter(damage_type=element)
    sizes = Counter(Filter(class_=creature.class_) for creature in creatures if creature.class_)
    sizes += Counter(Filter(race=creature.race) for creature in creatures if creature.race)
    sizes = sizes or Counter(Filter(damage_type=creature.damage_type) for creature in creatures)
    return min(rng.shuffled(list(sizes)), key=lambda group: abs(sizes[group] - size), default=None)
