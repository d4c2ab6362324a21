"""Why a move is not among the legal ones, in words for the player."""

from collections.abc import Callable

from engine.game import IllegalMove, Move, write_move
from engine.manafields.grid import COLOURS, LETTERS
from engine.manafields.ground import nodes_in_range, taken_nodes
from engine.manafields.moves import TARGETS, VERBS, can_cast
from engine.manafields.rules import RACIAL_SPELL, SPELLS
from engine.manafields.state import Piece, State
from engine.manafields.units import DIRECTIONS, neighbour

EXAMPLES: dict[str, Move] = {
    "swap": ("swap", "c3", "c4"),
    "step": ("step", 2, "forward"),
    "end": ("end",),
    "ranger": ("ranger", "bc4"),
    "tower": ("tower", "bc4"),
    "bombarder": ("bombarder", "bc4"),
    "shield": ("shield", 3),
    "strike": ("strike", "enemy"),
    "heal": ("heal", "keep"),
    "load": ("load", 5),
    "hammer": ("hammer", "c3"),
    "charge": ("charge", "c3"),
    "collect": ("collect", 4),
    "frost": ("frost", 11),
    "rewire": ("rewire", 6),
    "killer": ("killer", 2),
    "storm": ("storm", 2),
    "armor": ("armor", 2),
}


def refusal(state: State, move: Move) -> IllegalMove:
    """The first thing that is wrong with an unlisted move."""
    try:
        return IllegalMove(_reason(state, move))
    except IllegalMove as unreadable:
        return unreadable


def _reason(state: State, move: Move) -> str:
    if not move or move[0] not in VERBS:
        return f"That is not a move. The moves are: {', '.join(VERBS)} (MF-83)."
    verb = str(move[0])
    if verb != "end" and (cost := state.rules.turn.cost(verb)) > state.actions:
        return f"`{verb}` takes {cost} actions, and you have {state.actions} (MF-10)."
    if verb in TARGETS and not can_cast(state, verb):
        return _cannot_cast(state, verb)
    if len(move) != len(EXAMPLES[verb]):
        return f"Write it like this: `{write_move(EXAMPLES[verb])}` (MF-83)."
    return _REASONS[verb](state, *move)


def _cannot_cast(state: State, verb: str) -> str:
    side = state.sides[state.mover]
    if verb in SPELLS:
        due = [
            part for part in zip(COLOURS, state.rules.spells.price(verb), side.mana, strict=True) if part[1]
        ]
        price = " and ".join(f"{amount} {colour}" for colour, amount, _ in due)
        held = " and ".join(f"{amount} {colour}" for colour, _, amount in due)
        return f"`{verb}` costs {price} mana, and you have {held} (MF-60)."
    if side.race and verb != RACIAL_SPELL[side.race]:
        return f"`{verb}` is another race's spell. Yours is `{RACIAL_SPELL[side.race]}` (MF-70)."
    return f"`{verb}` works once a turn (MF-70)."


def _cell(state: State, name: object) -> int:
    grid = state.rules.grid
    if not isinstance(name, str) or name not in grid.cells:
        last = f"{LETTERS[grid.columns - 1]}{grid.rows}"
        raise IllegalMove(f"{name} is not a cell. Cells run from a1 to {last} (MF-3).")
    return grid.cells[name]


def _row(state: State, row: object) -> int:
    grid = state.rules.grid
    if not isinstance(row, int) or row not in grid.row:
        raise IllegalMove(f"{row} is not a row. Rows run from 1 to {grid.rows} (MF-3).")
    return grid.row[row]


def _piece(state: State, piece_id: object) -> Piece:
    if piece := state.piece(piece_id):
        return piece
    raise IllegalMove(f"No piece has the number {piece_id}. A piece's number is on the board (MF-83).")


def _not_yours(state: State, cells: int) -> str:
    """Which of these cells are not the mover's, as the start of a sentence."""
    grid = state.rules.grid
    names = [grid.cell_names[cell] for cell in grid.in_order(cells & ~state.ground[state.mover], state.mover)]
    return f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} not your ground" if names else ""


def _swap(state: State, verb: str, one: object, other: object) -> str:
    first, second = _cell(state, one), _cell(state, other)
    cells = 1 << first | 1 << second
    if abs(first - second) not in (1, state.rules.grid.stride):
        return f"{one} and {other} do not share a side (MF-20)."
    if foreign := _not_yours(state, cells):
        return f"{foreign}, and both swapped cells must be. Units take ground (MF-20)."
    if cells & state.sides[state.mover].frozen:
        return "That row is frozen: you cannot swap in it until this turn ends (MF-60)."
    return f"Swapping {one} and {other} lines up no three of a colour. `moves` lists what does (MF-20)."


def _step(state: State, verb: str, unit_id: object, direction: object) -> str:
    unit = _piece(state, unit_id)
    if unit.owner != state.mover:
        return f"Piece {unit.id} is not yours (MF-43)."
    if unit.kind in ("tower", "shield"):
        return f"A {unit.kind} never moves (MF-43)."
    if not isinstance(direction, str) or direction not in DIRECTIONS:
        return "A step goes forward, back, left or right (MF-43)."
    node = neighbour(state.rules.grid, unit, direction)
    if node not in state.rules.grid.node_names:
        return "That step would leave the board (MF-43)."
    return _closed(state, node)


def _closed(state: State, node: int) -> str:
    """Why a unit may not go to this node. Empty if it may."""
    grid = state.rules.grid
    name = grid.node_names[node]
    if taken_nodes(state) >> node & 1:
        return f"A unit already stands on {name} (MF-41)."
    if not nodes_in_range(state) >> node & 1:
        last = grid.line_order[state.mover][state.rules.pieces.last_line - 1]
        return f"Your units go no further than line {last} (MF-41)."
    if foreign := _not_yours(state, grid.square(node)):
        return f"A unit on {name} needs all four cells around it, and {foreign} (MF-41)."
    return ""


def _summon(state: State, verb: str, name: object) -> str:
    grid, limit = state.rules.grid, state.rules.pieces.max_units
    if len(state.units(state.mover)) >= limit:
        return f"You may have at most {limit} units (MF-42)."
    if not isinstance(name, str) or name not in grid.nodes:
        return f"{name} is not a node. bc4 is the corner where b4, c4, b5 and c5 meet (MF-3)."
    node = grid.nodes[name]
    if reason := _closed(state, node):
        return reason
    if node + 1 not in grid.node_names:
        return f"A tower also takes the next node to the right, and {name} has none (MF-43)."
    return f"A tower also takes the next node to the right. {_closed(state, node + 1)}"


def _shield(state: State, verb: str, line: object) -> str:
    grid, limit = state.rules.grid, state.rules.pieces.max_shields
    if len(state.shields(state.mover)) >= limit:
        return f"You may have at most {limit} shields (MF-42)."
    if not isinstance(line, int) or not 1 <= line < grid.rows:
        return f"{line} is not a line. Lines run from 1 to {grid.rows - 1}; line 3 is above row 3 (MF-3)."
    if foreign := _not_yours(state, grid.row[line] | grid.row[line + 1]):
        return f"A shield on line {line} needs all of rows {line} and {line + 1}, and {foreign} (MF-41)."
    return f"Line {line} already holds a shield (MF-41)."


def _strike(state: State, verb: str, target: object) -> str:
    return f"{target} is not a target. Name a piece's number, `enemy` or `keep` (MF-83)."


def _heal(state: State, verb: str, target: object) -> str:
    if target == "keep":
        return (
            "Keeps gain no HP in the blackout (MF-12)." if state.blackout else "Your keep is unhurt (MF-60)."
        )
    if target == "enemy" or _piece(state, target).owner != state.mover:
        return "You can heal only your own keep and pieces (MF-60)."
    return f"Piece {target} is unhurt (MF-60)."


def _load(state: State, verb: str, target: object) -> str:
    return "`load` needs the number of a shield of yours (MF-60)."


def _own_cell(state: State, verb: str, name: object) -> str:
    return f"{_not_yours(state, 1 << _cell(state, name))}, and `{verb}` needs a cell that is (MF-60)."


def _wire(state: State, verb: str, row: object) -> str:
    if _row(state, row) & state.ground[state.mover]:
        return f"The wire of row {row} is not torn (MF-32)."
    return f"`{verb}` needs a row in which you own a cell, and you own none in row {row} (MF-60)."


def _frost(state: State, verb: str, row: object) -> str:
    held = (_row(state, row) & state.ground[1 - state.mover]).bit_count()
    needed = state.rules.spells.frost.cells_held
    return (
        f"`frost` needs a row in which the enemy owns {needed} cells. In row {row} they own {held} (MF-60)."
    )


def _racial(state: State, verb: str, row: object) -> str:
    cells = _row(state, row)
    if foreign := _not_yours(state, cells):
        return f"`{verb}` burns a row that is wholly yours, and {foreign} (MF-70)."
    home_rows = state.rules.board.home_rows
    if not cells & state.rules.grid.nearest(state.mover, home_rows):
        return f"`storm` needs one of the {home_rows} rows nearest to your keep (MF-72)."
    return f"`storm` needs a blue gem, and row {row} has none (MF-72)."


_REASONS: dict[str, Callable[..., str]] = {
    "swap": _swap,
    "step": _step,
    **dict.fromkeys(("ranger", "tower", "bombarder"), _summon),
    "shield": _shield,
    "strike": _strike,
    "heal": _heal,
    "load": _load,
    **dict.fromkeys(("hammer", "charge"), _own_cell),
    **dict.fromkeys(("collect", "rewire"), _wire),
    "frost": _frost,
    **dict.fromkeys(RACIAL_SPELL.values(), _racial),
}
