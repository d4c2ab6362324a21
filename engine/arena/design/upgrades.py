"""A card's upgrade: the same cost and about a third more power, with no number lower (AR-5)."""

from dataclasses import replace

from engine.arena.cards.model import Ability, Card, Effect
from engine.arena.cards.vocabulary import GRADED, RARITIES, DamageType, Role
from engine.arena.design.builds import Build
from engine.arena.design.concepts import Concept, Rule, Word
from engine.arena.design.forge import shares
from engine.arena.design.grammar import abilities_of
from engine.arena.design.growth import grow
from engine.arena.design.prices import appraise

UPGRADE = 4 / 3
MAX_ABILITIES = 12
_LEAST_UPGRADE = 0.87
_MOST_EFFECTS_TO_TOP_UP = 3


def upgrade(card: Card, points: float = 0) -> Card:
    """`points` sets another aim."""
    points = points or appraise(card) * UPGRADE
    body = card.creature
    build = Build((0, 0), fierceness=body.attack / body.health if body else 1)
    # A small card may have only great steps to take. It then takes one, rather than none.
    for stretch in 0, 2, 4, 8:
        grown = _top_up(grow(card, points + stretch, shares(card, build), build.fierceness), points + stretch)
        if appraise(grown) >= _LEAST_UPGRADE * points:
            break
    rarity = RARITIES[min(len(RARITIES) - 1, RARITIES.index(card.rarity) + 1)]
    return replace(grown, rarity=rarity, upgrades=card.upgrades + 1)


def gift_for(card: Card, words: tuple[Word, ...] = (), rules: tuple[Rule, ...] = ()) -> Concept:
    """New abilities, as a concept of the card's kind and kin."""
    role: Role = "soldier" if card.kind == "unit" else card.kind
    if body := card.creature:
        return Concept(card.name, role, words, body.race, body.class_, body.damage_type, rules=rules)
    kinds = [effect.damage_type for effect in card.all_effects if effect.do == "damage"]
    return Concept(card.name, role, words, damage_type=kinds[0] if kinds else "arcane", rules=rules)


def evolve(card: Card, name: str, gift: Concept, flavor: str = "") -> Card:
    """An upgrade with a new name and the gift's abilities, which it keeps even if they are worth more."""
    known = {ability.id for ability in card.abilities}
    new = [a for a in abilities_of(gift) if a.effect or a.id in ("aura", *GRADED) or a.id not in known]
    evolved = replace(card, name=name, flavor=flavor or card.flavor)
    if body := card.creature:
        evolved = replace(evolved, creature=replace(body, name=name))
    return upgrade(evolved.with_abilities([*card.abilities, *new][:MAX_ABILITIES]), appraise(card) * UPGRADE)


def _top_up(card: Card, points: float) -> Card:
    """Give a spell or building that cannot use its points a small effect that can."""
    effects = card.all_effects
    if points - appraise(card) < max(1, points / 7) or card.creature or card.gear:
        return card
    kind: DamageType = next((effect.damage_type for effect in effects if effect.do == "damage"), "physical")
    # A strike would give a spell a target to pick, and make it unplayable against an empty field.
    strikes = card.structure or all(face.aim == "enemy_unit" for face in card.modes.values())
    blow = Effect("damage", "enemy_unit" if strikes else "enemy_fortress", damage_type=kind)
    for rider in blow, Effect("heal", "own_fortress"):
        ability = Ability("on_battle" if card.structure else "on_summon", effect=rider)
        topped = card.with_abilities((*card.abilities, ability))
        known = any((effect.do, effect.target) == (rider.do, rider.target) for effect in effects)
        if len(effects) <= _MOST_EFFECTS_TO_TOP_UP and not known and appraise(topped) <= points + 0.5:
            return _top_up(grow(topped, points, {len(card.abilities): 1}), points)
    return card
