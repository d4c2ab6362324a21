"""Match-3 on a bitboard: runs, swaps, gravity and dealing. It knows nothing of mana or sides.

A board of gems is one int that holds a plane of cells for each colour, in colour order.
One shift therefore looks at every colour at once, and copying a board costs nothing.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.manafields.grid import BOTTOM, COLOURS, Grid
from engine.rng import Rng

Form: TypeAlias = Literal["three", "four", "cross", "five"]


@dataclass(slots=True)
class Shape:
    """Runs that share a cell (MF-20)."""

    form: Form
    colour: int
    cells: int
    anchor: int


def of_colour(grid: Grid, gems: int, colour: int) -> int:
    """The cells that hold this colour."""
    return gems >> colour * grid.plane & grid.all


def colour_at(grid: Grid, gems: int, cell: int) -> int:
    return (gems >> cell & grid.every_colour).bit_length() // grid.plane


def flatten(grid: Grid, planes: int) -> int:
    """The cells that are set in any colour's plane."""
    planes |= planes >> 3 * grid.plane
    return (planes | planes >> grid.plane | planes >> 2 * grid.plane) & grid.all


def spelled(grid: Grid, gems: int) -> tuple[str, ...]:
    """Each row from the first, as the initials of its colours."""
    return tuple(
        "".join(COLOURS[colour_at(grid, gems, cell)][0] for cell in grid.in_order(row, BOTTOM))
        for row in grid.row.values()
    )


def painted(grid: Grid, gems: int, cell: int, colour: int) -> int:
    return gems & ~(grid.every_colour << cell) | 1 << cell + colour * grid.plane


def swapped(grid: Grid, gems: int, one: int, other: int) -> int:
    differences = (gems >> one ^ gems >> other) & grid.every_colour
    return gems ^ (differences << one | differences << other)


def runs(gems: int, step: int) -> int:
    """The gems that lie in a run whose cells are `step` bits apart."""
    starts = gems & gems >> step & gems >> 2 * step
    return starts and starts | starts << step | starts << 2 * step


def in_runs(grid: Grid, gems: int) -> int:
    return runs(gems, 1) | runs(gems, grid.stride)


def shapes(grid: Grid, gems: int, seat: int, moved: int = 0) -> list[Shape]:
    """Every standing shape, by anchor in board order. `moved` holds the cells just swapped."""
    up = grid.stride
    level, upright = runs(gems, 1), runs(gems, up)
    found = []
    left = level | upright
    while left:
        shape, grown = 0, left & -left
        while grown != shape:
            shape = grown
            across, along = shape & level, shape & upright
            grown |= (across << 1 | across >> 1) & level | (along << up | along >> up) & upright
        left ^= shape
        colour = shape.bit_length() // grid.plane
        cells = shape >> colour * grid.plane
        anchor = grid.in_order(cells & moved or cells, seat)[0]
        found.append(Shape(_form(shape & level, shape & upright, up), colour, cells, anchor))
    if len(found) > 1:
        found.sort(key=lambda shape: grid.rank[seat][shape.anchor])
    return found


def _form(level: int, upright: int, up: int) -> Form:
    """The first row of MF-21's table that fits a shape with these gems in rows and in columns."""
    size = (level | upright).bit_count()
    if size < 5:
        return "three" if size == 3 else "four"
    # Taking the middle gems of a run twice over leaves one only if it had five.
    for gems, step in ((level, 1), (upright, up)):
        inner = gems & gems << step & gems >> step
        if inner & inner << step & inner >> step:
            return "five"
    return "cross"


def swaps(grid: Grid, gems: int, cells: int) -> tuple[int, int]:
    """The swaps within `cells` that make a run: sideways ones by left cell, upright ones by lower cell."""
    up = grid.stride
    left, right, below, above = gems << 1, gems >> 1, gems << up, gems >> up
    two_left, two_right = left & left << 1, right & right >> 1
    two_below, two_above = below & below << up, above & above >> up
    ends_row = two_left | two_right | left & right
    ends_column = two_below | two_above | below & above
    # A gem that moves in cannot count on the cell it has left.
    sideways = right & (two_left | ends_column) | (left & (two_right | ends_column)) >> 1
    upright = above & (two_below | ends_row) | (below & (two_above | ends_row)) >> up
    return flatten(grid, sideways) & cells & cells >> 1, flatten(grid, upright) & cells & cells >> up


def collapse(grid: Grid, gems: int, cells: int, seat: int, rng: Rng) -> int:
    """Remove `cells`, let the gems fall toward the seat, and fill the far edge (MF-24)."""
    gems &= ~(cells * grid.every_colour)
    ahead, up = grid.ahead[seat], grid.stride
    # The farthest hole is closed first, so that the nearer ones stay where they are.
    for hole in grid.in_order(cells, 1 - seat):
        falling = gems & ahead[hole]
        gems = gems ^ falling | (falling >> up if seat == BOTTOM else falling << up)
    for gap in grid.in_order(grid.all ^ flatten(grid, gems), seat):
        gems |= 1 << gap + rng.below(len(COLOURS)) * grid.plane
    return gems


def deal(grid: Grid, gems: int, cells: int, seat: int, rng: Rng) -> int:
    """Fill `cells` anew so that none is in a run (MF-6).

    A cell has four neighbours, so at least one of the five colours is always safe.
    """
    gems &= ~(cells * grid.every_colour)
    for cell in grid.in_order(cells, seat):
        candidates = (gems | 1 << cell + colour * grid.plane for colour in range(len(COLOURS)))
        here = grid.every_colour << cell
        gems = rng.choice([board for board in candidates if not in_runs(grid, board) & here])
    return gems
