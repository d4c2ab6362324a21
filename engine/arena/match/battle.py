"""The battle phase (AR-40 to AR-49) and the collapse that ends long matches (AR-32)."""

from typing import Final

from engine.arena.events import BattleBegan, BattleEnded, Cause, FirstBlood, Poisoned, Skipped, Who
from engine.arena.match.aftermath import aftermath
from engine.arena.match.damage import (
    Terms,
    fortress,
    heal_unit,
    record_hit,
    wound_building,
    wound_fortress,
    wound_unit,
)
from engine.arena.match.effects import destroy, fire, fire_terrain, harm, react
from engine.arena.match.phases import change_if_due
from engine.arena.match.pieces import Piece, Unit
from engine.arena.match.state import Match, MatchOver, Side, fortress_defense
from engine.game import Log

COLLAPSE_TURN: Final = 15


def fight(match: Match, log: Log) -> None:
    """Resolve one battle. It may end the match."""
    one, two = match.sides
    if log is None:
        _battle(match, log)
        return
    fortresses, armies = (one.fortress, two.fortress), (len(one.units), len(two.units))
    log.append(BattleBegan(match.turn))
    _battle(match, log)
    log.append(
        BattleEnded(fortresses, (one.fortress, two.fortress), armies, (len(one.units), len(two.units)))
    )


def _battle(match: Match, log: Log) -> None:
    """AR-40."""
    try:
        change_if_due(match, log)
        if "hazard" in match.watched or "mend" in match.watched:
            _trigger_terrain(match, log)
        if "on_battle" in match.watched:
            _before_combat(match, log)
        _unit_combat(match, log)
        aftermath(match, log)
        if match.turn >= COLLAPSE_TURN:
            _collapse(match, log)
    except MatchOver:
        return


def _trigger_terrain(match: Match, log: Log) -> None:
    """AR-41."""
    terrain = match.terrain
    for effect in terrain.effects:
        if effect.id != "hazard" and effect.id != "mend":
            continue
        for unit in match.units():
            if not unit.health or (effect.match and not effect.match.fits(unit.creature)):
                continue
            if effect.id == "hazard":
                harm(match, unit, effect.value, effect.damage_type, terrain, "effect", log)
            else:
                heal_unit(unit, effect.value, terrain, log)


def _before_combat(match: Match, log: Log) -> None:
    """AR-41."""
    if "on_battle" in match.terrain.has:
        fire_terrain(match, match.first, "on_battle", log)
        fire_terrain(match, 1 - match.first, "on_battle", log)
    for building in match.buildings():
        if building.health:
            fire(match, building, "on_battle", log)
    for unit in match.units():
        if unit.health and "on_battle" in unit.has:
            fire(match, unit, "on_battle", log)


def _unit_combat(match: Match, log: Log) -> None:
    """AR-42. A stun that lands during this combat counts for the next."""
    queue = []
    for side in match.sides:
        for unit in side.units:
            queue.append((-match.speed_of(unit), unit.order, unit.stunned, unit))
            unit.stunned = False
    queue.sort()
    for _, _, stunned, unit in queue:
        if not unit.health or "passive" in unit.has:
            continue
        if stunned:
            if log is not None:
                log.append(Skipped(unit.who))
            continue
        _attack(match, unit, log)
        if "double_strike" in unit.has and unit.health:
            _attack(match, unit, log)
        if match.phases:
            change_if_due(match, log)


def choose_target(attacker: Unit, enemy: Side) -> Piece | None:
    """AR-43. None is the fortress."""
    hunts, best, best_rank = "hunter" in attacker.has, None, 0
    least = 3 if "siege" in attacker.has else 1
    for unit in enemy.units:
        rank = 3 if "guard" in unit.has else 1 if "stealth" in unit.has else 2
        if rank >= least and (
            best is None or rank > best_rank or (hunts and rank == best_rank and unit.health < best.health)
        ):
            best, best_rank = unit, rank
    if best is not None:
        return best
    for building in enemy.buildings:
        if building.structure.attackable:
            return building
    return None


def _attack(match: Match, attacker: Unit, log: Log) -> None:
    """One attack, in the order of AR-47."""
    enemy, has = match.sides[1 - attacker.seat], attacker.has
    target = choose_target(attacker, enemy)
    if target is None:
        damage, terms = _strength(match, attacker, fortress_defense(enemy.fortress), None, log)
        lost = _batter(match, attacker, damage, "attack", log, terms)
        if "lifesteal" in has:
            heal_unit(attacker, lost, attacker, log)
    else:
        _attack_piece(match, attacker, target, log)
    if "on_attack" in has:
        react(match, attacker, "on_attack", log, target if isinstance(target, Unit) else None)


def _strength(match: Match, attacker: Unit, defense: int, target: Unit | None, log: Log) -> tuple[int, Terms]:
    """The attacker's half of AR-45."""
    attack, has = match.attack_of(attacker), attacker.has
    base = attack - defense if attack > defense else 1
    pierce = max(0, min(has["pierce"], attack - base)) if "pierce" in has else 0
    slayer = 0
    if "slayer" in has and target:
        for ability in attacker.abilities:
            if ability.id == "slayer" and (ability.match is None or ability.match.fits(target.creature)):
                slayer += ability.value
    terrain = match.terrain
    ground = terrain.bonus("damage_dealt", attacker.creature) if "damage_dealt" in match.watched else 0
    damage = base + pierce + slayer + ground
    missed = max(0, damage) // 2 if target and "flying" in target.has and "flying" not in has else 0
    damage -= missed
    if log is None:
        return damage, ()
    return damage, (
        ("Defense", -defense),
        ("minimum", base - attack + defense),
        ("pierce", pierce),
        ("slayer", slayer),
        (terrain.name, ground),
        ("flying", -missed),
    )


def _attack_piece(match: Match, attacker: Unit, target: Piece, log: Log) -> None:
    has, kind, health = attacker.has, attacker.creature.damage_type, target.health
    victim = target if isinstance(target, Unit) else None
    if isinstance(target, Unit):
        damage, terms = _strength(match, attacker, match.defense_of(target), target, log)
        damage = wound_unit(match, target, damage, kind, attacker, "attack", log, terms)
        if damage and has.get("poison", 0) > target.poison and target.health:
            target.poison = has["poison"]
            if log is not None:
                log.append(Poisoned(target.who, target.poison))
    else:
        damage, terms = _strength(match, attacker, 0, None, log)
        damage = wound_building(target, damage, kind, attacker, "attack", log, terms)
    if "lifesteal" in has:
        heal_unit(attacker, health - target.health, attacker, log)

    killed = not target.health
    if killed:
        destroy(match, target, attacker, log)
        if "trample" in has and damage > health:
            _trample(match, attacker, damage - health, log)
    elif victim and damage and "on_hurt" in victim.has:
        react(match, victim, "on_hurt", log, attacker)
    if victim is None:
        return
    if "cleave" in has:
        for other in match.sides[victim.seat].units:
            if other is not victim:
                harm(match, other, has["cleave"], kind, attacker, "cleave", log)
                break
    if "thorns" in victim.has and attacker.health:
        harm(match, attacker, victim.has["thorns"], victim.creature.damage_type, victim, "thorns", log)
    if killed and "on_kill" in has:
        react(match, attacker, "on_kill", log, victim)


def _trample(match: Match, attacker: Unit, spare: int, log: Log) -> None:
    defense = fortress_defense(match.sides[1 - attacker.seat].fortress)
    damage = max(1, spare - defense)
    terms = ("Defense", -defense), ("minimum", damage - spare + defense)
    _batter(match, attacker, damage, "trample", log, terms)


def _batter(match: Match, attacker: Unit, damage: int, cause: Cause, log: Log, terms: Terms) -> int:
    """An attack reaches the fortress, through the breach that those before it have made (AR-34)."""
    foe = 1 - attacker.seat
    side = match.sides[foe]
    breach = match.terrain.breach * side.breaches
    side.breaches += 1
    if log is not None:
        terms += (("breach", breach),)
    kind = attacker.creature.damage_type
    lost = wound_fortress(match, foe, damage + breach, kind, attacker, cause, log, terms)
    if prize := match.terrain.prize:  # AR-35
        match.sides[attacker.seat].mana += prize
        match.terrain = match.terrain.claimed
        if log is not None:
            log.append(FirstBlood(attacker.seat, prize))
    return lost


def _collapse(match: Match, log: Log) -> None:
    """AR-32, and AR-33 for a tie between two people."""
    loss = match.turn - COLLAPSE_TURN + 1
    one, two = match.sides[0].fortress, match.sides[1].fortress
    for seat, side in enumerate(match.sides):
        side.fortress = max(0, side.fortress - loss)
        if log is not None:
            arena = Who("the collapsing arena")
            log.append(
                record_hit(arena, fortress(seat), "collapse", "physical", loss, (), loss, side.fortress)
            )
    if min(one, two) <= loss:
        match.over = True
        match.winner = None if one == two and match.duel else int(two > one)
