"""Whose each cell is, and where pieces may stand (MF-40, MF-41)."""

from collections import defaultdict
from functools import lru_cache

from engine.game import Log
from engine.manafields.events import GroundShifted
from engine.manafields.grid import BOTTOM, SEATS, TOP, Grid
from engine.manafields.state import State


def survey(state: State, log: Log) -> None:
    """Bring the ground up to date, after a unit has come, gone or moved."""
    rules = state.rules
    units = tuple(
        (unit.owner, rules.pieces.unit(unit.kind).power, unit.line, unit.columns)
        for unit in state.pieces
        if unit.kind != "shield"
    )
    before, state.ground = state.ground, _divide(rules.grid, rules.board.home_rows, units)
    if log is not None and before != state.ground:
        bottom, top = (cells.bit_count() for cells in state.ground)
        gained = bottom - before[BOTTOM].bit_count(), top - before[TOP].bit_count()
        log.append(GroundShifted(gained, (bottom, top)))


@lru_cache(maxsize=4096)  # A search tries the same placements down many branches.
def _divide(grid: Grid, home_rows: int, units: tuple[tuple[int, int, int, range], ...]) -> tuple[int, int]:
    cells_by_lead = {0: grid.all}  # by how much Bottom's power exceeds Top's
    for owner, power, line, columns in units:
        reach = _influence(grid, owner, line, columns)
        shifted: defaultdict[int, int] = defaultdict(int)
        for lead, cells in cells_by_lead.items():
            if inside := cells & reach:
                shifted[lead + (power if owner == BOTTOM else -power)] |= inside
            if inside != cells:
                shifted[lead] |= cells ^ inside
        cells_by_lead = shifted
    ground = [cells_by_lead.get(0, 0) & grid.nearest(seat, home_rows) for seat in SEATS]
    for lead, cells in cells_by_lead.items():
        if lead:
            ground[BOTTOM if lead > 0 else TOP] |= cells
    return ground[BOTTOM], ground[TOP]


@lru_cache(maxsize=1024)
def _influence(grid: Grid, owner: int, line: int, columns: range) -> int:
    """A unit's cells, the ring around them, and the same width back to its owner's edge."""
    rows = range(1, line + 3) if owner == BOTTOM else range(line - 1, grid.rows + 1)
    return grid.block(range(columns.start - 1, columns.stop + 1), rows)


def taken_nodes(state: State) -> int:
    grid = state.rules.grid
    return sum(piece.nodes(grid) for piece in state.pieces if piece.kind != "shield")


def nodes_in_range(state: State) -> int:
    """The nodes that are not too far forward for the mover's units."""
    grid = state.rules.grid
    return grid.nodes_within(grid.nearest(state.mover, state.rules.pieces.last_line + 1))


def open_nodes(state: State, cells: int) -> int:
    """The nodes, with all four cells among `cells`, to which a unit of the mover's may go."""
    return state.rules.grid.nodes_within(cells) & nodes_in_range(state) & ~taken_nodes(state)
