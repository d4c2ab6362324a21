"""What follows from gems moving: payouts, wires and cascades (MF-21 to MF-25, MF-30 to MF-32)."""

from engine.game import Log
from engine.manafields import gems
from engine.manafields.damage import hit_piece, send_blow
from engine.manafields.events import Dealt, Fell, Matched, Overloaded
from engine.manafields.gems import Shape
from engine.manafields.grid import BOTTOM, COLOURS, TOP
from engine.manafields.rules import Payout
from engine.manafields.state import NOTHING, State, plus


def gain_mana(state: State, colour: int, amount: int) -> int:
    """Pay the mover, and return how much fitted under the cap (MF-5)."""
    mana = state.sides[state.mover].mana
    gained = min(amount, state.rules.mana.cap - mana[colour])
    mana[colour] += gained
    return gained


def settle(state: State, log: Log, moved: int = 0) -> None:
    """Play waves until no run stands (MF-23). `moved` holds the swapped cells, if a swap began it."""
    grid = state.rules.grid
    for wave in range(state.rules.board.max_waves):
        shapes = gems.shapes(grid, state.gems, state.mover, 0 if wave else moved)
        if not shapes:
            return
        # After a win nothing counts, but the board is still left whole.
        if not state.over:
            pay_wave(state, shapes, wave if moved else wave + 1, log)
        _collapse(state, sum(shape.cells for shape in shapes), log, matched=True)
    if gems.has_run(grid, state.gems):
        state.gems = gems.deal(grid, state.gems, grid.all, state.mover, state.rng)
        if log is not None and not state.over:
            log.append(Dealt(state.mover, "endless cascade"))


def destroy(state: State, cells: int, log: Log) -> None:
    """Remove gems for no mana or charge. What falls may match (MF-24)."""
    _collapse(state, cells, log, matched=False)
    settle(state, log)


def _collapse(state: State, cells: int, log: Log, *, matched: bool) -> None:
    state.gems = gems.collapse(state.rules.grid, state.gems, cells, state.mover, state.rng)
    if log is not None and not state.over:
        log.append(Fell(state.mover, cells.bit_count(), matched))


def pay_wave(state: State, shapes: list[Shape], falls: int, log: Log) -> None:
    """The part of a wave before the gems are removed. It draws nothing."""
    rules, mover = state.rules, state.mover
    grid = rules.grid
    ground = state.ground[mover]  # MF-23: read once, though a blow may shift it
    charged = set()
    for shape in shapes:
        payout: Payout = getattr(rules.shapes, shape.form)
        owned = 2 * (shape.cells & ground).bit_count() > shape.cells.bit_count()
        pay = payout.mana if owned else payout.mana * rules.mana.off_ground_percent // 100
        gained = gain_mana(state, shape.colour, pay)
        if log is not None:
            names = tuple(grid.cell_names[cell] for cell in grid.in_order(shape.cells, BOTTOM))
            log.append(Matched(mover, falls, shape.form, COLOURS[shape.colour], names, owned, pay, gained))
        for cell in grid.in_order(shape.cells & ~state.torn, BOTTOM):
            row = cell // grid.stride
            state.wires[row] = plus(state.wires[row], shape.colour, rules.wires.charge_per_gem)
            charged.add(row)
        if owned and (payout.damage or payout.rows):
            send_blow(state, shape.anchor, payout.rows, log, shape.colour, payout.damage)
            if state.over:
                return
    for row in sorted(charged, reverse=mover == TOP):
        if sum(state.wires[row]) >= rules.wires.overload:
            _overload(state, row, log)


def _overload(state: State, row: int, log: Log) -> None:
    charge = sum(state.wires[row])
    damage = charge * state.rules.wires.overload_damage_percent // 100
    beside = [piece for piece in state.pieces if piece.line in (row - 1, row)]
    state.wires[row] = NOTHING
    if not beside:
        state.torn |= state.rules.grid.row[row]
    if log is not None:
        log.append(Overloaded(row, charge, damage, torn=not beside))
    for piece in beside:
        hit_piece(state, piece, damage, "overload", log)


def ensure_swap(state: State, log: Log) -> None:
    """Deal the mover's cells until they hold a swap, Frost aside (MF-25)."""
    grid, ground = state.rules.grid, state.ground[state.mover]
    for attempt in range(state.rules.board.max_deals):
        if any(gems.swaps(grid, state.gems, ground)):
            return
        state.gems = gems.deal(grid, state.gems, ground, state.mover, state.rng)
        if log is not None and not attempt:
            log.append(Dealt(state.mover, "no swap"))
