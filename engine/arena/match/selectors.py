"""An effect's *whom* (AR-50), and what its owner may aim it at (AR-57)."""

from engine.arena.actions.action import action_of
from engine.arena.cards.model import Effect
from engine.arena.events import Rolled
from engine.arena.match.damage import Source, who
from engine.arena.match.pieces import Building, Piece, Unit
from engine.arena.match.state import Match
from engine.game import Log


def candidates(match: Match, seat: int, effect: Effect) -> list[Unit]:
    """The units of the effect's side that match it. The caller must not change the list."""
    target, only = effect.target, effect.match
    units = match.sides[1 - seat if target == "enemy_unit" or target == "all_enemy_units" else seat].units
    return units if only is None else [unit for unit in units if only.fits(unit.creature)]


def aimable(match: Match, seat: int, effect: Effect, *, limited: bool = True) -> list[Piece]:
    """With `limited`, only those that the effect would do something to, as they are now."""
    if effect.target == "enemy_building":
        return list(match.sides[1 - seat].buildings)
    action, limited = action_of(effect.do), limited and effect.per is None
    return [
        unit
        for unit in candidates(match, seat, effect)
        if (unit.seat == seat or "stealth" not in unit.has) and (not limited or action.accepts(effect, unit))
    ]


def units_of(
    match: Match, seat: int, effect: Effect, source: Source, chosen: Piece | None, log: Log
) -> list[Unit]:
    """`chosen` is what the effect was aimed at, or the other unit in its trigger."""
    target = effect.target
    if target == "self":
        return [source] if isinstance(source, Unit) else []
    if isinstance(chosen, Unit):
        return [chosen] if effect.match is None or effect.match.fits(chosen.creature) else []
    if target == "that_enemy" or target == "that_ally":
        return []
    units = candidates(match, seat, effect)
    if target == "all_enemy_units" or target == "all_ally_units":
        return units.copy()
    if effect.pick is None:
        return units[:1]
    action = action_of(effect.do)
    units = [unit for unit in units if unit is not source and (effect.per or action.accepts(effect, unit))]
    return [_picked(match, units, effect, source, log)] if units else []


def _picked(match: Match, units: list[Unit], effect: Effect, source: Source, log: Log) -> Unit:
    """In a tie, the oldest."""
    if effect.pick == "newest":
        return units[-1]
    if effect.pick == "weakest":
        return min(units, key=lambda unit: unit.health)
    if effect.pick == "strongest":
        return max(units, key=match.attack_of)
    if effect.pick == "random" and len(units) > 1:
        if log is not None:
            log.append(Rolled(who(source)))
        return match.rng.choice(units)
    return units[0]


def building_of(match: Match, seat: int, chosen: Piece | None) -> Building | None:
    if isinstance(chosen, Building):
        return chosen if chosen.health else None
    buildings = match.sides[1 - seat].buildings
    return buildings[0] if buildings else None


def marked(match: Match, seat: int, effect: Effect, mark: str) -> Piece | None:
    """The piece that an aimed effect is meant for, while it stands and still suits it."""
    for piece in aimable(match, seat, effect, limited=False):
        if piece.id == mark:
            return piece
    return None


def aimed_effect(piece: Piece) -> Effect | None:
    """The effect by which a piece that stands on the field can be aimed anew."""
    for ability in piece.abilities:
        if ability.effect and ability.effect.pick == "aimed" and ability.id != "on_summon":
            return ability.effect
    return None
