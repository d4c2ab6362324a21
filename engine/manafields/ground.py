"""Whose each cell is, and where pieces may stand (MF-40, MF-41)."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from engine.game import Log
from engine.manafields.events import GroundShifted
from engine.manafields.grid import BOTTOM, SEATS, TOP, Grid
from engine.manafields.rules import Rules
from engine.manafields.state import Piece, State


def survey(state: State, log: Log) -> None:
    """Bring the ground up to date, after a unit has come, gone or moved."""
    before, state.ground = state.ground, ground_of(state.rules, state.pieces)
    if log is not None and before != state.ground:
        bottom, top = (cells.bit_count() for cells in state.ground)
        gained = bottom - before[BOTTOM].bit_count(), top - before[TOP].bit_count()
        log.append(GroundShifted(gained, (bottom, top), owners=spelled(state.rules.grid, state.ground)))


def ground_of(rules: Rules, pieces: Iterable[Piece]) -> tuple[int, int]:
    grid, holds = rules.grid, []
    for piece in pieces:
        if piece.kind != "shield":
            unit = rules.pieces.unit(piece.kind)
            cells = _influence(grid, piece.owner, piece.line, piece.columns, unit.reach)
            holds.append((piece.owner, unit.power, cells))
    return _divide(grid, rules.hero.power, rules.hero_reach, tuple(holds))


def spelled(grid: Grid, ground: tuple[int, int]) -> tuple[str, ...]:
    """Each row from the first, as its cells' owners: `0` for Bottom, `1` for Top and `.` for nobody."""

    def owner(cell: int) -> str:
        return next((str(seat) for seat in SEATS if ground[seat] >> cell & 1), ".")

    return tuple("".join(map(owner, grid.in_order(row, BOTTOM))) for row in grid.row.values())


@lru_cache(maxsize=4096)  # A search tries the same placements down many branches.
def _divide(
    grid: Grid, hero_power: int, hero_reach: int, holds: tuple[tuple[int, int, int], ...]
) -> tuple[int, int]:
    """`holds` has each unit's owner, its power, and the cells that it covers."""
    homes = [grid.nearest(seat, hero_reach) for seat in SEATS]
    cells_by_lead = {0: grid.all}  # by how much Bottom's power exceeds Top's
    for owner, power, covered in (*holds, *((seat, hero_power, homes[seat]) for seat in SEATS)):
        shifted: defaultdict[int, int] = defaultdict(int)
        for lead, cells in cells_by_lead.items():
            if inside := cells & covered:
                shifted[lead + (power if owner == BOTTOM else -power)] |= inside
            if inside != cells:
                shifted[lead] |= cells ^ inside
        cells_by_lead = shifted
    ground = [cells_by_lead.get(0, 0) & home for home in homes]
    for lead, cells in cells_by_lead.items():
        if lead:
            ground[BOTTOM if lead > 0 else TOP] |= cells
    return ground[BOTTOM], ground[TOP]


@lru_cache(maxsize=1024)
def _influence(grid: Grid, owner: int, line: int, columns: range, reach: int) -> int:
    """A unit's cells, `reach` rings around them, and the same width back to its owner's edge."""
    rows = range(1, line + 2 + reach) if owner == BOTTOM else range(line - reach, grid.rows + 1)
    return grid.block(range(columns.start - reach, columns.stop + reach), rows)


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
