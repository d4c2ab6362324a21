"""Which cards can be played and which pieces aimed, and what playing one does (AR-25, AR-31, AR-57)."""

from typing import Final

from engine.arena.actions.action import action_of
from engine.arena.cards.model import Card, Effect, Pending
from engine.arena.events import Arrived, CardPlayed
from engine.arena.match.boons import equip
from engine.arena.match.damage import befall
from engine.arena.match.effects import announce, fire, postpone, resolve, tell_side, use
from engine.arena.match.pieces import Piece, Unit
from engine.arena.match.selectors import aimable, aimed_effect, candidates
from engine.arena.match.state import (
    HAND_SIZE,
    MAX_BUILDINGS,
    MAX_GEAR,
    MAX_PENDING,
    MAX_UNITS,
    Match,
    MatchOver,
    Side,
)
from engine.game import Log, Move

_PLAIN: Final[list[Move]] = [("play", number) for number in range(HAND_SIZE + 1)]


def targets(match: Match, seat: int, card: Card) -> list[Piece]:
    """What a card may be played on, in one of its modes."""
    if card.gear:
        return [unit for unit in match.sides[seat].units if len(unit.gear) < MAX_GEAR]
    effect = card.aimed
    # An earlier effect of the card may yet bring a unit within reach.
    return [] if effect is None else aimable(match, seat, effect, limited=effect is card.all_effects[0])


def obstacle(match: Match, seat: int, card: Card) -> str | None:
    """Why a card, in one of its modes, cannot be played at any price (AR-25)."""
    own = match.sides[seat]
    if card.creature:
        if "delayed" in card.creature.has:
            return "too much is already on its way" if len(own.pending) >= MAX_PENDING else None
        return "no room for more units" if len(own.units) >= MAX_UNITS else None
    if card.structure:
        return "no room for more buildings" if len(own.buildings) >= MAX_BUILDINGS else None
    if card.aim:
        return None if targets(match, seat, card) else "no target"
    for effect in card.effects:
        if effect.delay or _can_act(match, seat, effect):
            return None
    return "nothing to act on"


def _can_act(match: Match, seat: int, effect: Effect) -> bool:
    if effect.target in ("all_enemy_units", "all_ally_units", "enemy_unit", "ally_unit"):
        return bool(candidates(match, seat, effect))
    return action_of(effect.do).can_act(match.sides[seat])


def affordable(match: Match) -> list[tuple[int, Card, int]]:
    """The cards that the acting seat can pay for: each one's number in the hand, from 1, and its cost."""
    side, cards = match.sides[match.actor], []
    repriced, readied = _is_repriced(match, side), side.readied
    for number, place in enumerate(side.hand, 1):
        card = side.deck[place]
        cost = match.cost_of(card, match.actor) if repriced else card.cost
        if cost <= side.mana and (readied is None or place in readied):
            cards.append((number, card, cost))
    return cards


def _is_repriced(match: Match, side: Side) -> bool:
    return "cost" in match.watched or len(side.discounts) > 0


def play_move(number: int, mode: str, target: str) -> Move:
    if mode:
        return ("play", number, mode, target) if target else ("play", number, mode)
    return ("play", number, target) if target else ("play", number)


def plays(match: Match) -> list[Move]:
    """Every card that the acting seat can play now, in each mode and on each target; then every aim."""
    seat, number = match.actor, 0
    side = match.sides[seat]
    moves: list[Move] = []
    deck, mana, room, repriced = side.deck, side.mana, len(side.units) < MAX_UNITS, _is_repriced(match, side)
    for place in side.hand:  # not through `affordable`, since this is the hottest loop of random play
        card, number = deck[place], number + 1
        if (match.cost_of(card, seat) if repriced else card.cost) > mana:
            continue
        if side.readied is not None and place not in side.readied:
            continue
        if room and card.is_plain_unit:
            moves.append(_PLAIN[number])
            continue
        for mode, face in card.modes.items():
            if face.aim and (options := targets(match, seat, face)):
                if face.effects or face.gear or obstacle(match, seat, face) is None:
                    moves += [play_move(number, mode, target.id) for target in options]
            elif obstacle(match, seat, face) is None:
                moves.append(play_move(number, mode, ""))
    if "aimed" in match.watched:
        for piece in match.sides[seat].pieces():
            for target in new_marks(match, piece):
                moves.append(("aim", piece.id, target.id))
    return moves


def new_marks(match: Match, piece: Piece) -> list[Piece]:
    """What a piece can be aimed at instead. Once a turn, so that a phase always ends."""
    effect = aimed_effect(piece) if "aimed" in piece.has and not piece.aimed else None
    if effect is None:
        return []
    options = aimable(match, piece.seat, effect)
    return [other for other in options if other.id != piece.mark and other is not piece]


def aim(piece: Piece, target: Piece, log: Log) -> None:
    piece.mark, piece.aimed = target.id, True
    befall(target, "marked", piece, log)


def cast(match: Match, index: int, target: Piece | None, log: Log, mode: str = "") -> None:
    """Pay for a card that is known to be playable, and resolve it. It may end the match."""
    seat = match.actor
    side = match.sides[seat]
    place = side.hand.pop(index)
    printed = side.deck[place]
    card = printed.modes[mode] if mode else printed
    cost = match.cost_of(printed, seat) if _is_repriced(match, side) else printed.cost
    side.mana -= cost
    side.played.append(place)
    if side.discounts:
        side.discounts = tuple(e for e in side.discounts if e.match and not e.match.fits_card(card))
    if log is not None:
        log.append(
            CardPlayed(seat, card, cost, target.who if target else None, mode, not side.seen >> place & 1)
        )
    side.seen |= 1 << place
    try:
        take_effect(match, seat, card, place, target, log)
    except MatchOver:
        return
    side.shown += (card,)


def take_effect(
    match: Match, seat: int, card: Card, place: int | None, target: Piece | None, log: Log
) -> None:
    mark = target.id if target else ""
    if card.creature:
        if wait := card.creature.has.get("delayed"):
            postpone(match, seat, Pending(match.turn + wait, card.name, None, card, place, "", mark), log)
        else:
            arrive(match, seat, card, place, mark, log)
    elif card.structure:
        building = match.build(seat, card.name, card.structure)
        building.mark = mark
        if log is not None:
            log.append(Arrived((building.who,), None, (building.health,), card.emoji))
        if "on_summon" in building.has:
            fire(match, building, "on_summon", log)
    elif card.gear and isinstance(target, Unit):
        equip(match, target, card, log)
        for ability in card.gear.abilities:
            if ability.id == "on_summon":
                use(match, target, ability, log)
    else:
        for effect in card.effects:
            chosen = effect.target == card.aim and effect.pick in (None, "aimed")
            resolve(match, seat, effect, card, log, target if chosen else None)
        tell_side(match, seat, "on_spell", log, card)


def arrive(match: Match, seat: int, card: Card, place: int | None, mark: str, log: Log) -> None:
    """Put a unit card's units on the field, as many as fit."""
    creature, side = card.creature, match.sides[seat]
    assert creature
    units: list[Unit] = []
    for _ in range(min(card.amount, MAX_UNITS - len(side.units))):
        unit = match.place(seat, creature, place)
        unit.mark = mark
        units.append(unit)
    if log is not None and units:
        log.append(Arrived(tuple(unit.who for unit in units), None, match.stats_of(units[0]), creature.emoji))
    if "on_summon" in creature.has:
        for unit in units:
            if unit.health:
                fire(match, unit, "on_summon", log)
    announce(match, units, log)
