"""The worth of a card by a price list, and the budget that a mana cost buys.

Each part has a first price, here or in its action's module, which holds until a fit has measured it. That
is multiplied by a factor for each circumstance that the list knows to matter: what carries an effect
(`on_death: summon`), or what stands beside an ability (`guard: armor`). A `curve` is the power to which a
number is raised, since twice the damage is seldom twice the use.
"""

from collections.abc import Mapping
from typing import Final, TypeAlias

from engine.arena.actions.action import action_of
from engine.arena.cards.model import Ability, Card, Creature, Effect, Filter, Gear, Structure
from engine.arena.cards.vocabulary import DAMAGE_TYPES, ENEMIES, KEYWORDS, STATS, SUBJECTS
from engine.arena.design.price_list import PRICES

Prices: TypeAlias = Mapping[str, float]

FIRST_PRICES: Final[dict[str, float]] = {
    "budget": 7.7, "budget per mana": 5.0,
    # A body, and keywords.
    "body": -0.6, "attack": 0.4, "heft": 0.08, "health": 2.7, "defense": 2.3, "speed": 2.8, "resistance": 0.6,
    "guard": 0.2, "siege": -9.0, "siege heft": 0.3, "hunter": 0.05, "shield": 4.2, "double_strike": 1.5,
    "trample": 0.15, "lifesteal": 0.3, "pierce": 3.0, "slayer": 0.9, "armor": 7.5, "cleave": 2.4,
    "thorns": 2.6, "poison": 0.3, "regenerate": 0.4, "stealth": 0.3, "flying": 1.2, "delayed": -0.3,
    # What carries an effect, as a share of its worth on a spell.
    "on_summon": 0.9, "on_death": 0.4, "on_attack": 0.8, "on_kill": 0.45, "on_hurt": 0.8,
    "on_ally_death": 1.0, "on_ally_summon": 1.3, "on_enemy_summon": 1.2, "on_enemy_death": 1.1,
    "on_spell": 0.4, "on_turn_start": 0.6, "on_battle": 1.3, "on_turn_end": 0.7,
    "countdown": 0.3, "countdown wait": 0.55,
    "each_battle": 2.0, "each battle warded": 0.6, "building trigger": 1.8, "building health": 0.4,
    "aura": 4.4, "leader": 0.7, "gear": 2.1, "heirloom": 1.4, "better mode": 0.75, "other mode": 0.35,
    # Whom it falls on.
    "area": 7.0, "mass": 2.3, "aimed": 1.25, "oldest": 1.0, "newest": 1.0, "weakest": 1.15, "strongest": 1.15,
    "random": 1.0, "own kin": 0.7, "common foe": 0.4, "rare foe": 0.15,
    # If, how much, and when.
    "below_half": 0.42, "outnumbered": 0.6, "outnumbering": 0.45, "enemy_below_half": 0.4, "alone": 0.35,
    "wounded": 0.5, "late": 0.45, "with": 0.45, "without": 0.6, "against": 0.9, "after": 0.5,
    "per allies": 1.9, "per enemies": 2.0, "per fallen": 3.0, "per cards": 1.0, "per turns": 3.2,
    "delay": 0.75, "one turn": 0.6,
}  # fmt: skip

_BY_ATTACK: Final = ("hunter", "double_strike", "trample", "lifesteal", "stealth")
_COMMON_FOES: Final = frozenset((*DAMAGE_TYPES, *KEYWORDS, "unit", "spell", "warrior", "giant"))
_TYPICAL: Final = Creature("", attack=6, defense=0, health=7, speed=5)
_USUAL_DEFENSE: Final = 3
_USUAL_TOKEN_HEALTH: Final = 3
_MOST_REBATE: Final = 0.55
"""Drawbacks pay for no more than this share of a card."""


def _price(name: str, prices: Prices) -> float:
    return prices.get(name, FIRST_PRICES[name])


def budget(cost: int, prices: Prices = PRICES) -> float:
    return _price("budget", prices) + _price("budget per mana", prices) * cost


def bargain(card: Card, prices: Prices = PRICES) -> float:
    """The points that a card gives beyond what its cost buys."""
    return appraise(card, prices) - budget(card.cost, prices)


def appraise(card: Card, prices: Prices = PRICES) -> float:
    if "" not in card.modes:
        other, better = sorted([appraise(face, prices) for face in card.modes.values()])
        return better * _price("better mode", prices) + other * _price("other mode", prices)
    if card.creature:
        return card.amount * _creature(card.creature, prices, crowd=card.amount > 1)
    if card.structure:
        return _structure(card.structure, prices)
    if card.gear:
        return _gear(card.gear, prices)
    return _net([_effect(effect, "spell", _TYPICAL, prices) for effect in card.effects])


def _net(parts: list[float]) -> float:
    gains = losses = 0.0
    for part in parts:
        gains, losses = gains + max(0.0, part), losses - min(0.0, part)
    return gains - min(losses, _MOST_REBATE * gains)


def _factor(circumstances: list[str], part: str, prices: Prices) -> float:
    factor = 1.0
    for circumstance in circumstances:
        factor *= prices.get(f"{circumstance}: {part}", 1.0)
    return factor


def _curved(value: int, part: str, prices: Prices) -> float:
    return float(float(value) ** prices.get(f"curve: {part}", 1.0)) if value > 1 else max(0, value)


def _leaning(ratio: float, part: str, prices: Prices) -> float:
    """A factor that is 1 for the typical case, whose `ratio` is 1, and 1 throughout without a curve."""
    return float(ratio ** (prices.get(f"curve: {part}", 1.0) - 1))


def _narrowing(match: Filter | None, *, hostile: bool) -> list[str]:
    """Other decks' races and classes are free text, so most that a card names are seldom met."""
    if match is None or match == Filter():
        return []
    if not hostile:
        return ["own kin"]
    return [
        "common foe" if match.damage_type or (match.label or "").casefold() in _COMMON_FOES else "rare foe"
    ]


def _twisted(twists: list[str], prices: Prices) -> float:
    factor = 1.0
    for twist in twists:
        factor *= _price(twist, prices)
    return factor


def _body(body: Creature, prices: Prices) -> float:
    # Defense is worth more on a body that lasts, and Speed on one that hits hard.
    attack = 0 if "passive" in body.has else body.attack
    heft = max(0, attack - _USUAL_DEFENSE)
    return (
        _price("body", prices)
        + attack * _price("attack", prices)
        + heft * heft * _price("heft", prices)
        + _curved(body.health, "health", prices) * _price("health", prices)
        + _curved(body.defense, "defense", prices) * (0.5 + body.health / 16) * _price("defense", prices)
        + body.speed * attack / 10 * _price("speed", prices)
    )


def _creature(body: Creature, prices: Prices, *, crowd: bool = False) -> float:
    parts = [_body(body, prices)]
    for kind, value in body.resistances.items():  # nearly half of all damage is physical
        parts.append(value * _price("resistance", prices) * (4 if kind == "physical" else 1))
    if not body.abilities:
        return _net(parts)
    traits = {"crowd": crowd, "walled": body.defense >= 2, "swift": body.speed >= 7, "slow": body.speed <= 3}
    shape = [trait for trait, holds in traits.items() if holds]
    for ability in body.abilities:
        beside: list[str] = [
            other.id for other in body.abilities if other is not ability and not other.effect
        ]
        worth = _ability(ability, body, prices) * _factor(beside + shape, ability.id, prices)
        # Many abilities need a body that lasts. A rebate must not grow with it, or it would pay for itself.
        if worth > 0:
            worth *= _leaning(body.health / _TYPICAL.health, f"{ability.id} health", prices)
        parts.append(worth)
    return _net(parts)


def _ability(ability: Ability, body: Creature, prices: Prices) -> float:
    id = ability.id
    if id == "passive" or id == "heirloom":  # these change the price of all the rest
        return 0
    if ability.effect:
        return _trigger(ability, prices) * _effect(ability.effect, id, body, prices)
    if id == "aura":
        return _price("leader", prices) * _aura(ability, "leader", prices)
    price = _price(id, prices)
    if id == "siege":  # ignoring the enemy's army is a drawback, unless the blow is heavy
        return price + max(0, body.attack - _USUAL_DEFENSE) * _price("siege heft", prices)
    if id == "delayed":
        return price * ability.value * _body(body, prices)
    if id in _BY_ATTACK:
        return price * body.attack
    if id == "slayer" and ability.match and not ability.match.damage_type:
        price *= _twisted(_narrowing(ability.match, hostile=True), prices)
    return price * _curved(body.health if id == "guard" or id == "flying" else ability.value or 1, id, prices)


def _trigger(ability: Ability, prices: Prices) -> float:
    price = _price(ability.id, prices)
    if ability.id == "countdown":
        price *= _price("countdown wait", prices) ** (ability.value - 2)
    hostile = SUBJECTS.get(ability.id) == "that_enemy"
    return price * _twisted(_narrowing(ability.match, hostile=hostile), prices)


def _aura(aura: Ability, carrier: str, prices: Prices) -> float:
    part, buff = f"{aura.stat} aura", action_of("buff").price(Effect("buff", stat=aura.stat), prices)
    price = buff * _price("aura", prices) * _twisted(_narrowing(aura.match, hostile=False), prices)
    return price * _factor([carrier], part, prices) * _curved(aura.value, part, prices)


def _gear(gear: Gear, prices: Prices) -> float:
    bonuses = zip(STATS, (gear.attack, gear.defense, gear.health, gear.speed), strict=True)
    parts = [
        bonus * action_of("buff").price(Effect("buff", stat=stat), prices) * _factor(["gear"], stat, prices)
        for stat, bonus in bonuses
        if bonus
    ]
    bearer = Creature("", _TYPICAL.attack + gear.attack, 0, _TYPICAL.health + gear.health, _TYPICAL.speed)
    for ability in gear.abilities:
        # `gear` says that a bonus is worth more than a buff. An effect is worth what it is on a unit.
        scale = 1 / _price("gear", prices) if ability.effect or ability.id == "aura" else 1.0
        parts.append(scale * _ability(ability, bearer, prices) * _factor(["gear"], ability.id, prices))
    passes_on = any(ability.id == "heirloom" for ability in gear.abilities)
    return _price("gear", prices) * _net(parts) * (_price("heirloom", prices) if passes_on else 1)


def _structure(structure: Structure, prices: Prices) -> float:
    if structure.attackable:
        carrier, battles = "building", _price("each_battle", prices)
        parts = [structure.health * _price("building health", prices)]
    else:
        carrier, battles = "ward", _price("each battle warded", prices) * (structure.duration or 6)
        parts = []
    for ability in structure.all_abilities:
        if ability.id == "aura":
            parts.append(battles * _aura(ability, carrier, prices))
        elif ability.effect and ability.id == "on_battle":
            parts.append(battles * _effect(ability.effect, carrier, _TYPICAL, prices))
        elif ability.effect and (ability.effect.do, ability.effect.target) != ("perish", "self"):
            outlasts = 1.0 if ability.id in ("on_summon", "on_death") else _price("building trigger", prices)
            worth = _ability(ability, _TYPICAL, prices) * _factor([carrier], ability.id, prices)
            parts.append(outlasts * worth)
    return _net(parts)


def _size(effect: Effect, bearer: Creature, prices: Prices) -> float:
    """What the action's price is a share of, if it is one."""
    if effect.ability:
        return _ability(effect.ability, _TYPICAL, prices) * _factor(["grant"], effect.ability.id, prices)
    if effect.token and effect.do == "summon":
        size = _leaning(effect.token.health / _USUAL_TOKEN_HEALTH, "summon health", prices)
        return _creature(effect.token.as_token, prices) * size
    if effect.token and effect.do == "promote":
        form, old = (
            _creature(effect.token, prices),
            _body(bearer if effect.target == "self" else _TYPICAL, prices),
        )
        return max(0.2 * form, form - 0.6 * old)
    return _body(bearer, prices) if effect.target == "self" and effect.do in ("exhaust", "perish") else 1


def _twists(effect: Effect) -> list[str]:
    twists = _narrowing(effect.match, hostile=effect.target in ENEMIES or effect.do == "tax")
    if effect.do != "damage" and effect.target in ("all_enemy_units", "all_ally_units"):
        twists.append("area" if effect.do in ("buff", "weaken", "heal", "grant") else "mass")
    if effect.per:
        twists.append(f"per {effect.count}")
        twists += _narrowing(effect.per, hostile=True) if effect.count == "enemies" else []
    if effect.when:
        twists.append(effect.when)
        twists += _narrowing(effect.about, hostile=True) if effect.when == "against" else []
    if effect.pick:
        twists.append(effect.pick)
    return twists + ["delay"] * effect.delay + ["one turn"] * (effect.lasts == "turn")


def _effect(effect: Effect, carrier: str, bearer: Creature, prices: Prices) -> float:
    part = effect.do + (f" {effect.stat}" if effect.do == "buff" else "")
    part += f" {effect.target}" if effect.target else ""
    twists = [twist for twist in _twists(effect) if (carrier, twist) != ("spell", "aimed")]
    price = action_of(effect.do).price(effect, prices) * _size(effect, bearer, prices) * effect.chance / 100
    for twist in twists:
        price *= _price(twist, prices) * _factor([carrier], twist, prices)
    return price * _curved(effect.value, part, prices) * _factor([carrier, *twists], part, prices)
