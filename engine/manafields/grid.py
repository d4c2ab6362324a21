"""The board's geometry and coordinates (MF-3, MF-4).

A cell is a bit's index and a set of cells is an int, so that moving a whole set by a column
or a row is one shift. An unused column and row keep a shift from wrapping around. A node has
the index of its lower left cell. Rows and lines count from 1, columns from 0.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Final, Literal, TypeAlias, get_args

Colour: TypeAlias = Literal["red", "blue", "green", "yellow", "purple"]
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)

BOTTOM, TOP = SEATS = (0, 1)
FORWARD: Final = (1, -1)
"""For each seat, the change of row that leads toward the enemy keep."""

LETTERS: Final = "abcdefgh"


class Grid:
    """Tables for one size of board. Pairs are indexed by seat."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.stride = columns + 1
        self.plane = self.stride * (rows + 1)
        """The bits that one colour takes up in a board of gems."""
        self.every_colour = sum(1 << colour * self.plane for colour in range(len(COLOURS)))
        """Multiplying a set of cells by this repeats it in each colour's plane."""

        self.row_order = (range(1, rows + 1), range(rows, 0, -1))
        self.line_order = (range(1, rows), range(rows - 1, 0, -1))
        self.row = {row: ((1 << columns) - 1) << row * self.stride for row in self.row_order[BOTTOM]}
        self.all = sum(self.row.values())
        self.half = tuple(self.nearest(seat, rows // 2) for seat in SEATS)
        self.rank = tuple(
            {
                self.cell(column, row): depth * columns + column
                for depth, row in enumerate(order)
                for column in range(columns)
            }
            for order in self.row_order
        )
        """Each cell's place in board order."""
        self.in_order = lru_cache(maxsize=8192)(self._in_order)
        """A set of cells or nodes, in a seat's board order. The same few shapes come up again and again."""
        self.ahead = tuple({cell: self._ahead(cell, seat) for cell in self.rank[seat]} for seat in SEATS)
        """The cells forward of each cell in its column, in every colour's plane."""

        self.cell_names: dict[int, str] = {}
        self.node_names: dict[int, str] = {}
        for cell in self.rank[BOTTOM]:
            row, column = divmod(cell, self.stride)
            self.cell_names[cell] = f"{LETTERS[column]}{row}"
            if column < columns - 1 and row < rows:
                self.node_names[cell] = f"{LETTERS[column : column + 2]}{row}"
        self.cells = {name: cell for cell, name in self.cell_names.items()}
        self.nodes = {name: node for node, name in self.node_names.items()}

    def cell(self, column: int, row: int) -> int:
        return row * self.stride + column

    def block(self, columns: range, rows: Iterable[int]) -> int:
        """The cells in these columns and rows, as far as they are on the board."""
        strip = (1 << min(columns.stop, self.columns)) - (1 << max(columns.start, 0))
        return sum(strip << row * self.stride for row in rows if row in self.row)

    def nearest(self, seat: int, count: int) -> int:
        """The cells of the `count` rows nearest to a seat's keep."""
        return sum(self.row[row] for row in self.row_order[seat][:count])

    def around(self, row: int, count: int, seat: int) -> int:
        """The cells of the `count` rows around a row."""
        return sum(self.row[near] for near in rows_around(self.rows, row, count, seat))

    def names(self, cells: int) -> tuple[str, ...]:
        return tuple(self.cell_names[cell] for cell in self.in_order(cells, BOTTOM))

    def square(self, node: int) -> int:
        """A node's four cells."""
        return (0b11 | 0b11 << self.stride) << node

    def nodes_within(self, cells: int) -> int:
        """The nodes whose four cells are all among `cells`."""
        pairs = cells & cells >> 1
        return pairs & pairs >> self.stride

    def _in_order(self, cells: int, seat: int) -> tuple[int, ...]:
        found = []
        while cells:
            found.append(cells.bit_length() - 1)
            cells ^= 1 << found[-1]
        return tuple(sorted(found, key=self.rank[seat].__getitem__))

    def _ahead(self, cell: int, seat: int) -> int:
        row, column = divmod(cell, self.stride)
        rows = range(row + 1, self.rows + 1) if seat == BOTTOM else range(1, row)
        return self.block(range(column, column + 1), rows) * self.every_colour


grid_of = cache(Grid)


@cache
def rows_around(rows: int, row: int, count: int, seat: int) -> tuple[int, ...]:
    """The `count` rows nearest to `row`, on a board of `rows`. A tie goes forward (MF-4)."""
    nearest = sorted(range(1, rows + 1), key=lambda other: (abs(other - row), -other * FORWARD[seat]))
    return tuple(sorted(nearest[:count]))
