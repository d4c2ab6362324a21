"""Raising a card's numbers, one point at a time, until it is worth its budget."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final, TypeAlias

from engine.arena.actions.action import action_of
from engine.arena.cards.model import Ability, Card, Creature, Effect
from engine.arena.design.prices import appraise
from engine.numerals import add_up

Number: TypeAlias = int | str
"""The place of one of a card's `abilities`, or `body`."""

_LIMITS: Final = {
    "pierce": 6, "slayer": 9, "armor": 2, "cleave": 8, "thorns": 8, "poison": 5, "regenerate": 4,
}  # fmt: skip
_AURA_LIMITS: Final = {"attack": 6, "defense": 3, "speed": 6}
_MOST_ATTACK: Final = 18
_MOST_SIEGE_ATTACK: Final = 14
"""However often a card is upgraded, one blow of it must not end a match."""
_BUILDING_HEALTH: Final = 12
_TOKEN_HEALTH: Final = 24
_MOST_STEPS: Final = 500
"""Only a writer's card with numbers in the thousands would take more, and keep its player waiting."""
_SLACK: Final = 0.5


def grow(card: Card, points: float, shares: Mapping[Number, float], fierceness: float = 1) -> Card:
    """Spend up to `points` in all, split as `shares` says among the card's numbers.

    What one number cannot take goes to the others. A body gets about `fierceness` Attack for each point
    of Health, and a token keeps the shape that it has.
    """
    if not shares:
        return card
    growth = _Growth(card, points, fierceness)
    spare = (points - growth.worth) / add_up(shares.values())
    largest, *lesser = sorted(shares, key=lambda number: -shares[number])
    for number in lesser:
        growth.spend(number, growth.worth + spare * shares[number])
    for number in [largest, *lesser]:
        growth.spend(number, points + _SLACK)
    return growth.card


class _Growth:
    def __init__(self, card: Card, limit: float, fierceness: float) -> None:
        self.card = self.start = card
        self.worth, self.limit, self.fierceness = appraise(card), limit + _SLACK, fierceness

    def spend(self, number: Number, aim: float) -> None:
        """Raise one number while that brings the card's worth nearer to `aim`, and not over the limit."""
        for _ in range(_MOST_STEPS):
            for raised in self._bodies() if isinstance(number, str) else self._abilities(number):
                price = appraise(raised)
                if price != self.worth and price <= min(self.limit, 2 * aim - self.worth):
                    self.card, self.worth = raised, price
                    break
            else:
                return

    def _bodies(self) -> list[Card]:
        card = self.card
        if body := card.creature:
            return [replace(card, creature=raised) for raised in _stronger(body, self.fierceness)]
        if gear := card.gear:
            sharper, sturdier = replace(gear, attack=gear.attack + 1), replace(gear, health=gear.health + 1)
            order = (sharper, sturdier) if gear.attack < gear.health else (sturdier, sharper)
            return [replace(card, gear=raised) for raised in order]
        structure = card.structure
        if structure and structure.health < _BUILDING_HEALTH + 4 * card.upgrades:
            return [replace(card, structure=replace(structure, health=structure.health + 1))]
        return []

    def _abilities(self, place: int) -> list[Card]:
        abilities = self.card.abilities
        return [
            self.card.with_abilities((*abilities[:place], raised, *abilities[place + 1 :]))
            for raised in _raised(abilities[place], self.start.abilities[place])
        ]


def _stronger(body: Creature, fierceness: float) -> list[Creature]:
    """The stat that lags comes first. A slow unit's Attack is cheap, but may not outgrow its role."""
    lag, sturdier = fierceness * body.health - body.attack, replace(body, health=body.health + 1)
    most = _MOST_SIEGE_ATTACK if "siege" in body.has else _MOST_ATTACK
    if lag <= -1 or "passive" in body.has or body.attack >= most:
        return [sturdier]
    sharper = replace(body, attack=body.attack + 1)
    return [sharper, sturdier] if lag > 0 else [sturdier, sharper]


def _raised(ability: Ability, start: Ability) -> list[Ability]:
    """The ways to make an ability a point greater. There are none at its limit."""
    if ability.effect and start.effect:
        return [replace(ability, effect=effect) for effect in _raised_effect(ability.effect, start.effect)]
    limit = _AURA_LIMITS[ability.stat] if ability.id == "aura" else _LIMITS.get(ability.id, 0)
    return [replace(ability, value=ability.value + 1)] if ability.value < limit else []


def _raised_effect(effect: Effect, start: Effect) -> list[Effect]:
    token, shape = effect.token, start.token
    if token and shape and effect.do != "transform":
        bodies = _stronger(token, shape.attack / shape.health) if token.health < _TOKEN_HEALTH else []
        return [replace(effect, token=body) for body in bodies]
    if effect.ability:
        return [replace(effect, ability=raised) for raised in _raised(effect.ability, effect.ability)]
    return (
        [replace(effect, value=effect.value + 1)] if effect.value < action_of(effect.do).limit(effect) else []
    )
