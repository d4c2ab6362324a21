"""From a concept to a card: the engine sets every number. Upgrades are made here too (AR-5)."""

from dataclasses import dataclass, replace

from engine.arena.cards.model import Ability, Card, Creature, Effect, Filter, Gear, Structure
from engine.arena.cards.vocabulary import (
    GRADED,
    RARITIES,
    SINGLE_TARGETS,
    DamageType,
    Keyword,
    Rarity,
    Trigger,
)
from engine.arena.design.concepts import (
    BANNERS,
    DEEDS,
    Concept,
    Role,
    Word,
    is_keyword,
    is_trigger,
    tidy,
    usable,
)
from engine.arena.design.growth import grow
from engine.arena.design.prices import appraise, budget
from engine.rng import Rng

MAX_COST = 10
UPGRADE = 4 / 3
_LEAST_UPGRADE = 0.87


@dataclass(frozen=True, slots=True)
class Build:
    """A role's range of costs and, for a unit, its shape."""

    costs: tuple[int, int]
    health: int = 1
    """Its least Health, so that no ability leaves it without a body."""
    fierceness: float = 1
    """Its Attack for each point of Health."""
    defense: tuple[int, int] = (0, 0)
    speed: tuple[int, int] = (4, 6)
    amount: int = 1
    trigger: float = 0.35
    """The share of a triggered effect, beside 1 for the body."""


BUILDS: dict[Role, Build] = {
    "scout": Build((2, 3), 2, 0.95, (0, 0), (6, 8)),
    "soldier": Build((3, 5), 3, 0.85, (0, 2), (4, 6)),
    "assassin": Build((3, 6), 2, 1.6, (0, 0), (8, 9)),
    "mystic": Build((3, 6), 3, 0.7, (0, 0), (3, 6), trigger=0.9),
    "defender": Build((3, 6), 4, 0.55, (1, 2), (1, 3)),
    "squad": Build((4, 7), 3, 0.85, (0, 1), (4, 6), amount=2),
    "swarm": Build((4, 7), 2, 0.95, (0, 0), (5, 7), amount=3),
    "brute": Build((6, 8), 6, 0.95, (1, 2), (2, 4)),
    "titan": Build((9, 10), 7, 0.9, (2, 3), (1, 4)),
    "spell": Build((2, 6)),
    "building": Build((4, 7)),
    "ward": Build((3, 6)),
    "equipment": Build((2, 4)),
}
# Below these, an effect with a Health limit would hardly ever find a victim.
_STARTING_VALUES = {"steal": 3, "transform": 4, "return": 4, "revive": 3}


def forge(concept: Concept, rng: Rng, strength: float = 1, cost: int | None = None) -> Card:
    """A card worth `strength` times the budget of its cost."""
    concept = tidy(concept)
    card = _smallest(concept, rng)
    drawn = rng.between(*BUILDS[concept.role].costs)
    cost = cost or drawn
    least = appraise(card)
    while cost < MAX_COST and budget(cost) * strength < least:
        cost += 1
    if appraise(card) > budget(cost) * strength and len(concept.abilities) > 1:
        return forge(replace(concept, abilities=concept.abilities[:-1]), rng, strength)
    build = BUILDS[concept.role]
    card = grow(card, budget(cost) * strength, _shares(card, build), build.fierceness)
    # Some effects stop growing, or grow in great steps: the cost then follows the worth.
    worth = appraise(card)
    cost = min(range(1, cost + 1), key=lambda mana: abs(budget(mana) * strength - worth))
    card = _top_up(replace(card, cost=cost), budget(cost) * strength)
    return replace(card, rarity=_rarity(cost + 2 * len(concept.abilities)))


def upgrade(
    card: Card, name: str = "", words: tuple[Word, ...] = (), flavor: str = "", points: float = 0
) -> Card:
    """The same cost and about a third more power, with no number lower.

    `points` sets another aim. With `words` the card evolves, and takes the new name, if it can
    afford a new ability.
    """
    points = points or appraise(card) * UPGRADE
    evolved = _evolve(card, words)
    if evolved != card and appraise(evolved) <= points * 1.08:
        card = replace(evolved, name=name or card.name, flavor=flavor or card.flavor)
        if card.creature:
            card = replace(card, creature=replace(card.creature, name=card.name))
    body = card.creature
    build = Build((0, 0), fierceness=body.attack / body.health if body else 1)
    # A small card may have only great steps to take. It then takes one, rather than none.
    for stretch in 0, 2, 4, 8:
        grown = _top_up(
            grow(card, points + stretch, _shares(card, build), build.fierceness), points + stretch
        )
        if appraise(grown) >= _LEAST_UPGRADE * points:
            break
    card = grown
    rarity = RARITIES[min(len(RARITIES) - 1, RARITIES.index(card.rarity) + 1)]
    return replace(card, rarity=rarity, upgrades=card.upgrades + 1)


def _top_up(card: Card, points: float) -> Card:
    """Give a spell or building that cannot use its points a small effect that can."""
    if points - appraise(card) < max(1, points / 7) or card.creature or card.gear:
        return card
    effects = card.all_effects
    # A strike would give a spell a target to pick, and make it unplayable against an empty field.
    for deed in ("strike", "repair") if card.structure or card.aim == "enemy_unit" else ("burn", "repair"):
        rider = replace(DEEDS[deed], damage_type=effects[0].damage_type if effects else "physical")
        topped = _with_effects(card, (*effects, rider))
        known = any((effect.do, effect.target) == (rider.do, rider.target) for effect in effects)
        if len(effects) < 3 and not known and appraise(topped) <= points + 0.5:
            return _top_up(grow(topped, points, {f"effect {len(effects)}": 1}), points)
    return card


def _with_effects(card: Card, effects: tuple[Effect, ...]) -> Card:
    if card.structure:
        return replace(card, structure=replace(card.structure, each_battle=effects))
    return replace(card, effects=effects)


def _rarity(weight: int) -> Rarity:
    return RARITIES[sum(weight >= step for step in (6, 9, 12, 15))]


def _shares(card: Card, build: Build) -> dict[str, float]:
    if holder := card.creature or card.gear:
        shares = {"body": 1.0}
        for place, ability in enumerate(holder.abilities):
            shares[f"ability {place}"] = build.trigger if ability.effect else 0.15
        return shares
    shares = {f"effect {place}": 1 / (1 + place) for place in range(len(card.all_effects))}
    if card.structure:
        shares |= {"aura": 1, "health": 0.1} if card.structure.attackable else {"aura": 1}
    return shares


def _smallest(concept: Concept, rng: Rng) -> Card:
    """The concept as a card, with every growing number at its least."""
    card = Card(concept.name, 0, flavor=concept.flavor, signature=concept.signature)
    if concept.is_unit:
        build = BUILDS[concept.role]
        creature = Creature(
            concept.name, round(build.fierceness * build.health), rng.between(*build.defense), build.health,
            rng.between(*build.speed),
            concept.race, concept.class_, concept.damage_type,
            {concept.resists: 3} if concept.resists else {}, _abilities(concept),
        )  # fmt: skip
        return replace(card, creature=creature, amount=build.amount)
    if concept.role == "equipment":
        gear = Gear(1, int(concept.has("guard", "armor", "thorns")), 1, abilities=_abilities(concept))
        return replace(card, gear=gear)
    effects = _effects(concept)
    if concept.role == "spell":
        first = effects[0]
        if first.do == "damage" and not first.per:  # nobody is glad to draw a spell that deals 1
            first = replace(first, value=2)
        return replace(card, effects=(first, *effects[1:]))
    aura = next((BANNERS[word] for word in concept.abilities if word in BANNERS), None)
    if concept.role == "ward":
        return replace(card, structure=Structure(6, False, 3, effects, aura))
    return replace(card, structure=Structure(4, True, None, effects, aura))


def _keyword(word: Keyword) -> Ability:
    # Races and classes are free text, so only a damage type is sure to be met again.
    return Ability(word, int(word in GRADED), Filter(damage_type="physical") if word == "slayer" else None)


def _abilities(concept: Concept) -> tuple[Ability, ...]:
    abilities = [_keyword(word) for word in concept.abilities if is_keyword(word)]
    trigger: Trigger = next(filter(is_trigger, concept.abilities), "on_summon")
    for effect in _effects(concept):
        if effect.target == "ally_unit" and trigger != "on_death":
            effect = replace(effect, target="self")
        abilities.append(Ability(trigger, effect=effect))
    return tuple(abilities)


def _effects(concept: Concept) -> tuple[Effect, ...]:
    effects = [_deed(word, concept) for word in concept.abilities if word in DEEDS]
    if effects and concept.has("per_ally") and effects[0].do in ("damage", "heal", "buff", "weaken"):
        effects[0] = replace(effects[0], per=Filter(race=concept.race or None))
    if effects and concept.has("below_half", "outnumbered"):
        effects[0] = replace(effects[0], when="below_half" if concept.has("below_half") else "outnumbered")
    if concept.role == "spell":
        granted = [_keyword(word) for word in concept.abilities if is_keyword(word)]
        single = any(effect.target in SINGLE_TARGETS for effect in effects)
        effects += [Effect("grant", "ally_unit" if single else "all_ally_units", ability=a) for a in granted]
    return tuple(effects)


def _deed(word: Word, concept: Concept) -> Effect:
    effect = DEEDS[word]
    if effect.do in ("damage", "sacrifice"):
        return replace(effect, damage_type=concept.damage_type)
    if effect.do == "summon":
        name = concept.token or f"Lesser {concept.race or 'Spirit'}"
        return replace(effect, token=Creature(name, 1, 0, 1, 5, concept.race, "Minion", concept.damage_type))
    if effect.do == "transform":
        effect = replace(effect, token=Creature(concept.token or "Toad", 1, 0, 1, 1, "Critter", "Minion"))
    return replace(effect, value=_STARTING_VALUES.get(effect.do, 1))


def _evolve(card: Card, words: tuple[Word, ...]) -> Card:
    """The card with the first of the words' abilities that it lacks."""
    if body := card.creature:
        concept = Concept("", "soldier", usable("soldier", words), body.race, "", body.damage_type)
        known = {ability.id for ability in body.abilities}
        new = [ability for ability in _abilities(concept) if ability.id not in known]
        return replace(card, creature=replace(body, abilities=(*body.abilities, *new[:1])))
    if gear := card.gear:
        known = {ability.id for ability in gear.abilities}
        new = [_keyword(word) for word in words if is_keyword(word) and word not in known]
        return replace(card, gear=replace(gear, abilities=(*gear.abilities, *new[:1])))
    effects = card.all_effects
    kind: DamageType = next((effect.damage_type for effect in effects if effect.do == "damage"), "arcane")
    role: Role = "building" if card.structure else "spell"
    concept = Concept("", role, usable(role, words), damage_type=kind)
    aims = {(effect.do, effect.target) for effect in effects}
    effects += tuple(e for e in _effects(concept) if (e.do, e.target) not in aims)[: int(len(effects) < 3)]
    return _with_effects(card, effects)
