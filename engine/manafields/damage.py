"""Blows, shields, resistance and healing (MF-50 to MF-53)."""

from collections.abc import Sequence

from engine.game import Log
from engine.manafields.events import (
    BlowSent,
    Cancelled,
    Cause,
    DuelEnded,
    Healed,
    KeepHit,
    PieceHit,
    Wire,
    who,
)
from engine.manafields.grid import BOTTOM, COLOURS, FORWARD, rows_around
from engine.manafields.ground import survey
from engine.manafields.state import NOTHING, Piece, State, plus


def weaken(points: Sequence[int], amount: int) -> tuple[int, ...]:
    """Take `amount` points, one at a time from the colour that is then largest (MF-51)."""
    if amount >= sum(points):
        return NOTHING
    left = list(points)
    for _ in range(amount):
        left[left.index(max(left))] -= 1
    return tuple(left)


def drain(state: State, row: int, count: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Empty the `count` wires around a row. Returns their rows, and their charge by colour."""
    rows = rows_around(state.rules.board.rows, row, count, state.mover)
    charge = tuple(map(sum, zip(NOTHING, *(state.wires[row] for row in rows), strict=True)))
    for drained in rows:
        state.wires[drained] = NOTHING
    return rows, charge


def send_blow(state: State, cell: int, wires: int, log: Log, colour: int = 0, damage: int = 0) -> None:
    """Release the `wires` around a cell, add a shape's damage, and fly it all at the enemy (MF-50)."""
    grid = state.rules.grid
    row, column = divmod(cell, grid.stride)
    rows, points = drain(state, row, wires)
    points = plus(points, colour, damage)
    if log is not None:
        log.append(BlowSent(state.mover, grid.cell_names[cell], damage, rows, points))
    for piece in _in_the_way(state, column, row):
        if not any(points):
            return
        if piece.is_unit or column in (0, grid.columns - 1):  # MF-52: a pad is a plain obstacle
            taken = min(piece.hp, sum(points))
            hit_piece(state, piece, taken, "blow", log)
        else:
            taken = _cancel(state, piece, sum(points), log)
        points = weaken(points, taken)
    if any(points):
        hit_keep_with_mana(state, 1 - state.mover, points, "blow", log)


def _in_the_way(state: State, column: int, row: int) -> list[Piece]:
    mover = state.mover
    met = [
        piece
        for piece in state.pieces
        if piece.owner != mover
        and (piece.line >= row) == (mover == BOTTOM)
        and (piece.kind == "shield" or column in piece.columns)
    ]
    return sorted(met, key=lambda piece: (piece.line * FORWARD[mover], piece.is_unit, piece.id))


def _cancel(state: State, shield: Piece, strength: int, log: Log) -> int:
    """Spend a shield's own charge, then its rows' in the order the blow reaches them (MF-52)."""
    own = cancelled = min(shield.charge, strength)
    shield.charge -= own
    rows = (shield.line, shield.line + 1)[:: FORWARD[state.mover]]
    for row in rows:
        spent = min(sum(state.wires[row]), strength - cancelled)
        state.wires[row] = weaken(state.wires[row], spent)
        cancelled += spent
    if log is not None:
        wires = tuple(Wire(row, state.wires[row]) for row in rows)
        log.append(Cancelled(who(shield), own, cancelled - own, strength - cancelled, wires=wires))
    return cancelled


def hit_piece(state: State, piece: Piece, damage: int, cause: Cause, log: Log) -> None:
    piece.hp = max(0, piece.hp - damage)
    if log is not None:
        log.append(PieceHit(who(piece), cause, damage, piece.hp))
    if not piece.hp:
        state.pieces = [other for other in state.pieces if other is not piece]
        survey(state, log)


def hit_keep(
    state: State, seat: int, damage: int, cause: Cause, log: Log, points: tuple[int, ...] = ()
) -> None:
    side = state.sides[seat]
    side.hp = max(0, side.hp - damage)
    if log is not None:
        log.append(KeepHit(seat, cause, damage, side.hp, points))
    if not side.hp:
        state.winners = (1 - seat,)
        if log is not None:
            log.append(DuelEnded(state.winners, "keep", state.round))


def hit_keep_with_mana(state: State, seat: int, points: tuple[int, ...], cause: Cause, log: Log) -> None:
    """A keep stops all of its race's colour and a share of the others (MF-53)."""
    race = state.sides[seat].race
    others = sum(amount for colour, amount in zip(COLOURS, points, strict=True) if colour != race)
    hit_keep(state, seat, others * state.rules.keep.mana_damage_percent // 100, cause, log, points)


def missing_hp(state: State, piece: Piece | None) -> int:
    """How much a piece, or else the mover's keep, could be healed."""
    if piece is not None:
        return max(0, state.rules.pieces.max_hp(piece.kind) - piece.hp)
    return 0 if state.blackout else max(0, state.rules.keep.hp - state.sides[state.mover].hp)


def heal(state: State, piece: Piece | None, amount: int, log: Log, *, passive: bool = False) -> None:
    """Heal a piece, or else the mover's keep, up to its maximum."""
    fortify(state, piece, min(amount, missing_hp(state, piece)), log, passive=passive)


def fortify(state: State, piece: Piece | None, amount: int, log: Log, *, passive: bool = False) -> None:
    """Add HP with no regard for the maximum (MF-73)."""
    if not amount or (piece is None and state.blackout):  # MF-12
        return
    target = piece or state.sides[state.mover]
    target.hp += amount
    if log is not None:
        log.append(Healed(state.mover, who(piece) if piece else None, amount, target.hp, passive))
