"""Play without looking ahead: the weakest bot's whole mind, and the others' model of what comes next.

A card is taken to be worth its cost, times how much of its full use it would get now. The weights
were tuned by letting variants play each other.
"""

from collections.abc import Iterator
from typing import TypeAlias

from engine.arena.cards.model import Card, Creature, Effect
from engine.arena.match.effects import MAX_COUNTED, holds
from engine.arena.match.state import FORTRESS_HP, MAX_UNITS, Building, Match, Side, Unit
from engine.arena.match.turns import affordable, cast, end_phase, obstacle, targets

Play: TypeAlias = tuple[int, Unit | Building | None]
"""An index in the hand, and a target."""

_LETHAL = 9.0
_ABILITY_WORTH = {
    "on_summon": 0.0,
    **dict.fromkeys(("shield", "armor", "on_attack", "on_hurt", "on_death", "on_ally_death"), 3.5),
}


def worth(unit: Unit) -> float:
    attack = unit.attack * 1.7 if "double_strike" in unit.has else unit.attack
    total = 1.5 + 1.1 * (attack + unit.defense) + max(0, unit.health - unit.poison)
    for ability in unit.has:
        total += _ABILITY_WORTH.get(ability, 1.3)
    return total


def greedy_plays(match: Match) -> Iterator[Play]:
    """The acting seat's plays. Each must be made before the next is asked for."""
    seat = match.actor
    own, again = match.sides[seat], True
    while again:
        again = False
        for place in _best_set(match):
            card = own.deck[place]
            if match.over or obstacle(match, seat, card):
                continue
            mana, held = own.mana - match.cost_of(card), len(own.hand) - 1
            yield own.hand.index(place), ranked_targets(match, card)[0] if card.aim else None
            if again := not match.over and (own.mana != mana or len(own.hand) != held):
                break  # it gave mana or cards, so there may be a better set


def _best_set(match: Match) -> list[int]:
    """The cards that get most out of the mana, by their places in the deck, in the order to play them."""
    own, enemy = match.sides[match.actor], match.sides[1 - match.actor]
    sets: list[tuple[float, int, tuple[int, ...]]] = [(0.0, own.mana, ())]
    for number, card, cost in affordable(match):
        if (use := _use_of_card(match, card, own, enemy)) > 0:
            gain, place = (card.cost + 2.3) * use, (own.hand[number - 1],)
            sets += [
                (total + gain, left - cost, cards + place) for total, left, cards in sets if left >= cost
            ]
    return sorted(max(sets)[2], key=lambda place: _lateness(own.deck[place]))


def _lateness(card: Card) -> float:
    """Spells, then units, then help for them. The oldest unit draws the attacks, so the mildest leads."""
    if body := card.creature:
        return body.attack + body.speed / 4 - body.defense
    return 999 if _helps_units(card) else -999


def _helps_units(card: Card) -> bool:
    return bool(card.gear or (card.effects and card.effects[0].target in ("ally_unit", "all_ally_units")))


def _use_of_card(match: Match, card: Card, own: Side, enemy: Side) -> float:
    if card.creature:
        return _use_of_unit(card.creature, own, enemy) if len(own.units) < MAX_UNITS else 0
    # Help for units may find its target among those that are played before it.
    if obstacle(match, match.actor, card) and not (_helps_units(card) and _has_mana_for_a_unit(own, card)):
        return 0
    if card.effects:
        return _use_of_effect(card.effects[0], own, enemy, chosen=True)
    return 0.82 if card.structure else 0.64


def _has_mana_for_a_unit(own: Side, beside: Card) -> bool:
    return any(own.deck[n].creature and own.deck[n].cost + beside.cost <= own.mana for n in own.hand)


def _use_of_unit(body: Creature, own: Side, enemy: Side) -> float:
    use = 0.86 if "siege" in body.has else 1.0
    if "on_summon" in body.has:
        for ability in body.abilities:
            if ability.id == "on_summon" and ability.effect:
                use += 0.48 * (min(3, _use_of_effect(ability.effect, own, enemy, chosen=False)) - 1)
    if enemy.units:
        use += 0.11 if body.speed > enemy.units[0].speed else -0.11
    return use


def _use_of_effect(effect: Effect, own: Side, enemy: Side, *, chosen: bool) -> float:
    if effect.when and not holds(effect.when, own, enemy):
        return 0
    use = _use_on_target(effect, own, enemy, chosen) * (1.8 if effect.when else 1)
    return use * 0.41 * min(MAX_COUNTED, len(own.units) + (not chosen)) if effect.per else use


def _use_on_target(effect: Effect, own: Side, enemy: Side, chosen: bool) -> float:
    match effect.target:
        case "enemy_unit":
            return max([0, *(_use_on_enemy(effect, unit) for unit in enemy.units[: None if chosen else 1])])
        case "enemy_fortress":  # short of the end, it only raises the enemy's income
            return _LETHAL if effect.value >= enemy.fortress else 0.25
        case "own_fortress":
            return 0.5 if own.fortress + effect.value <= FORTRESS_HP else 0.01
        case "all_enemy_units":
            return 0.25 * len(enemy.units)
        case "all_ally_units":
            return 0.28 * (len(own.units) + 1)
        case "ally_unit":
            return 0.5
        case "enemy_building":
            return 1 if enemy.buildings else 0
    if effect.do == "revive" and own.fallen is None:
        return 0
    return 3 if effect.do == "mana" and chosen else 0.3 if effect.do == "draw" else 1


def _use_on_enemy(effect: Effect, unit: Unit) -> float:
    if effect.do == "stun" or effect.do == "weaken":
        return 0.96
    if unit.health <= effect.value:
        return 0.68 + 0.67 * unit.attack / effect.value
    return 0.65 if effect.do == "damage" else 0


def ranked_targets(match: Match, card: Card) -> list[Unit | Building]:
    """A card's targets, likeliest first."""
    options = targets(match, match.actor, card)
    if len(options) < 2:
        return list(options)
    effect = card.effects[0] if card.effects else None

    def rank(piece: Unit | Building) -> float:
        if isinstance(piece, Building):
            return piece.health
        if effect and effect.do == "sacrifice":
            return piece.health
        kills = effect and effect.do == "damage" and effect.value >= piece.health
        return -worth(piece) - (100 if kills else 0)

    return sorted(options, key=rank)


def play_phase(match: Match) -> None:
    """Play out the acting seat's phase, and end it."""
    for index, target in greedy_plays(match):
        cast(match, index, target, None)
    if not match.over:
        end_phase(match, None)
