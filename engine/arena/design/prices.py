"""The worth of a card by a price list, and the budget that a mana cost buys.

A part's price is multiplied by a factor for each circumstance that the list knows to matter: what
carries an effect (`on_death: summon`), or what stands beside an ability (`guard: armor`). A `curve` is
the power to which a number is raised, since twice the damage is seldom twice the use.
"""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from engine.arena.cards.model import Ability, Card, Creature, Effect, Gear, Structure
from engine.arena.design.price_list import PRICES
from engine.numerals import add_up

Prices: TypeAlias = Mapping[str, float]

_BY_ATTACK = ("hunter", "double_strike", "trample", "lifesteal")
_TYPICAL = Creature("", attack=6, defense=0, health=7, speed=5)
_USUAL_DEFENSE = 3
_USUAL_TOKEN_HEALTH = 3


def budget(cost: int, prices: Prices = PRICES) -> float:
    return prices["budget"] + prices["budget per mana"] * cost


def bargain(card: Card, prices: Prices = PRICES) -> float:
    """The points that a card gives beyond what its cost buys."""
    return appraise(card, prices) - budget(card.cost, prices)


def appraise(card: Card, prices: Prices = PRICES) -> float:
    if card.creature:
        return card.amount * _creature(card.creature, prices, crowd=card.amount > 1)
    if card.structure:
        return _structure(card.structure, prices)
    if card.gear:
        return _gear(card.gear, prices)
    return add_up(_effect(effect, "spell", prices) for effect in card.effects)


def _factor(circumstances: Iterable[str], part: str, prices: Prices) -> float:
    factor = 1.0
    for circumstance in circumstances:
        factor *= prices.get(f"{circumstance}: {part}", 1)
    return factor


def _curved(value: int, part: str, prices: Prices) -> float:
    return float(max(0, value) ** prices.get(f"curve: {part}", 1))


def _leaning(ratio: float, part: str, prices: Prices) -> float:
    """A factor that is 1 for the typical case, whose `ratio` is 1, and 1 throughout without a curve."""
    return float(ratio ** (prices.get(f"curve: {part}", 1) - 1))


def _creature(body: Creature, prices: Prices, *, crowd: bool = False) -> float:
    # Defense is worth more on a body that lasts, and Speed on one that hits hard.
    points = (
        prices["body"]
        + body.attack * prices["attack"]
        + max(0, body.attack - _USUAL_DEFENSE) ** 2 * prices["heft"]
        + _curved(body.health, "health", prices) * prices["health"]
        + _curved(body.defense, "defense", prices) * (0.5 + body.health / 16) * prices["defense"]
        + body.speed * body.attack / 10 * prices["speed"]
        + sum(body.resistances.values()) * prices["resistance"]
    )
    traits = {
        "crowd": crowd,
        "walled": body.defense >= 2,
        "swift": body.speed >= 7,
        "slow": body.speed <= 3,
    }
    for ability in body.abilities:
        beside = [other.id for other in body.abilities if other is not ability and not other.effect]
        circumstances = [*beside, *(trait for trait, holds in traits.items() if holds)]
        worth = _ability(ability, body, prices) * _factor(circumstances, ability.id, prices)
        # Many abilities need a body that lasts. A rebate must not grow with it, or it would pay for itself.
        if worth > 0:
            worth *= _leaning(body.health / _TYPICAL.health, f"{ability.id} health", prices)
        points += worth
    return points


def _ability(ability: Ability, body: Creature, prices: Prices) -> float:
    price = prices[ability.id]
    if ability.effect:
        return price * _effect(ability.effect, ability.id, prices)
    if ability.id == "siege":  # ignoring the enemy's army is a drawback, unless the blow is heavy
        return price + max(0, body.attack - _USUAL_DEFENSE) * prices["siege heft"]
    if ability.id in _BY_ATTACK:
        return price * body.attack
    return price * _curved(body.health if ability.id == "guard" else ability.value or 1, ability.id, prices)


def _gear(gear: Gear, prices: Prices) -> float:
    points = (
        gear.attack * prices["buff attack"] * _factor(["gear"], "attack", prices)
        + gear.defense * prices["buff defense"] * _factor(["gear"], "defense", prices)
        + gear.health * prices["buff health"]
        + gear.speed * prices["buff speed"]
    )
    bearer = Creature("", _TYPICAL.attack + gear.attack, 0, _TYPICAL.health + gear.health, _TYPICAL.speed)
    for ability in gear.abilities:
        points += _ability(ability, bearer, prices) * _factor(["gear"], ability.id, prices)
    return prices["gear"] * points


def _structure(structure: Structure, prices: Prices) -> float:
    carrier = "building" if structure.attackable else "ward"
    each = add_up(_effect(effect, carrier, prices) for effect in structure.each_battle)
    if aura := structure.aura:
        part = f"{aura.stat} aura"
        price = prices[f"buff {aura.stat}"] * prices["aura"] * _factor([carrier], part, prices)
        each += price * _curved(aura.value, part, prices)
    if structure.attackable:
        return each * prices["each_battle"] + structure.health * prices["building health"]
    return each * prices["each battle warded"] * (structure.duration or 6)


def _effect(effect: Effect, carrier: str, prices: Prices) -> float:
    part = " ".join(filter(None, (effect.do, effect.stat if effect.do == "buff" else "", effect.target)))
    match effect.do:
        case "damage":
            price = prices[part]
        case "heal":
            price = prices[part if effect.target == "own_fortress" else "heal unit"]
        case "buff":
            price = prices[f"buff {effect.stat}"]
        case "grant" if effect.ability:
            price = prices["grant"] * _ability(effect.ability, _TYPICAL, prices)
            price *= _factor(["grant"], effect.ability.id, prices)
        case "summon" if effect.token:
            size = _leaning(effect.token.health / _USUAL_TOKEN_HEALTH, "summon health", prices)
            price = prices["summon"] * _creature(effect.token, prices) * size
        case other:
            price = prices[other]
    area = effect.do != "damage" and effect.target in ("all_enemy_units", "all_ally_units")
    twists = list(filter(None, ("area" if area else "", "for each" if effect.per else "", effect.when)))
    for twist in twists:
        price *= prices[twist] * _factor([carrier], twist, prices)
    return price * _curved(effect.value, part, prices) * _factor([carrier, *twists], part, prices)
