"""Play without looking ahead: the weakest bots' whole mind, and the others' model of what comes next."""

from typing import TypeAlias

from engine.arena.cards import Card, Effect
from engine.arena.field import FORTRESS_HP, MAX_UNITS, Building, Match, Side, Unit
from engine.arena.turns import affordable, cast, end_phase, obstacle, targets

Play: TypeAlias = tuple[int, Unit | Building | None]
"""An index in the hand, and a target."""


def worth(unit: Unit) -> float:
    attack = unit.attack * 1.7 if "double_strike" in unit.has else unit.attack
    return 1 + attack + 0.8 * max(0, unit.health - unit.poison) + unit.defense + 1.2 * len(unit.has)


def next_play(match: Match) -> Play | None:
    """The dearest card that would do some good. Help for units waits until they are out."""
    seat = match.actor
    own, enemy = match.sides[seat], match.sides[1 - seat]
    best, urge = -1, 0.0
    for number, card, cost in affordable(match):
        if card.creature:
            appeal = cost + 1.0 if len(own.units) < MAX_UNITS else 0
        elif obstacle(match, seat, card):
            continue
        elif card.effects:
            appeal = (cost + 1) * _appeal(card.effects[0], own, enemy)
        else:
            appeal = (cost + 1) * (0.9 if card.structure else 0.5)
        if appeal > urge:
            best, urge = number - 1, appeal
    if best < 0:
        return None
    card = own.deck[own.hand[best]]
    return best, ranked_targets(match, card)[0] if card.aim else None


def _appeal(effect: Effect, own: Side, enemy: Side) -> float:
    """About how much of a spell's full use it would get now."""
    if effect.when == "below_half" and own.fortress > FORTRESS_HP // 2:
        return 0
    if effect.when == "outnumbered" and len(own.units) >= len(enemy.units):
        return 0
    if effect.per and not own.units:
        return 0
    match effect.target:
        case "enemy_fortress":
            return 9 if effect.value >= enemy.fortress else 0.6
        case "own_fortress":
            return 0.6 if own.fortress + effect.value <= FORTRESS_HP else 0.01
        case "all_enemy_units":
            return 0.4 * len(enemy.units)
        case "all_ally_units":
            return 0.25 * len(own.units)
        case "ally_unit":
            return 0.5
    return 3 if effect.do == "mana" else 0.3 if effect.do == "draw" else 1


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
    while not match.over and (play := next_play(match)):
        cast(match, *play, None)
    if not match.over:
        end_phase(match, None)
