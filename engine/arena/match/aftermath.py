"""What follows the last attack of a battle (AR-49)."""

from dataclasses import replace

from engine.arena.cards.model import Ability
from engine.arena.events import Expired, Who
from engine.arena.match.boons import fade
from engine.arena.match.damage import heal_unit, record_hit
from engine.arena.match.effects import destroy, fire_all, use
from engine.arena.match.pieces import Piece, order_of, set_abilities
from engine.arena.match.state import Match
from engine.game import Log


def aftermath(match: Match, log: Log) -> None:
    one, two = match.sides
    for unit in one.units + two.units:
        if unit.poison or unit.fading or "regenerate" in unit.has:
            _poison_and_regenerate(match, log)
            _fade(match, log)
            break
    if "countdown" in match.watched:
        for piece in sorted(match.pieces(), key=order_of):
            if piece.health and "countdown" in piece.has:
                _count_down(match, piece, log)
    if "on_turn_end" in match.watched:
        fire_all(match, "on_turn_end", log)
    for side in match.sides:
        side.fired, side.breaches, side.shown = 0, 0, ()
        for unit in side.units:
            unit.fired, unit.aimed = 0, False
        for building in side.buildings:
            building.fired, building.aimed = 0, False
            if building.battles_left is not None:
                building.battles_left -= 1
                if building.battles_left <= 0:
                    match.remove(building)
                    if log is not None:
                        log.append(Expired(building.who))


def _poison_and_regenerate(match: Match, log: Log) -> None:
    for unit in match.units():
        if (poison := unit.poison) and unit.health:
            unit.health = max(0, unit.health - poison)
            if log is not None:
                log.append(
                    record_hit(Who("poison"), unit.who, "poison", "poison", poison, (), poison, unit.health)
                )
            if not unit.health:
                destroy(match, unit, unit, log)
        if "regenerate" in unit.has and unit.health:
            heal_unit(unit, unit.has["regenerate"], unit, log)


def _fade(match: Match, log: Log) -> None:
    for unit in match.units():
        if unit.fading:
            fade(match, unit, log)


def _count_down(match: Match, piece: Piece, log: Log) -> None:
    """A countdown's value is the battles that it has left."""
    due: list[Ability] = []
    kept: list[Ability] = []
    for ability in piece.abilities:
        if ability.id != "countdown":
            kept.append(ability)
        elif ability.value > 1:
            kept.append(replace(ability, value=ability.value - 1))
        else:
            due.append(ability)
    set_abilities(piece, tuple(kept))
    for ability in due:
        use(match, piece, ability, log)
