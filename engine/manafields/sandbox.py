"""A designer's edits (MF-90). They cost no action and set nothing off, and a refused one changes nothing."""

from collections.abc import Sequence
from typing import TypeVar

from engine.game import IllegalMove, Log, Move, write_move
from engine.manafields import gems
from engine.manafields.events import Edited
from engine.manafields.grid import COLOURS
from engine.manafields.ground import survey, taken_nodes
from engine.manafields.rules import KINDS, RACES, Kind
from engine.manafields.state import NOTHING, Piece, State

T = TypeVar("T")

SIDES = ("bottom", "top")
INITIALS = tuple(colour[0] for colour in COLOURS)
_MOST_POINTS, _MOST_HP, _MOST_ACTIONS, _LAST_ROUND = 99, 999, 9, 200

FORMS = {
    "set gem c3 red": "one gem",
    "set row 3 rbgypr": "a row, by its colours' initials; more words fill the rows above",
    "set mana top red 10": "one colour; `set mana top 10` sets all, and five numbers set each",
    "set wire 3 red 5": "a wire's charge, in the same three ways; or `set wire 3 torn`",
    "set ranger top cd9": "a ranger, tower or bombarder; its HP and charge may follow",
    "set shield top 11": "a shield, likewise",
    "set hp 2 8": "the HP of piece 2; 0 removes it",
    "set charge 2 1": "the charge of piece 2",
    "set keep top 40": "a keep's HP",
    "set race top green": "a race",
    "set frost top 11": "freezes a row for that side; `none` thaws them all",
    "set round 12": "the round; the side that opens each round may follow",
    "set turn top 2": "the mover and their actions; add `cast` if the racial spell is spent",
    "set clear": "removes all pieces, charge, tears and frost",
}
"""An example of each edit, and what it sets."""


def edit(state: State, move: Move, log: Log) -> None:
    if not state.sandbox:
        raise IllegalMove("`set` works only in a sandbox, which `--option sandbox=on` starts (MF-90).")
    if not state.round:
        raise IllegalMove("Pick the races first, so that there is a board to set (MF-90).")
    match move[1:]:
        case ("gem", cell, colour):
            _set_gem(state, cell, colour)
        case ("row", first, *rows) if rows:
            _set_rows(state, _row(state, first), rows)
        case ("mana", name, *amounts):
            side = state.sides[_seat(name)]
            side.mana = list(_points(side.mana, amounts))
        case ("wire", row, *amounts):
            _set_wire(state, _row(state, row), amounts)
        case (kind, name, place, *figures) if kind in KINDS and len(figures) <= 2:
            _put(state, _one_of(KINDS, kind), _seat(name), place, figures)
        case ("hp", piece_id, hp):
            _piece(state, piece_id).hp = _number(hp, 0, _MOST_HP)
            state.pieces = [piece for piece in state.pieces if piece.hp]
        case ("charge", piece_id, charge):
            piece = _piece(state, piece_id)
            piece.charge = _number(charge, 0, _most_charge(state, piece.kind))
        case ("keep", name, hp):
            state.sides[_seat(name)].hp = _number(hp, 1, _MOST_HP)
        case ("race", name, race):
            state.sides[_seat(name)].race = _one_of(RACES, race)
        case ("frost", name, "none"):
            state.sides[_seat(name)].frozen = 0
        case ("frost", name, row):
            state.sides[_seat(name)].frozen |= state.rules.grid.row[_row(state, row)]
        case ("round", number, *opener) if len(opener) <= 1:
            first = _seat(opener[0]) if opener else state.first
            state.round, state.first = _number(number, 1, _LAST_ROUND), first
        case ("turn", name):
            _set_turn(state, _seat(name), state.rules.turn.actions, cast=False)
        case ("turn", name, actions, *spent) if spent in ([], ["cast"]):
            _set_turn(state, _seat(name), _number(actions, 1, _MOST_ACTIONS), cast=bool(spent))
        case ("clear",):
            _clear(state)
        case words:
            raise IllegalMove(_usage(words))
    if log is not None:
        log.append(Edited(write_move(move)))
    survey(state, None)


def _usage(words: Move) -> str:
    word = "ranger" if words[:1] in (("tower",), ("bombarder",)) else words[0] if words else ""
    example = next((form for form in FORMS if form.split()[1] == word), None)
    advice = f"Write it like this: `{example}`" if example else "`sandbox` lists what can be set"
    return f"That is not an edit. {advice} (MF-90)."


def _number(word: object, low: int, high: int) -> int:
    if isinstance(word, int) and low <= word <= high:
        return word
    raise IllegalMove(f"{word} is not a number from {low} to {high} (MF-90).")


def _one_of(words: Sequence[T], word: object) -> T:
    for known in words:
        if known == word:
            return known
    raise IllegalMove(f"{word} is not one of {', '.join(map(str, words))} (MF-90).")


def _seat(word: object) -> int:
    return SIDES.index(_one_of(SIDES, word))


def _row(state: State, word: object) -> int:
    return _number(word, 1, state.rules.board.rows)


def _piece(state: State, piece_id: object) -> Piece:
    if piece := state.piece(piece_id):
        return piece
    raise IllegalMove(f"No piece has the number {piece_id} (MF-90).")


def _most_charge(state: State, kind: Kind) -> int:
    """A unit never rests fully charged, since it would have attacked."""
    return state.rules.pieces.max_charge(kind) - (kind != "shield")


def _points(held: Sequence[int], words: Sequence[str | int]) -> tuple[int, ...]:
    match words:
        case (str(name), amount):
            colour = COLOURS.index(_one_of(COLOURS, name))
            return (*held[:colour], _number(amount, 0, _MOST_POINTS), *held[colour + 1 :])
        case (amount,):
            return (_number(amount, 0, _MOST_POINTS),) * len(COLOURS)
        case _ if len(words) == len(COLOURS):
            return tuple(_number(amount, 0, _MOST_POINTS) for amount in words)
    raise IllegalMove("Give a colour and a number, one number for all colours, or one for each (MF-90).")


def _set_gem(state: State, cell: str | int, colour: str | int) -> None:
    grid = state.rules.grid
    if not isinstance(cell, str) or cell not in grid.cells:
        raise IllegalMove(f"{cell} is not a cell (MF-90).")
    state.gems = gems.painted(grid, state.gems, grid.cells[cell], COLOURS.index(_one_of(COLOURS, colour)))


def _set_rows(state: State, first: int, rows: Sequence[str | int]) -> None:
    grid, board = state.rules.grid, state.gems
    for row, initials in enumerate(map(str, rows), first):
        if len(initials) != grid.columns:
            raise IllegalMove(f"A row takes {grid.columns} letters, and {initials} is not that long (MF-90).")
        for column, initial in enumerate(initials):
            colour = INITIALS.index(_one_of(INITIALS, initial))
            board = gems.painted(grid, board, grid.cell(column, _row(state, row)), colour)
    state.gems = board


def _set_wire(state: State, row: int, words: Sequence[str | int]) -> None:
    cells = state.rules.grid.row[row]
    if tuple(words) == ("torn",):
        state.wires[row], state.torn = NOTHING, state.torn | cells
    else:
        state.wires[row], state.torn = _points(state.wires[row], words), state.torn & ~cells


def _put(state: State, kind: Kind, seat: int, place: str | int, figures: Sequence[str | int]) -> None:
    """Anywhere that is free, whoever's ground it is."""
    grid, pieces = state.rules.grid, state.rules.pieces
    hp = _number(figures[0], 1, _MOST_HP) if figures else pieces.max_hp(kind)
    charge = _number(figures[1], 0, _most_charge(state, kind)) if figures[1:] else 0
    if kind == "shield":
        piece = Piece(state.last_id + 1, seat, kind, _number(place, 1, grid.rows - 1), 0, hp, charge)
        is_free = all(other.is_unit or other.line != piece.line for other in state.pieces)
        fellows, most = state.shields(seat), pieces.max_shields
    elif isinstance(place, str) and place in grid.nodes:
        piece = Piece(state.last_id + 1, seat, kind, *divmod(grid.nodes[place], grid.stride), hp, charge)
        is_free = piece.columns[-1] < grid.columns and not piece.nodes(grid) & taken_nodes(state)
        fellows, most = state.units(seat), pieces.max_units
    else:
        raise IllegalMove(f"{place} is not a node. bc4 is the corner where b4, c4, b5 and c5 meet (MF-90).")
    if not is_free:
        raise IllegalMove(f"A {kind} has no room on {place} (MF-90).")
    if len(fellows) >= most:
        raise IllegalMove(f"A side has at most {most} of those (MF-42).")
    state.last_id = piece.id
    state.pieces.append(piece)


def _set_turn(state: State, seat: int, actions: int, *, cast: bool) -> None:
    state.mover, state.actions, state.racial_cast = seat, actions, cast


def _clear(state: State) -> None:
    state.pieces, state.last_id, state.torn = [], 0, 0
    state.wires = [NOTHING] * len(state.wires)
    for side in state.sides:
        side.frozen = 0
