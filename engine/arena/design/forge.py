"""From a concept to a card: the engine sets every number, and changes nothing else."""

from dataclasses import replace

from engine.arena.cards.model import Ability, Card, Creature, Gear, Structure
from engine.arena.cards.vocabulary import RARITIES, DamageType, Rarity
from engine.arena.design.builds import BUILDS, Build
from engine.arena.design.concepts import Concept
from engine.arena.design.grammar import abilities_of
from engine.arena.design.growth import Number, grow
from engine.arena.design.prices import appraise, budget
from engine.rng import Rng

MAX_COST = 20
"""Far above any role's range: an ability that is too dear raises the cost, and is never dropped."""
_RESISTANCE = 3


def forge(concept: Concept, rng: Rng, strength: float = 1, cost: int | None = None) -> Card:
    """A card worth `strength` times the budget of its cost. Raises `Flaw`."""
    card, build = _smallest(concept, rng), BUILDS[concept.role]
    drawn = rng.between(*build.costs)
    cost, least = cost or drawn, appraise(card)
    while cost < MAX_COST and budget(cost) * strength < least:
        cost += 1
    card = grow(card, budget(cost) * strength, shares(card, build), build.fierceness)
    # Some effects stop growing, or grow in great steps: the cost then follows the worth.
    worth = appraise(card)
    cost = min(range(1, cost + 1), key=lambda mana: abs(budget(mana) * strength - worth))
    return replace(
        card, cost=cost, rarity=_rarity(cost + 2 * len(card.abilities) + 2 * bool(card.all_effects))
    )


def _rarity(weight: int) -> Rarity:
    return RARITIES[sum(weight >= step for step in (6, 9, 12, 15))]


def shares(card: Card, build: Build) -> dict[Number, float]:
    """How a card's spare points are split among its numbers."""

    def share(place: int, ability: Ability) -> float:
        effect = ability.effect
        if not (card.creature or card.gear):
            return 1 if effect is None or effect.mode else 1 / (1 + place)
        if effect and effect.do == "promote":
            return 1.2
        return build.trigger if effect or ability.id == "aura" else 0.15

    split: dict[Number, float] = {n: share(n, ability) for n, ability in enumerate(card.abilities)}
    if card.creature or card.gear:
        split["body"] = 1
    elif card.structure and card.structure.attackable:
        split["body"] = 0.1
    return split


def _smallest(concept: Concept, rng: Rng) -> Card:
    """The concept as a card, with every growing number at its least."""
    card = Card(concept.name, 0, flavor=concept.flavor, signature=concept.signature, emoji=concept.emoji)
    abilities, build = abilities_of(concept), BUILDS[concept.role]
    ids = {ability.id for ability in abilities}
    if concept.is_unit:
        resistances: dict[DamageType, int] = {concept.weak_to: -_RESISTANCE} if concept.weak_to else {}
        resistances |= {concept.resists: _RESISTANCE} if concept.resists else {}
        attack = 0 if "passive" in ids else round(build.fierceness * build.health)
        creature = Creature(
            concept.name, attack, rng.between(*build.defense), build.health, rng.between(*build.speed),
            concept.race, concept.class_, concept.damage_type, resistances, emoji=concept.emoji,
        )  # fmt: skip
        return replace(card, creature=creature, amount=build.amount).with_abilities(abilities)
    card = replace(card, class_=concept.class_)
    if concept.role == "equipment":
        card = replace(card, gear=Gear(1, int(not ids.isdisjoint(("guard", "armor", "thorns"))), 1))
    elif concept.kind == "building":
        structure = Structure(6, False, 3) if concept.role == "ward" else Structure(4)
        card = replace(card, structure=replace(structure, emoji=concept.emoji))
    return card.with_abilities(abilities)
