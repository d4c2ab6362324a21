"""The worth of a card by a price list, and the budget that a mana cost buys."""

from collections.abc import Mapping
from typing import TypeAlias

from engine.arena.cards import Ability, Card, Creature, Effect, Structure
from engine.arena.price_list import PRICES

Prices: TypeAlias = Mapping[str, float]

_BY_ATTACK = ("hunter", "double_strike", "trample", "lifesteal")
_TYPICAL_ATTACK, _TYPICAL_HEALTH = 6, 7
_USUAL_DEFENSE = 3


def budget(cost: int, prices: Prices = PRICES) -> float:
    return prices["budget"] + prices["budget per mana"] * cost


def appraise(card: Card, prices: Prices = PRICES) -> float:
    if card.creature:
        return card.amount * _creature(card.creature, prices)
    if card.structure:
        return _structure(card.structure, prices)
    if gear := card.gear:
        points = (
            gear.attack * prices["buff attack"]
            + gear.defense * prices["buff defense"]
            + gear.health * prices["buff health"]
            + gear.speed * prices["buff speed"]
        )
        attack, health = _TYPICAL_ATTACK + gear.attack, _TYPICAL_HEALTH + gear.health
        return prices["gear"] * (points + sum(_ability(a, attack, health, prices) for a in gear.abilities))
    return sum(_effect(effect, prices) for effect in card.effects)


def _creature(creature: Creature, prices: Prices) -> float:
    attack, health = creature.attack, creature.health
    # Defense is worth more on a body that lasts, and Speed on one that hits hard.
    return (
        prices["body"]
        + attack * prices["attack"]
        + max(0, attack - _USUAL_DEFENSE) * prices["heft"]
        + health * prices["health"]
        + creature.defense * (0.5 + health / 16) * prices["defense"]
        + creature.speed * attack / 10 * prices["speed"]
        + sum(creature.resistances.values()) * prices["resistance"]
        + sum(_ability(ability, attack, health, prices) for ability in creature.abilities)
    )


def _ability(ability: Ability, attack: int, health: int, prices: Prices) -> float:
    price = prices[ability.id]
    if ability.effect:
        return price * _effect(ability.effect, prices)
    if ability.id == "siege":  # ignoring the enemy's army is a drawback, unless the blow is heavy
        return price + max(0, attack - _USUAL_DEFENSE) * prices["siege heft"]
    if ability.id in _BY_ATTACK:
        return price * attack
    return price * (health if ability.id == "guard" else ability.value or 1)


def _structure(structure: Structure, prices: Prices) -> float:
    each = sum(_effect(effect, prices) for effect in structure.each_battle)
    if aura := structure.aura:
        each += aura.value * prices[f"buff {aura.stat}"] * prices["aura"]
    if structure.attackable:
        return each * prices["each_battle"] + structure.health * prices["building health"]
    return each * prices["each battle warded"] * (structure.duration or 6)


def _effect(effect: Effect, prices: Prices) -> float:
    value = effect.value
    match effect.do:
        case "damage":
            points = value * prices[f"damage {effect.target}"]
        case "heal":
            points = value * prices["heal own_fortress" if effect.target == "own_fortress" else "heal unit"]
        case "buff":
            points = value * prices[f"buff {effect.stat}"]
        case "grant" if effect.ability:
            points = prices["grant"] * _ability(effect.ability, _TYPICAL_ATTACK, _TYPICAL_HEALTH, prices)
        case "summon" if effect.token:
            points = prices["summon"] * value * _creature(effect.token, prices)
        case other:
            points = value * prices[other]
    if effect.do != "damage" and effect.target in ("all_enemy_units", "all_ally_units"):
        points *= prices["area"]
    if effect.per:
        points *= prices["for each"]
    return points * prices[effect.when] if effect.when else points
