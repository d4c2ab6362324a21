"""The position as a player reads it. It leaves out only the generator (MF-82)."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.game import Event, Move
from engine.manafields import gems
from engine.manafields.actions import cast, exchange
from engine.manafields.events import KeepHit, ManaGained, Matched, Overloaded, PieceHit
from engine.manafields.grid import BOTTOM, COLOURS, SEATS, Colour
from engine.manafields.moves import legal_moves
from engine.manafields.rules import Kind, Race, Rules
from engine.manafields.state import Hero, Piece, Setting, State
from engine.manafields.waves import pay_wave

Stage: TypeAlias = Literal["naming", "pick", "play", "over"]


@dataclass(frozen=True, slots=True)
class SideView:
    hero: Hero
    race: Race | None
    hp: int
    mana: dict[Colour, int]
    cells: int


@dataclass(frozen=True, slots=True)
class RowView:
    number: int
    gems: tuple[Colour, ...]
    owners: tuple[int | None, ...]
    wire: tuple[int, ...]
    torn: bool
    frozen_for: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PieceView:
    id: int
    owner: int
    kind: Kind
    line: int
    columns: tuple[int, ...]
    hp: int
    max_hp: int
    charge: int
    full_charge: int


@dataclass(frozen=True, slots=True)
class Forecast:
    """What a move is certain to do, before any gem falls."""

    move: Move
    shapes: tuple[Matched, ...]
    mana: tuple[int, ...]
    keep_damage: int
    hits: tuple[PieceHit, ...]
    overloads: tuple[Overloaded, ...]


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    phase: Stage
    round: int
    mover: int
    actions: int
    winners: tuple[int, ...] | None
    sides: tuple[SideView, ...]
    rows: tuple[RowView, ...]
    """From row 1 up. Empty until the board is dealt."""
    pieces: tuple[PieceView, ...]
    moves: tuple[Move, ...]
    """The mover's, whoever is looking."""
    forecasts: tuple[Forecast, ...]
    """For each legal swap, Charge and Collect."""
    setting: Setting
    rules: Rules


def stage_of(state: State) -> Stage:
    if state.over:
        return "over"
    return "play" if state.round else "naming" if state.setting.awaited else "pick"


def view_of(state: State, seat: int | None) -> View:
    stage = stage_of(state)
    moves = legal_moves(state, state.ground[state.mover]) if stage == "play" else []
    return View(
        seat=seat,
        phase=stage,
        round=state.round,
        mover=state.mover,
        actions=state.actions,
        winners=state.winners,
        sides=tuple(
            SideView(
                side.hero, side.race, side.hp, dict(zip(COLOURS, side.mana, strict=True)), cells.bit_count()
            )
            for side, cells in zip(state.sides, state.ground, strict=True)
        ),
        rows=tuple(_row(state, row) for row in state.rules.grid.row if state.round),
        pieces=tuple(_piece(state.rules, piece) for piece in state.pieces),
        moves=tuple(moves),
        forecasts=tuple(forecast(state, move) for move in moves if move[0] in ("swap", "charge", "collect")),
        setting=state.setting,
        rules=state.rules,
    )


def _row(state: State, number: int) -> RowView:
    grid = state.rules.grid
    row = grid.row[number]
    cells = grid.in_order(row, BOTTOM)
    return RowView(
        number,
        tuple(COLOURS[gems.colour_at(grid, state.gems, cell)] for cell in cells),
        tuple(next((seat for seat in SEATS if state.ground[seat] >> cell & 1), None) for cell in cells),
        state.wires[number],
        bool(state.torn & row),
        tuple(seat for seat in SEATS if state.sides[seat].frozen & row),
    )


def _piece(rules: Rules, piece: Piece) -> PieceView:
    if piece.is_unit:
        columns, full = piece.columns, rules.pieces.unit(piece.kind).full_charge
    else:
        columns, full = range(rules.board.columns), rules.pieces.shield.max_charge
    max_hp = rules.pieces.max_hp(piece.kind)
    return PieceView(
        piece.id, piece.owner, piece.kind, piece.line, tuple(columns), piece.hp, max_hp, piece.charge, full
    )


def forecast(state: State, move: Move) -> Forecast:
    """Play a swap's first wave, a Charge or a Collect on a copy. None of them draws."""
    trial, verb = state.copy(), str(move[0])
    log: list[Event] = []
    if verb == "swap":
        moved = exchange(trial, str(move[1]), str(move[2]))
        pay_wave(trial, gems.shapes(trial.rules.grid, trial.gems, trial.mover, moved), 0, log)
    else:
        cast(trial, verb, move[1], log)
    shapes = tuple(event for event in log if isinstance(event, Matched))
    mana = tuple(sum(shape.gained for shape in shapes if shape.colour == colour) for colour in COLOURS)
    return Forecast(
        move,
        shapes,
        next((event.gained for event in log if isinstance(event, ManaGained)), mana),
        sum(event.damage for event in log if isinstance(event, KeepHit)),
        tuple(event for event in log if isinstance(event, PieceHit)),
        tuple(event for event in log if isinstance(event, Overloaded)),
    )
