"""What follows from gems moving: payouts, wires and cascades (MF-21 to MF-25, MF-30 to MF-32)."""

from engine.game import Log
from engine.manafields import gems
from engine.manafields.damage import hit_piece, send_blow
from engine.manafields.events import Dealt, Fell, Matched, Overloaded, Wire
from engine.manafields.gems import Shape
from engine.manafields.grid import BOTTOM, COLOURS, TOP
from engine.manafields.rules import Payout
from engine.manafields.state import NOTHING, State, plus


def gain_mana(state: State, colour: int, amount: int, *, capped: bool = True) -> int:
    """Pay the mover, and return how much fitted under the cap (MF-5)."""
    mana = state.sides[state.mover].mana
    room = max(0, state.rules.mana.cap - mana[colour])  # Collect may have passed the cap
    gained = min(amount, room) if capped else amount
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
    if gems.in_runs(grid, state.gems):
        state.gems = gems.deal(grid, state.gems, grid.all, state.mover, state.rng)
        if log is not None and not state.over:
            log.append(Dealt(state.mover, "endless cascade", gems=gems.spelled(grid, state.gems)))


def destroy(state: State, cells: int, log: Log) -> None:
    """Remove gems for no mana or charge. What falls may match (MF-24)."""
    _collapse(state, cells, log, matched=False)
    settle(state, log)


def _collapse(state: State, cells: int, log: Log, *, matched: bool) -> None:
    grid = state.rules.grid
    state.gems = gems.collapse(grid, state.gems, cells, state.mover, state.rng)
    if log is not None and not state.over:
        after = gems.spelled(grid, state.gems)
        log.append(Fell(state.mover, cells.bit_count(), matched, cells=grid.names(cells), gems=after))


def pay_wave(state: State, shapes: list[Shape], falls: int, log: Log) -> None:
    """The part of a wave before the gems are removed. It draws nothing."""
    rules, mover = state.rules, state.mover
    grid = rules.grid
    ground = state.ground[mover]  # MF-23: read once, though a blow may shift it
    charged = set[int]()
    for shape in shapes:
        payout: Payout = getattr(rules.shapes, shape.form)
        held = (shape.cells & ground).bit_count()
        owned = 100 * held > rules.shapes.owned_above_percent * shape.cells.bit_count()
        pay = payout.mana if owned else payout.mana * rules.mana.off_ground_percent // 100
        gained = gain_mana(state, shape.colour, pay)
        rows = [cell // grid.stride for cell in grid.in_order(shape.cells & ~state.torn, BOTTOM)]
        for row in rows:
            state.wires[row] = plus(state.wires[row], shape.colour, rules.wires.charge_per_gem)
        charged.update(rows)
        if log is not None:
            colour, names = COLOURS[shape.colour], grid.names(shape.cells)
            wires = tuple(Wire(row, state.wires[row]) for row in dict.fromkeys(rows))
            log.append(Matched(mover, falls, shape.form, colour, names, owned, pay, gained, wires=wires))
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
    deals = 0
    while deals < state.rules.board.max_deals and not any(gems.swaps(grid, state.gems, ground)):
        state.gems = gems.deal(grid, state.gems, ground, state.mover, state.rng)
        deals += 1
    if log is not None and deals:
        log.append(Dealt(state.mover, "no swap", gems=gems.spelled(grid, state.gems)))
