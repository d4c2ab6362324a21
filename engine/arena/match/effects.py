"""Effects, and the triggers, arrivals and deaths that they set off in turn (AR-46, AR-48, AR-50, AR-51)."""

from typing import Final, TypeAlias

from engine.arena.actions.action import action_of
from engine.arena.cards.model import Ability, Card, Creature, Effect, Pending
from engine.arena.cards.vocabulary import UNIT_TARGETS, DamageType, Trigger
from engine.arena.events import Arrived, Cause, Fate, Postponed, Rolled
from engine.arena.match.boons import VANISH, equip
from engine.arena.match.conditions import holds, times
from engine.arena.match.damage import Source, befall, who, wound_unit
from engine.arena.match.pieces import Building, Piece, Unit, order_of
from engine.arena.match.selectors import building_of, marked, units_of
from engine.arena.match.state import MAX_GEAR, MAX_PENDING, MAX_UNITS, Match
from engine.game import Log

Subject: TypeAlias = Unit | Card | None
"""The other unit in a trigger, or the spell that was cast."""

MAX_FIRINGS: Final = 2
"""AR-51: this is what ends every chain of triggers."""


def resolve(
    match: Match, seat: int, effect: Effect, source: Source, log: Log, chosen: Piece | None = None
) -> None:
    """Resolve one effect for its owner, or set it aside until it is due."""
    if effect.delay:
        id = source.id if isinstance(source, (Unit, Building)) else ""
        due = match.turn + effect.delay
        postpone(
            match, seat, Pending(due, source.name, effect, None, None, id, chosen.id if chosen else ""), log
        )
    else:
        resolve_now(match, seat, effect, source, log, chosen)


def resolve_now(
    match: Match, seat: int, effect: Effect, source: Source, log: Log, chosen: Piece | None
) -> None:
    if effect.when and not holds(match, seat, effect, source):
        return
    if effect.chance < 100 and not _roll(match, effect.chance, source, log):
        return
    value = effect.value
    if effect.per and not (value := value * times(match, seat, effect)):
        return
    action, target = action_of(effect.do), effect.target
    if target == "self" and isinstance(source, Building):
        action.on_building(match, source, effect, value, source, log)
    elif target in UNIT_TARGETS:
        units = units_of(match, seat, effect, source, chosen, log)
        for unit in units:
            if unit.health or (action.takes_fallen and len(units) == 1):
                action.on_unit(match, seat, unit, effect, value, source, log)
    elif target != "enemy_building":
        action.on_side(match, seat, effect, value, source, log)
    elif building := building_of(match, seat, chosen):
        action.on_building(match, building, effect, value, source, log)


def _roll(match: Match, percent: int, source: Source, log: Log) -> bool:
    success = match.rng.below(100) < percent
    if log is not None:
        log.append(Rolled(who(source), percent, success))
    return success


def postpone(match: Match, seat: int, pending: Pending, log: Log) -> None:
    side = match.sides[seat]
    if len(side.pending) < MAX_PENDING:
        side.pending += (pending,)
        if log is not None:
            log.append(Postponed(who(pending), pending.due))


def fire(match: Match, piece: Piece, trigger: Trigger, log: Log, subject: Subject = None) -> None:
    """Resolve a piece's effects of one trigger."""
    for ability in piece.abilities:
        if ability.id == trigger and _concerns(ability, subject):
            use(match, piece, ability, log, subject)


def use(match: Match, piece: Piece, ability: Ability, log: Log, subject: Subject = None) -> None:
    if effect := ability.effect:
        chosen = _chosen(effect, subject)
        if effect.pick == "aimed":
            chosen = marked(match, piece.seat, effect, piece.mark)
        resolve(match, piece.seat, effect, piece, log, chosen)


def _concerns(ability: Ability, subject: Subject) -> bool:
    only = ability.match
    if only is None or subject is None:
        return only is None
    return only.fits(subject.creature) if isinstance(subject, Unit) else only.fits_card(subject)


def _chosen(effect: Effect, subject: Subject) -> Piece | None:
    is_meant = effect.target == "that_enemy" or effect.target == "that_ally"
    return subject if is_meant and isinstance(subject, Unit) else None


def _any_concern(abilities: tuple[Ability, ...], trigger: Trigger, subject: Subject) -> bool:
    return any(ability.id == trigger and _concerns(ability, subject) for ability in abilities)


def react(match: Match, piece: Piece, trigger: Trigger, log: Log, subject: Subject = None) -> None:
    """Fire a trigger that counts towards the loop limit."""
    if piece.health and piece.fired < MAX_FIRINGS and _any_concern(piece.abilities, trigger, subject):
        piece.fired += 1
        fire(match, piece, trigger, log, subject)


def fire_terrain(match: Match, seat: int, trigger: Trigger, log: Log, subject: Subject = None) -> None:
    for ability in match.terrain.abilities:
        if ability.id == trigger and ability.effect and _concerns(ability, subject):
            resolve(match, seat, ability.effect, match.terrain, log, _chosen(ability.effect, subject))


def tell_side(match: Match, seat: int, trigger: Trigger, log: Log, subject: Subject = None) -> None:
    """Let the terrain, and then a side's pieces from the oldest, react to what has happened."""
    if trigger not in match.watched:
        return
    side = match.sides[seat]
    if side.fired < MAX_FIRINGS and trigger in match.terrain.has:  # noqa: SIM102
        if _any_concern(match.terrain.abilities, trigger, subject):
            side.fired += 1
            fire_terrain(match, seat, trigger, log, subject)
    for piece in side.pieces():
        if trigger in piece.has and piece is not subject:
            react(match, piece, trigger, log, subject)


def fire_all(match: Match, trigger: Trigger, log: Log) -> None:
    """A moment of the turn, for the terrain and then for every piece from the oldest."""
    if trigger in match.terrain.has:
        fire_terrain(match, match.first, trigger, log)
        fire_terrain(match, 1 - match.first, trigger, log)
    for piece in sorted(match.pieces(), key=order_of):
        if piece.health and trigger in piece.has:
            fire(match, piece, trigger, log)


def announce(match: Match, units: list[Unit], log: Log) -> None:
    """Let both sides react to units that have arrived."""
    if "on_ally_summon" in match.watched or "on_enemy_summon" in match.watched:
        for unit in units:
            if unit.health:
                tell_side(match, unit.seat, "on_ally_summon", log, unit)
            if unit.health:
                tell_side(match, 1 - unit.seat, "on_enemy_summon", log, unit)


def bring(
    match: Match,
    seat: int,
    creature: Creature,
    count: int,
    health: int,
    effect: Effect,
    source: Source,
    log: Log,
) -> None:
    """Put tokens on the field, as many as fit, each with up to that much Health."""
    room = MAX_UNITS - len(match.sides[seat].units)
    tokens = [match.place(seat, creature, None, True) for _ in range(min(count, room))]
    for token in tokens:
        token.health = min(health, token.health)
        if effect.lasts == "turn":
            token.fading = (VANISH,)
    if log is not None and tokens:
        pieces, first = tuple(token.who for token in tokens), tokens[0]
        log.append(Arrived(pieces, who(source), match.stats_of(first), first.creature.emoji))
    announce(match, tokens, log)


def _foe(piece: Piece, source: Source) -> Unit | None:
    return source if isinstance(source, Unit) and source.seat != piece.seat else None


def harm(
    match: Match, unit: Unit, value: int, kind: DamageType, source: Source, cause: Cause, log: Log
) -> None:
    """Effect damage on a unit (AR-46), and what follows from it."""
    if wound_unit(match, unit, value, kind, source, cause, log):
        if not unit.health:
            destroy(match, unit, source, log)
        elif "on_hurt" in unit.has:
            react(match, unit, "on_hurt", log, _foe(unit, source))


def destroy(match: Match, piece: Piece, source: Source, log: Log, fate: Fate = "destroyed") -> None:
    """AR-48."""
    match.remove(piece)
    if log is not None:
        befall(piece, fate, source, log)
    side = match.sides[piece.seat]
    side.slayers += (source.name,)
    if isinstance(piece, Unit):
        side.losses += 1
        if not piece.token:
            side.fallen = piece.creature
    if "on_death" in piece.has:
        fire(match, piece, "on_death", log, _foe(piece, source))
    if isinstance(piece, Unit):
        if piece.heirlooms:
            _pass_on(match, piece, log)
        if "on_ally_death" in match.watched:
            tell_side(match, piece.seat, "on_ally_death", log, piece)
        if "on_enemy_death" in match.watched:
            tell_side(match, 1 - piece.seat, "on_enemy_death", log, piece)


def _pass_on(match: Match, unit: Unit, log: Log) -> None:
    """Only after its `on_death`, so that an heirloom cannot feed the chain that it started."""
    for card in unit.heirlooms:
        for heir in match.sides[unit.seat].units:
            if len(heir.gear) < MAX_GEAR:
                befall(heir, "equipped", unit, log, card.name)
                equip(match, heir, card, log)
                break
