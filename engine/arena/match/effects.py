"""Effects, and the triggers and deaths that they set off in turn (AR-46, AR-48, AR-50 to AR-53)."""

from collections.abc import Sequence
from dataclasses import replace

from engine.arena.cards.model import Creature, Effect
from engine.arena.cards.vocabulary import Condition, DamageType, Trigger
from engine.arena.events import Arrived, Befell, Cause, Fate
from engine.arena.match.boons import change_stat, draw, gain_mana, grant
from engine.arena.match.damage import (
    Source,
    heal_fortress,
    heal_unit,
    who,
    wound_building,
    wound_fortress,
    wound_unit,
)
from engine.arena.match.state import FORTRESS_HP, HAND_SIZE, MAX_UNITS, Building, Match, Side, Unit
from engine.game import Log

MAX_FIRINGS = 2
MAX_COUNTED = 4


def holds(condition: Condition, own: Side, enemy: Side) -> bool:
    return (
        own.fortress <= FORTRESS_HP // 2 if condition == "below_half" else len(own.units) < len(enemy.units)
    )


def resolve(
    match: Match, seat: int, effect: Effect, source: Source, log: Log, chosen: Unit | Building | None = None
) -> None:
    """Resolve one effect for its owner. `chosen` is the single target that a spell's owner picked."""
    own, enemy = match.sides[seat], match.sides[1 - seat]
    if effect.when and not holds(effect.when, own, enemy):
        return
    value = effect.value
    if effect.per:
        value *= min(MAX_COUNTED, sum(effect.per.fits(unit.creature) for unit in own.units))
        if not value:
            return

    units: Sequence[Unit] = ()
    match effect.target:
        case "enemy_unit":
            units = (chosen,) if isinstance(chosen, Unit) else enemy.units[:1]
        case "ally_unit":
            units = (chosen,) if isinstance(chosen, Unit) else own.units[:1]
        case "all_enemy_units":
            units = enemy.units[:]
        case "all_ally_units":
            units = own.units[:]
        case "self":
            units = (source,) if isinstance(source, Unit) else ()
        case "enemy_fortress":
            wound_fortress(match, 1 - seat, value, effect.damage_type, source, "effect", log)
        case "own_fortress":
            heal_fortress(match, seat, value, source, log)
        case "enemy_building":
            for building in (chosen,) if isinstance(chosen, Building) else enemy.buildings[:1]:
                if building.health:
                    wound_building(building, value, effect.damage_type, source, "effect", log)
                    if not building.health:
                        destroy(match, building, source, log)
        case None:
            _affect_side(match, seat, effect, value, source, log)
    for unit in units:
        if unit.health:
            _affect_unit(match, unit, effect, value, source, log)


def _affect_side(match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
    side = match.sides[seat]
    room = MAX_UNITS - len(side.units)
    arrivals: list[Unit] = []
    if effect.do == "summon" and effect.token:
        arrivals = [match.place(seat, effect.token) for _ in range(min(value, room))]
    elif effect.do == "revive" and side.fallen and room and value:
        arrivals = [match.place(seat, side.fallen)]
        arrivals[0].health = min(value, side.fallen.health)
        side.fallen = None
    elif effect.do == "draw":
        draw(match, seat, value, log)
    elif effect.do == "mana":
        gain_mana(match, seat, value, "" if log is None else who(source).name, log)
    if log is not None and arrivals:
        log.append(Arrived(tuple(unit.who for unit in arrivals), who(source)))


def _affect_unit(match: Match, unit: Unit, effect: Effect, value: int, source: Source, log: Log) -> None:
    match effect.do:
        case "damage":
            harm(match, unit, value, effect.damage_type, source, "effect", log)
        case "heal":
            heal_unit(unit, value, source, log)
        case "buff":
            change_stat(unit, effect.stat, value, source, log)
        case "weaken":
            change_stat(unit, effect.stat, -value, source, log)
        case "grant" if effect.ability:
            grant(unit, effect.ability, source, log)
        case "stun":
            unit.stunned = True
            _befall(unit, "stunned", source, log)
        case "sacrifice":
            damage = match.attack_of(unit) + value
            destroy(match, unit, source, log, "sacrificed")
            for victim in match.sides[1 - unit.seat].units[:1]:
                harm(match, victim, damage, effect.damage_type, source, "effect", log)
        case "steal" | "transform" | "return" if unit.health > value:
            _befall(unit, "unmoved", source, log)
        case "steal":
            _steal(match, unit, source, log)
        case "transform" if effect.token:
            _transform(match, unit, effect.token, source, log)
        case "return":
            _return(match, unit, source, log)


def _befall(piece: Unit | Building, fate: Fate, source: Source, log: Log) -> None:
    if log is not None:
        log.append(Befell(who(source), piece.who, fate))


def _steal(match: Match, unit: Unit, source: Source, log: Log) -> None:
    thief = 1 - unit.seat
    if len(match.sides[thief].units) >= MAX_UNITS:
        return
    _befall(unit, "stolen", source, log)
    match.counter = order = match.counter + 1
    match.sides[thief].units.append(replace(unit, id=f"u{order}", order=order, seat=thief, card=None))
    match.remove(unit)


def _transform(match: Match, unit: Unit, token: Creature, source: Source, log: Log) -> None:
    _befall(unit, "transformed", source, log)
    match.remove(unit)
    changed = match.place(unit.seat, token)
    if log is not None:
        log.append(Arrived((changed.who,), who(source)))


def _return(match: Match, unit: Unit, source: Source, log: Log) -> None:
    _befall(unit, "returned", source, log)
    match.remove(unit)
    side = match.sides[unit.seat]
    # Never from `played`, so that no card is played twice in a turn (AR-14).
    for pile in side.discards, side.draw_pile:
        if unit.card is not None and unit.card in pile and len(side.hand) < HAND_SIZE:
            pile.remove(unit.card)
            side.hand.append(unit.card)


def harm(
    match: Match, unit: Unit, value: int, kind: DamageType, source: Source, cause: Cause, log: Log
) -> None:
    """Effect damage on a unit (AR-46), and what follows from it."""
    if wound_unit(match, unit, value, kind, source, cause, log):
        if not unit.health:
            destroy(match, unit, source, log)
        elif "on_hurt" in unit.has:
            fire(match, unit, "on_hurt", log)


def destroy(match: Match, piece: Unit | Building, source: Source, log: Log, fate: Fate = "destroyed") -> None:
    """AR-48."""
    match.remove(piece)
    _befall(piece, fate, source, log)
    if isinstance(piece, Building):
        return
    side = match.sides[piece.seat]
    if not piece.token:
        side.fallen = piece.creature
    if "on_death" in piece.has:
        fire(match, piece, "on_death", log)
    for ally in side.units[:]:
        if "on_ally_death" in ally.has and ally.health:
            fire(match, ally, "on_ally_death", log)


def fire(match: Match, unit: Unit, trigger: Trigger, log: Log) -> None:
    if trigger != "on_summon" and trigger != "on_death":
        if unit.fired >= MAX_FIRINGS:  # AR-51: this is what ends every chain of triggers
            return
        unit.fired += 1
    for ability in unit.abilities:
        if ability.id == trigger and ability.effect:
            resolve(match, unit.seat, ability.effect, unit, log)
