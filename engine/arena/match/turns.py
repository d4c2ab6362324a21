"""A match's turns: income, drawing, a seat's moves and ending a phase (AR-12 to AR-31)."""

from collections.abc import Sequence
from typing import Final

from engine.arena.cards.model import Card, Pending, Phase, Terrain
from engine.arena.cards.vocabulary import MODES
from engine.arena.events import PhaseEnded
from engine.arena.match import commitment
from engine.arena.match.battle import fight
from engine.arena.match.boons import draw, gain_mana
from engine.arena.match.effects import fire_all, resolve_now
from engine.arena.match.phases import change_if_due
from engine.arena.match.pieces import Piece
from engine.arena.match.plays import aim, arrive, cast, new_marks, obstacle, plays, targets
from engine.arena.match.selectors import marked
from engine.arena.match.state import HAND_SIZE, MAX_UNITS, Match, MatchOver, Side
from engine.game import IllegalMove, Log, Move
from engine.rng import Rng

END: Final[Move] = ("end",)


def begin_match(
    decks: Sequence[tuple[Card, ...]],
    terrain: Terrain,
    rng: Rng,
    log: Log,
    *,
    duel: bool = False,
    sight: bool = False,
    phases: tuple[Phase, ...] = (),
) -> Match:
    one = Side(decks[0], draw_pile=rng.shuffled(range(len(decks[0]))))
    two = Side(decks[1], draw_pile=rng.shuffled(range(len(decks[1]))))
    first = rng.below(2) if duel else 0
    match = Match((one, two), terrain, rng, duel, first, watched=terrain.has, sight=sight, phases=phases)
    _begin_turn(match, log)
    return match


def _begin_turn(match: Match, log: Log) -> None:
    match.actor = first = match.first
    _collect(match, first, log)
    _collect(match, 1 - first, log)
    open_turn(match, log)
    if not (match.sight or match.duel or match.over):
        match.actor, match.readying = 1 - first, True
        match.sides[1 - first].readied = ()


def _collect(match: Match, seat: int, log: Log) -> None:
    """AR-12, AR-13."""
    gain_mana(match, seat, match.income_of(seat), "income", log)
    draw(match, seat, HAND_SIZE, log)


def open_turn(match: Match, log: Log) -> None:
    """A boss changes, what is due arrives, and the turn's start triggers (AR-56). It may end the match."""
    try:
        change_if_due(match, log)
        for seat in match.first, 1 - match.first:
            side = match.sides[seat]
            if side.pending:
                due = [pending for pending in side.pending if pending.due <= match.turn]
                side.pending = tuple(pending for pending in side.pending if pending.due > match.turn)
                for pending in due:
                    _fall_due(match, seat, pending, log)
        if "on_turn_start" in match.watched:
            fire_all(match, "on_turn_start", log)
    except MatchOver:
        return


def _fall_due(match: Match, seat: int, pending: Pending, log: Log) -> None:
    if pending.card:
        arrive(match, seat, pending.card, pending.place, pending.mark, log)
    elif effect := pending.effect:
        is_subject = effect.target == "that_enemy" or effect.target == "that_ally"
        chosen = match.piece(pending.mark) if is_subject else None
        if pending.mark and not is_subject:
            chosen = marked(match, seat, effect, pending.mark)
        resolve_now(match, seat, effect, match.piece(pending.source) or pending, log, chosen)


def end_phase(match: Match, log: Log) -> None:
    """AR-30: after the second action phase come the battle and the next turn."""
    seat = match.actor
    side = match.sides[seat]
    if log is not None:
        log.append(PhaseEnded(seat, len(side.played), len(side.played) < len(side.readied or ())))
    if side.played:
        side.discards += side.played
        side.played = []
    side.readied, side.tell = None, None
    if not match.paid:
        match.paid = True
        if seat == match.first:
            _collect(match, 1 - seat, log)
    if seat == match.first:
        match.actor = 1 - seat
        return
    fight(match, log)
    if not match.over:
        match.turn += 1
        if match.duel:
            match.first = 1 - match.first
        _begin_turn(match, log)


def play(match: Match, number: int, target_id: str | None, log: Log, mode: str = "") -> None:
    """Play the card at a place in the hand, counted from 1, or refuse at no cost."""
    seat = match.actor
    side = match.sides[seat]
    if not 1 <= number <= len(side.hand):
        raise IllegalMove(f"There is no card {number}: your hand holds {len(side.hand)}.")
    printed = side.deck[side.hand[number - 1]]
    if side.readied is not None and side.hand[number - 1] not in side.readied:
        raise IllegalMove(f"{printed.name} was not chosen as the turn opened (AR-16).")
    if (cost := match.cost_of(printed, seat)) > side.mana:
        raise IllegalMove(f"{printed.name} costs {cost} mana, and you have {side.mana} (AR-31).")
    if printed.is_plain_unit and not mode and target_id is None and len(side.units) < MAX_UNITS:
        cast(match, number - 1, None, log)
        return
    card = printed.modes.get(mode)
    if card is None:
        choice = "has no modes" if mode else f"needs a mode: `{number} a` or `{number} b`"
        raise IllegalMove(f"{printed.name} {choice} (AR-57).")
    if reason := obstacle(match, seat, card):
        raise IllegalMove(f"{card.name} cannot be played now: {reason} (AR-25).")
    target = None
    if card.aim and (options := targets(match, seat, card)):
        target = _one_of(options, target_id, card.name)
    elif target_id is not None:
        raise IllegalMove(f"{card.name} takes no target.")
    cast(match, number - 1, target, log, mode)


def _one_of(options: list[Piece], id: str | None, name: str) -> Piece:
    for piece in options:
        if piece.id == id:
            return piece
    names = ", ".join([f"{piece.id} {piece.name}" for piece in options])
    raise IllegalMove(f"{name} needs one of these as its target: {names}.")


def _aim(match: Match, id: str, target_id: str, log: Log) -> None:
    piece = match.piece(id)
    if piece is None or piece.seat != match.actor or "aimed" not in piece.has:
        raise IllegalMove(f"You have no piece {id} that can be aimed (AR-57).")
    if piece.aimed or piece.mark == target_id:
        done = "has been aimed this turn" if piece.aimed else "is aimed at that already"
        raise IllegalMove(f"{piece.name} {done} (AR-57).")
    if not (options := new_marks(match, piece)):
        raise IllegalMove(f"{piece.name} has nothing else to aim at (AR-57).")
    aim(piece, _one_of(options, target_id, piece.name), log)


def legal(match: Match) -> list[Move]:
    """The acting seat's moves."""
    moves = commitment.choices(match) if match.readying else plays(match)
    if match.readying or not commitment.owed(match):
        moves.append(END)
    return moves


def _end(match: Match, log: Log) -> None:
    if match.readying:
        commitment.seal(match, log)
    elif number := commitment.owed(match):
        raise IllegalMove(f"Card {number} was chosen as the turn opened, and must be played (AR-16).")
    else:
        end_phase(match, log)


def apply(match: Match, move: Move, log: Log) -> None:
    """Make one of the acting seat's moves."""
    size = len(move)
    verb, which = move[0] if size else "", move[1] if size > 1 else ""
    if size == 1 and verb == "end":
        _end(match, log)
    elif match.readying:
        commitment.ready(match, move)
    elif size == 2 and verb == "play" and isinstance(which, int):
        play(match, which, None, log)
    elif 2 < size <= 4 and verb == "play" and isinstance(which, int) and (size == 3 or move[2] in MODES):
        mode = str(move[2]) if move[2] in MODES else ""
        play(match, which, None if size == 3 and mode else str(move[-1]), log, mode)
    elif size == 3 and verb == "aim":
        _aim(match, str(which), str(move[2]), log)
    else:
        raise IllegalMove("Now you can play a card, or `end` the turn (AR-31).")
