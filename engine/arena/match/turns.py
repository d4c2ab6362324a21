"""A match's turns: income, drawing, playing cards and ending a phase (AR-12 to AR-31)."""

from collections.abc import Sequence

from engine.arena.cards.model import Card, Effect, Terrain
from engine.arena.events import Arrived, CardPlayed, PhaseEnded
from engine.arena.match.battle import fight
from engine.arena.match.boons import change_stat, draw, gain_mana, grant
from engine.arena.match.effects import fire, resolve
from engine.arena.match.state import (
    HAND_SIZE,
    MAX_BUILDINGS,
    MAX_GEAR,
    MAX_UNITS,
    Building,
    Match,
    MatchOver,
    Side,
    Unit,
    income,
)
from engine.game import IllegalMove, Log, Move
from engine.rng import Rng

END: Move = ("end",)


def begin_match(
    decks: Sequence[tuple[Card, ...]], terrain: Terrain, rng: Rng, log: Log, *, duel: bool = False
) -> Match:
    one, two = (Side(deck, draw_pile=rng.shuffled(range(len(deck)))) for deck in decks)
    first = rng.below(2) if duel else 0
    match = Match((one, two), terrain, rng, duel, first)
    draw(match, 1 - first, HAND_SIZE, log)
    _begin_phase(match, first, log)
    return match


def _begin_phase(match: Match, seat: int, log: Log) -> None:
    """AR-12, AR-13."""
    match.actor = seat
    extra = match.terrain.bonus("mana", None) if "mana" in match.terrain.touches else 0
    gain_mana(match, seat, income(match.sides[seat].fortress) + extra, "income", log)
    draw(match, seat, HAND_SIZE, log)


def end_phase(match: Match, log: Log) -> None:
    """AR-30: after the second action phase come the battle and the next turn."""
    seat = match.actor
    side = match.sides[seat]
    if log is not None:
        log.append(PhaseEnded(seat, len(side.played)))
    side.discards += side.played
    side.played.clear()
    if seat == match.first:
        _begin_phase(match, 1 - seat, log)
        return
    fight(match, log)
    if not match.over:
        match.turn += 1
        if match.duel:
            match.first = 1 - match.first
        _begin_phase(match, match.first, log)


def targets(match: Match, seat: int, card: Card) -> Sequence[Unit | Building]:
    """What a card with an `aim` may be played on."""
    own, enemy = match.sides[seat], match.sides[1 - seat]
    if card.gear:
        return [unit for unit in own.units if len(unit.gear) < MAX_GEAR]
    aim = card.aim
    if aim != "enemy_unit":
        return own.units if aim == "ally_unit" else enemy.buildings
    first = card.effects[0]
    if first.do in ("steal", "transform", "return") and first.per is None:
        return [unit for unit in enemy.units if unit.health <= first.value]
    return enemy.units


def obstacle(match: Match, seat: int, card: Card) -> str | None:
    """Why a card cannot be played at any price (AR-25)."""
    own, enemy = match.sides[seat], match.sides[1 - seat]
    if card.creature:
        return "no room for more units" if len(own.units) >= MAX_UNITS else None
    if card.structure:
        return "no room for more buildings" if len(own.buildings) >= MAX_BUILDINGS else None
    if card.aim:
        return None if targets(match, seat, card) else "no target"
    for effect in card.effects:
        if _can_act(effect, own, enemy):
            return None
    return "nothing to act on"


def _can_act(effect: Effect, own: Side, enemy: Side) -> bool:
    if effect.do in ("summon", "revive"):
        return len(own.units) < MAX_UNITS and (effect.do == "summon" or own.fallen is not None)
    if effect.target == "all_enemy_units":
        return bool(enemy.units)
    return effect.target != "all_ally_units" or bool(own.units)


def affordable(match: Match) -> list[tuple[int, Card, int]]:
    """The cards that the acting seat can pay for: each one's number in the hand, from 1, and its cost."""
    side, discounts, cards = match.sides[match.actor], "cost" in match.terrain.touches, []
    for number, place in enumerate(side.hand, 1):
        card = side.deck[place]
        cost = match.cost_of(card) if discounts else card.cost
        if cost <= side.mana:
            cards.append((number, card, cost))
    return cards


def plays(match: Match) -> list[Move]:
    """Every card that the acting seat can play now, on every target."""
    seat = match.actor
    moves: list[Move] = []
    room = len(match.sides[seat].units) < MAX_UNITS
    for number, card, _ in affordable(match):
        if card.creature and room:  # the commonest case, without a call
            moves.append(("play", number))
        elif card.aim:
            for target in targets(match, seat, card):
                moves.append(("play", number, target.id))
        elif obstacle(match, seat, card) is None:
            moves.append(("play", number))
    return moves


def play(match: Match, number: int, target_id: str | None, log: Log) -> None:
    """Play the card at a place in the hand, counted from 1, or refuse at no cost."""
    seat = match.actor
    side = match.sides[seat]
    if not 1 <= number <= len(side.hand):
        raise IllegalMove(f"There is no card {number}: your hand holds {len(side.hand)}.")
    card = side.deck[side.hand[number - 1]]
    if (cost := match.cost_of(card)) > side.mana:
        raise IllegalMove(f"{card.name} costs {cost} mana, and you have {side.mana} (AR-31).")
    if reason := obstacle(match, seat, card):
        raise IllegalMove(f"{card.name} cannot be played now: {reason} (AR-25).")
    target = None
    if card.aim:
        options = targets(match, seat, card)
        target = next((piece for piece in options if piece.id == target_id), None)
        if target is None:
            names = ", ".join(f"{piece.id} {piece.who.name}" for piece in options)
            raise IllegalMove(f"{card.name} needs one of these as its target: {names}.")
    elif target_id is not None:
        raise IllegalMove(f"{card.name} takes no target.")
    cast(match, number - 1, target, log)


def cast(match: Match, index: int, target: Unit | Building | None, log: Log) -> None:
    """Pay for a card that is known to be playable, and resolve it. It may end the match."""
    seat = match.actor
    side = match.sides[seat]
    place = side.hand.pop(index)
    card = side.deck[place]
    cost = match.cost_of(card)
    side.mana -= cost
    side.played.append(place)
    if log is not None:
        log.append(CardPlayed(seat, card, cost, target.who if target else None))
    try:
        if card.creature:
            units = [match.place(seat, card.creature, place)]
            while len(units) < card.amount and len(side.units) < MAX_UNITS:
                units.append(match.place(seat, card.creature, place))
            if log is not None:
                log.append(Arrived(tuple(unit.who for unit in units)))
            for unit in units:
                if "on_summon" in unit.has and unit.health:
                    fire(match, unit, "on_summon", log)
        elif card.structure:
            building = match.build(seat, card.name, card.structure)
            if log is not None:
                log.append(Arrived((building.who,)))
        elif card.gear and isinstance(target, Unit):
            target.gear += (card.name,)
            for stat in "attack", "defense", "health", "speed":
                change_stat(target, stat, getattr(card.gear, stat), card, log)
            for ability in card.gear.abilities:
                grant(target, ability, card, log)
        else:
            aim = card.aim
            for effect in card.effects:
                resolve(match, seat, effect, card, log, target if effect.target == aim else None)
    except MatchOver:
        return


def apply(match: Match, move: Move, log: Log) -> None:
    """Make one of the acting seat's moves."""
    match move:
        case ("end",):
            end_phase(match, log)
        case ("play", number) if isinstance(number, int):
            play(match, number, None, log)
        case ("play", number, target) if isinstance(number, int) and isinstance(target, str):
            play(match, number, target, log)
        case _:
            raise IllegalMove("Now you can play a card, or `end` the turn (AR-31).")
