"""How units move, and what they do by themselves as their side's turn ends (MF-44 to MF-47)."""

from engine.game import Log
from engine.manafields.damage import hit_keep, hit_piece, weaken
from engine.manafields.events import Bombed, Moved, Shot, Tapped, Wire, who
from engine.manafields.grid import FORWARD, Grid
from engine.manafields.ground import open_nodes, survey
from engine.manafields.state import Piece, State
from engine.manafields.waves import destroy

DIRECTIONS = {"forward": (0, 1), "back": (0, -1), "left": (-1, 0), "right": (1, 0)}
"""Columns toward f, and lines forward."""


def neighbour(grid: Grid, unit: Piece, direction: str) -> int:
    """The node one step away. It may lie off the board, and then is in no set of nodes."""
    columns, lines = DIRECTIONS[direction]
    return max(0, grid.cell(unit.column + columns, unit.line + lines * FORWARD[unit.owner]))


def _move(state: State, unit: Piece, node: int, log: Log, *, stepped: bool) -> None:
    grid = state.rules.grid
    unit.line, unit.column = divmod(node, grid.stride)
    if log is not None:
        log.append(Moved(who(unit), grid.node_names[node], stepped))
    survey(state, log)


def step(state: State, unit: Piece, direction: str, log: Log) -> bool:
    """Move a unit. True if it taps the fuller wire beside its new node, and so is to attack (MF-47)."""
    _move(state, unit, neighbour(state.rules.grid, unit, direction), log, stepped=True)
    forward_first = (unit.line + 1, unit.line)[:: FORWARD[unit.owner]]
    row = max(forward_first, key=lambda row: sum(state.wires[row]))
    due = state.rules.pieces.taps.of(unit.kind)
    if not 0 < due <= sum(state.wires[row]):
        return False
    state.wires[row] = weaken(state.wires[row], due)
    if log is not None:
        log.append(Tapped(who(unit), Wire(row, state.wires[row]), due))
    return True


def units_act(state: State, log: Log) -> None:
    for unit in state.units(state.mover):
        # An elder's bomb may have ended the game, or overloaded a wire beside this unit.
        if unit.hp and not state.over:
            _act(state, unit, log)


def _act(state: State, unit: Piece, log: Log) -> None:
    for _ in range(state.rules.pieces.ranger_walk if unit.kind == "ranger" else 0):
        ahead = neighbour(state.rules.grid, unit, "forward")
        if open_nodes(state, state.ground[unit.owner]) >> ahead & 1:
            _move(state, unit, ahead, log, stepped=False)
    unit.charge += 1
    if unit.charge >= state.rules.pieces.unit(unit.kind).full_charge:
        unit.charge = 0
        attack(state, unit, log)


def attack(state: State, unit: Piece, log: Log) -> None:
    stats = state.rules.pieces.unit(unit.kind)
    fire = _bomb if unit.kind == "bombarder" else _shoot
    for _ in range(stats.attacks):
        if unit.hp and not state.over:
            fire(state, unit, stats.damage, log)


def _shoot(state: State, unit: Piece, damage: int, log: Log) -> None:
    enemy = 1 - unit.owner
    if log is not None:
        log.append(Shot(who(unit)))
    if targets := state.units(enemy) or state.shields(enemy):
        hit_piece(state, min(targets, key=lambda target: _distance(unit, target)), damage, "shot", log)
    else:
        hit_keep(state, enemy, damage, "shot", log)


def _distance(unit: Piece, target: Piece) -> int:
    lines = abs(unit.line - target.line)
    if not target.is_unit:
        return lines
    # A unit has a node between each two of its columns.
    return lines + min(abs(own - other) for own in unit.columns[:-1] for other in target.columns[:-1])


def _bomb(state: State, unit: Piece, damage: int, log: Log) -> None:
    grid, enemy = state.rules.grid, 1 - unit.owner
    squares = grid.in_order(grid.nodes_within(grid.half[enemy]), unit.owner)
    node = state.rng.choice([*squares, None])
    if log is not None:
        log.append(Bombed(who(unit), None if node is None else grid.node_names[node]))
    if node is None:
        hit_keep(state, enemy, damage, "bomb", log)
        return
    line, column = divmod(node, grid.stride)
    for piece in [piece for piece in state.pieces if piece.owner == enemy]:
        in_columns = not piece.is_unit or column in piece.columns or column + 1 in piece.columns
        if in_columns and abs(piece.line - line) <= 1:
            hit_piece(state, piece, damage, "bomb", log)
    destroy(state, grid.square(node), log)
