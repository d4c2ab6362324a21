"""The mover's legal moves. A move is legal exactly when it is listed here.

They come in MF-83's order, then in board order or by id, which is how a bot breaks ties.
Every lister takes the `cells` to act on: the mover's ground, or a part of it.
"""

from collections.abc import Callable, Sequence
from operator import ge

from engine.game import Move
from engine.manafields import gems
from engine.manafields.actions import BLUE
from engine.manafields.damage import missing_hp
from engine.manafields.grid import TOP
from engine.manafields.ground import open_nodes
from engine.manafields.rules import RACIAL_SPELL, SPELLS
from engine.manafields.state import State
from engine.manafields.units import DIRECTIONS, neighbour

END: Move = ("end",)
VERBS = ("swap", "step", "end", *SPELLS, *RACIAL_SPELL.values())


def legal_moves(state: State, cells: int) -> list[Move]:
    return [move for verb in VERBS for move in moves_of(state, verb, cells)]


def moves_of(state: State, verb: str, cells: int) -> list[Move]:
    if verb == "end":
        return [END]
    if state.rules.turn.cost(verb) > state.actions:
        return []
    if verb == "swap":
        return _swaps(state, cells)
    if verb == "step":
        return _steps(state, cells)
    return [(verb, target) for target in TARGETS[verb](state, cells)] if can_cast(state, verb) else []


def can_cast(state: State, verb: str) -> bool:
    side = state.sides[state.mover]
    if verb in SPELLS:
        return all(map(ge, side.mana, state.rules.spells.price(verb)))
    return side.race is not None and verb == RACIAL_SPELL[side.race] and not state.racial_cast


def _swaps(state: State, cells: int) -> list[Move]:
    grid, mover = state.rules.grid, state.mover
    sideways, upright = gems.swaps(grid, state.gems, cells & ~state.sides[mover].frozen)
    forward = grid.stride
    if mover == TOP:  # name the cell that comes first in board order first
        upright, forward = upright << forward, -forward
    return [
        ("swap", grid.cell_names[cell], grid.cell_names[cell + step])
        for cell in grid.in_order(sideways | upright, mover)
        for starts, step in ((sideways, 1), (upright, forward))
        if starts >> cell & 1
    ]


def _steps(state: State, cells: int) -> list[Move]:
    walkers = [unit for unit in state.units(state.mover) if unit.kind != "tower"]
    if not walkers:
        return []
    grid, nodes = state.rules.grid, open_nodes(state, cells)
    return [
        ("step", unit.id, direction)
        for unit in walkers
        for direction in DIRECTIONS
        if nodes >> neighbour(grid, unit, direction) & 1
    ]


def _unit_nodes(state: State, cells: int, *, double: bool = False) -> list[str]:
    if len(state.units(state.mover)) >= state.rules.pieces.max_units:
        return []
    grid, nodes = state.rules.grid, open_nodes(state, cells)
    if double:
        nodes &= nodes >> 1
    return [grid.node_names[node] for node in grid.in_order(nodes, state.mover)]


def _tower_nodes(state: State, cells: int) -> list[str]:
    return _unit_nodes(state, cells, double=True)


def _shield_lines(state: State, cells: int) -> list[int]:
    if len(state.shields(state.mover)) >= state.rules.pieces.max_shields:
        return []
    whole = _whole_rows(state, cells)
    built = [piece.line for piece in state.pieces if not piece.is_unit]
    lines = state.rules.grid.line_order[state.mover]
    return [line for line in lines if line in whole and line + 1 in whole and line not in built]


def _anything(state: State, cells: int) -> list[str | int]:
    return ["enemy", *(piece.id for piece in state.pieces), "keep"]


def _wounded(state: State, cells: int) -> list[str | int]:
    own = [piece for piece in state.pieces if piece.owner == state.mover]
    return [piece.id if piece else "keep" for piece in (None, *own) if missing_hp(state, piece)]


def _own_shields(state: State, cells: int) -> list[int]:
    return [shield.id for shield in state.shields(state.mover)]


def _cells(state: State, cells: int) -> list[str]:
    grid = state.rules.grid
    return [grid.cell_names[cell] for cell in grid.in_order(cells, state.mover)]


def _rows(state: State, cells: int, at_least: int = 1) -> list[int]:
    grid = state.rules.grid
    return [row for row in grid.row_order[state.mover] if (cells & grid.row[row]).bit_count() >= at_least]


def _whole_rows(state: State, cells: int) -> list[int]:
    return _rows(state, cells, state.rules.board.columns)


def _enemy_rows(state: State, cells: int) -> list[int]:
    return _rows(state, state.ground[1 - state.mover], state.rules.spells.frost.cells_held)


def _torn_rows(state: State, cells: int) -> list[int]:
    return _rows(state, cells & state.torn)


def _storm_rows(state: State, cells: int) -> list[int]:
    grid = state.rules.grid
    blue = gems.of_colour(grid, state.gems, BLUE) & grid.nearest(state.mover, state.rules.board.home_rows)
    return [row for row in _whole_rows(state, cells) if blue & grid.row[row]]


TARGETS: dict[str, Callable[[State, int], Sequence[str | int]]] = {
    "ranger": _unit_nodes,
    "tower": _tower_nodes,
    "bombarder": _unit_nodes,
    "shield": _shield_lines,
    "strike": _anything,
    "heal": _wounded,
    "load": _own_shields,
    "hammer": _cells,
    "charge": _cells,
    "collect": _rows,
    "frost": _enemy_rows,
    "rewire": _torn_rows,
    "killer": _whole_rows,
    "storm": _storm_rows,
    "armor": _whole_rows,
}
