"""An effect's *if* and *how much* (AR-50)."""

from engine.arena.cards.model import Effect, Filter
from engine.arena.cards.vocabulary import LATE_TURN, MAX_COUNTED
from engine.arena.match.damage import Source
from engine.arena.match.pieces import Unit
from engine.arena.match.state import FORTRESS_HP, Match, Side


def holds(match: Match, seat: int, effect: Effect, source: Source) -> bool:
    own, enemy, condition = match.sides[seat], match.sides[1 - seat], effect.when
    if condition == "below_half":
        return own.fortress <= FORTRESS_HP // 2
    if condition == "enemy_below_half":
        return enemy.fortress <= FORTRESS_HP // 2
    if condition == "outnumbered":
        return len(own.units) < len(enemy.units)
    if condition == "outnumbering":
        return len(own.units) > len(enemy.units)
    if condition == "alone":
        return all(unit is source for unit in own.units)
    if condition == "wounded":
        return isinstance(source, Unit) and source.health < source.max_health
    if condition == "late":
        return match.turn >= LATE_TURN
    about = effect.about or Filter()
    if condition == "after":
        return _cards_shown(own, about) > 0
    if condition == "against":
        return _fields(enemy, about, source)
    return _fields(own, about, source) == (condition == "with")


def _fields(side: Side, about: Filter, source: Source) -> bool:
    """Whether the side has a matching piece other than the source, or a matching piece of equipment."""
    for unit in side.units:
        if unit is not source and about.fits(unit.creature):
            return True
        if about.label and any(about.fits_thing(name, "equipment") for name in unit.gear):
            return True
    return any(b is not source and about.fits_thing(b.name, "building") for b in side.buildings)


def _cards_shown(side: Side, match: Filter) -> int:
    return len([card for card in side.shown if match.fits_card(card)])


def times(match: Match, seat: int, effect: Effect) -> int:
    """How often an effect's value counts."""
    per, count = effect.per, effect.count
    if per is None:
        return 1
    if count == "turns":
        total = match.turn
    elif count == "fallen":
        total = match.sides[seat].losses
    elif count == "cards":
        total = _cards_shown(match.sides[seat], per)
    else:
        units = match.sides[seat if count == "allies" else 1 - seat].units
        total = len([unit for unit in units if per.fits(unit.creature)])
    return min(MAX_COUNTED, total)
