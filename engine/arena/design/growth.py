"""Raising a card's numbers, one point at a time, until it is worth its budget."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from engine.arena.cards.model import Ability, Card, Creature, Effect, Gear
from engine.arena.design.prices import appraise
from engine.numerals import add_up

Body = TypeVar("Body", Creature, Gear)

_LIMITS = {
    "pierce": 6, "slayer": 9, "armor": 2, "cleave": 8, "thorns": 8, "poison": 5, "regenerate": 4,
    "stun": 1, "grant": 1, "draw": 3, "mana": 8, "defense": 4, "speed": 6,
    "enemy_fortress": 9, "own_fortress": 10, "enemy_building": 12, "heal": 8, "weaken": 5,
    "buff": 8, "damage": 14, "steal": 12, "transform": 12, "return": 12, "revive": 12, "sacrifice": 8,
}  # fmt: skip
_TOKENS_AT_ONCE = 3
_BUILDING_HEALTH = 12
_SLACK = 0.5


def grow(card: Card, points: float, shares: Mapping[str, float], fierceness: float = 1) -> Card:
    """Spend up to `points` in all, split as `shares` says among the card's numbers.

    A share is named `body`, `health`, `aura`, `effect N` or `ability N`. What one number cannot
    take goes to the others. A body gets about `fierceness` Attack for each point of Health.
    """
    spare = (points - appraise(card)) / add_up(shares.values())
    largest, *lesser = sorted(shares, key=lambda number: -shares[number])
    for number in lesser:
        card = _spend(card, number, appraise(card) + spare * shares[number], points, fierceness)
    for number in largest, *lesser:
        card = _spend(card, number, points + _SLACK, points, fierceness)
    return card


def _spend(card: Card, number: str, aim: float, limit: float, fierceness: float) -> Card:
    """Raise one number while that brings the card's worth nearer to `aim`, and not over `limit`."""
    worth = appraise(card)
    while True:
        for name in _stats(card, fierceness) if number == "body" else (number,):
            raised = _raise(card, name)
            if raised and (price := appraise(raised)) <= min(limit + _SLACK, 2 * aim - worth):
                card, worth = raised, price
                break
        else:
            return card


def _stats(card: Card, fierceness: float) -> tuple[str, ...]:
    """The one that lags comes first. A slow unit's Attack is cheap, but may not outgrow its role."""
    body = card.creature or card.gear
    lag = fierceness * body.health - body.attack if body else 0
    return ("attack", "health") if lag > 0 else ("health", "attack") if lag > -1 else ("health",)


def _raise(card: Card, number: str) -> Card | None:
    """The card with one number a point higher. None if that number is at its limit."""
    name, _, place = number.partition(" ")
    if card.creature:
        creature = _raise_body(card.creature, name, place)
        return replace(card, creature=creature) if creature else None
    if card.gear:
        gear = _raise_body(card.gear, name, place)
        return replace(card, gear=gear) if gear else None
    if (structure := card.structure) is None:
        effects = _raise_effect(card.effects, int(place), _TOKENS_AT_ONCE)
        return replace(card, effects=effects) if effects else None
    if name == "health":
        if structure.health >= _BUILDING_HEALTH + 4 * card.upgrades:
            return None
        return replace(card, structure=replace(structure, health=structure.health + 1))
    if name == "aura":
        aura = structure.aura
        if aura is None or aura.value >= _LIMITS.get(aura.stat, 99):
            return None
        return replace(card, structure=replace(structure, aura=replace(aura, value=aura.value + 1)))
    effects = _raise_effect(structure.each_battle, int(place), 1)
    return replace(card, structure=replace(structure, each_battle=effects)) if effects else None


def _raise_body(body: Body, name: str, place: str) -> Body | None:
    if name == "attack":
        return replace(body, attack=body.attack + 1)
    if name == "health":
        return replace(body, health=body.health + 1)
    abilities = _raise_ability(body.abilities, int(place))
    return replace(body, abilities=abilities) if abilities else None


def _raise_ability(abilities: tuple[Ability, ...], place: int) -> tuple[Ability, ...] | None:
    ability = abilities[place]
    if ability.effect:
        if not (effects := _raise_effect((ability.effect,), 0, 1)):
            return None
        ability = replace(ability, effect=effects[0])
    elif ability.value < _LIMITS.get(ability.id, 0):
        ability = replace(ability, value=ability.value + 1)
    else:
        return None
    return (*abilities[:place], ability, *abilities[place + 1 :])


def _raise_effect(effects: tuple[Effect, ...], place: int, tokens: int) -> tuple[Effect, ...] | None:
    effect = effects[place]
    names = effect.do, effect.target or "", effect.stat
    if effect.do == "summon" and (token := effect.token):
        if effect.value < tokens and token.attack > effect.value + 1:
            effect = replace(effect, value=effect.value + 1)
        elif token.attack <= token.health:
            effect = replace(effect, token=replace(token, attack=token.attack + 1))
        else:
            effect = replace(effect, token=replace(token, health=token.health + 1))
    elif effect.ability and (granted := _raise_ability((effect.ability,), 0)):
        effect = replace(effect, ability=granted[0])
    elif effect.value < min(_LIMITS.get(name, 99) for name in names):
        effect = replace(effect, value=effect.value + 1)
    else:
        return None
    return (*effects[:place], effect, *effects[place + 1 :])
