"""The arithmetic of losing and regaining Health (AR-44 to AR-46). Nothing here sets off a trigger."""

from typing import TypeAlias

from engine.arena.cards.model import Card, Pending, Terrain
from engine.arena.cards.vocabulary import DamageType
from engine.arena.events import Befell, Cause, Fate, Healed, Hit, Term, Who
from engine.arena.match.pieces import Building, Piece, Unit, set_abilities
from engine.arena.match.state import FORTRESS, FORTRESS_HP, Match, MatchOver
from engine.game import Log

Source: TypeAlias = Unit | Building | Card | Terrain | Pending
Terms: TypeAlias = tuple[tuple[str, int], ...]
"""What is added to a hit's starting value before the target has its say."""


def who(source: Source) -> Who:
    return source.who if isinstance(source, (Unit, Building)) else Who(source.name)


def fortress(seat: int) -> Who:
    return Who(FORTRESS, seat, FORTRESS)


def befall(piece: Piece, fate: Fate, source: Source, log: Log, detail: str = "") -> None:
    if log is not None:
        log.append(Befell(who(source), piece.who, fate, detail))


def record_hit(
    source: Who, target: Who, cause: Cause, kind: DamageType, start: int, terms: Terms, damage: int, left: int
) -> Hit:
    steps = [Term(label, value) for label, value in terms if value]
    if floor := damage - start - sum(step.value for step in steps):
        steps.append(Term("minimum", floor))
    return Hit(source, target, cause, kind, start, tuple(steps), damage, left)


def wound_unit(
    match: Match,
    unit: Unit,
    damage: int,
    kind: DamageType,
    source: Source,
    cause: Cause,
    log: Log,
    terms: Terms = (),
) -> int:
    """Apply terrain, resistance, armor and shield to `damage`, the result of `terms`.

    Returns the damage dealt, which may be more than the Health that was left.
    """
    creature, has, raw = unit.creature, unit.has, damage
    taken = match.terrain.bonus("damage_taken", creature, kind) if "damage_taken" in match.watched else 0
    resisted = creature.resistances.get(kind, 0)
    armor = has.get("armor", 0)
    damage += taken - resisted - armor
    absorbed = 0
    if damage <= 0:
        damage = 0
    elif "shield" in has:
        absorbed, damage = damage, 0
        set_abilities(unit, tuple(ability for ability in unit.abilities if ability.id != "shield"))
    unit.health = unit.health - damage if unit.health > damage else 0
    if log is not None:
        start = raw - sum(value for _, value in terms)
        resistance = f"{kind} {'resistance' if resisted > 0 else 'weakness'}"
        terms += (
            (match.terrain.name, taken),
            (resistance, -resisted),
            ("armor", -armor),
            ("shield", -absorbed),
        )
        log.append(record_hit(who(source), unit.who, cause, kind, start, terms, damage, unit.health))
    return damage


def wound_building(
    building: Building,
    damage: int,
    kind: DamageType,
    source: Source,
    cause: Cause,
    log: Log,
    terms: Terms = (),
) -> int:
    dealt = max(0, damage)
    building.health = max(0, building.health - dealt)
    if log is not None:
        start = damage - sum(value for _, value in terms)
        log.append(record_hit(who(source), building.who, cause, kind, start, terms, dealt, building.health))
    return dealt


def wound_fortress(
    match: Match,
    seat: int,
    damage: int,
    kind: DamageType,
    source: Source,
    cause: Cause,
    log: Log,
    terms: Terms = (),
) -> int:
    side, dealt = match.sides[seat], max(0, damage)
    side.fortress = max(0, side.fortress - dealt)
    side.lowest = min(side.lowest, side.fortress)
    if log is not None:
        start = damage - sum(value for _, value in terms)
        log.append(record_hit(who(source), fortress(seat), cause, kind, start, terms, dealt, side.fortress))
    if not side.fortress:
        side.slayers += (source.name,)
        match.over, match.winner = True, 1 - seat
        raise MatchOver
    return dealt


def heal_unit(unit: Unit, amount: int, source: Source, log: Log) -> None:
    if (amount := min(amount, unit.max_health - unit.health)) > 0:
        unit.health += amount
        if log is not None:
            log.append(Healed(who(source), unit.who, amount, unit.health))


def heal_fortress(match: Match, seat: int, amount: int, source: Source, log: Log) -> None:
    side = match.sides[seat]
    if (amount := min(amount, FORTRESS_HP - side.fortress)) > 0:
        side.fortress += amount
        if log is not None:
            log.append(Healed(who(source), fortress(seat), amount, side.fortress))
