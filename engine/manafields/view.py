"""The position as a player reads it. It leaves out only the generator (MF-82)."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.game import Event, Move
from engine.manafields import gems
from engine.manafields.actions import cast, exchange
from engine.manafields.events import BlowSent, KeepHit, ManaGained, Matched, Overloaded, PieceHit, Tapped
from engine.manafields.grid import BOTTOM, COLOURS, SEATS, Colour
from engine.manafields.ground import open_nodes
from engine.manafields.moves import legal_moves
from engine.manafields.rules import KINDS, Kind, Race, Rules
from engine.manafields.state import Hero, Piece, Setting, State
from engine.manafields.units import attack, step
from engine.manafields.waves import pay_wave

Stage: TypeAlias = Literal["naming", "pick", "play", "over"]
FORECAST = ("swap", "step", "ranger", "tower", "bombarder", "charge", "collect")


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
    drained: tuple[int, ...]
    """The rows whose wires it would draw on."""
    tapped: Tapped | None
    bombs: bool
    """True for a step that sets a Bombarder off. Chance decides the rest."""
    ground: tuple[str, ...]
    """The cells that would become the mover's."""


@dataclass(frozen=True, slots=True)
class LastChange:
    """What the latest move did, or a bot's whole turn."""

    aimed: tuple[str, ...] = ()
    gems: tuple[str, ...] = ()
    pieces: tuple[int, ...] = ()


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
    """For each legal swap, step, summon, Charge and Collect."""
    setting: Setting
    rules: Rules
    first: int
    racial_cast: bool
    sandbox: bool
    last: LastChange
    open_nodes: tuple[str, ...]
    """Where a unit of the mover's could stand."""


def stage_of(state: State) -> Stage:
    if state.over:
        return "over"
    return "naming" if state.setting.awaited else "play" if state.round else "pick"


def view_of(state: State, seat: int | None) -> View:
    stage, grid, change = stage_of(state), state.rules.grid, state.change
    moves = legal_moves(state, state.ground[state.mover]) if stage == "play" else []
    nodes = open_nodes(state, state.ground[state.mover]) if stage == "play" else 0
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
        rows=tuple(_row(state, row) for row in grid.row if state.round),
        pieces=tuple(piece_view(state.rules, piece) for piece in state.pieces),
        moves=tuple(moves),
        forecasts=tuple(forecast(state, move) for move in moves if move[0] in FORECAST),
        setting=state.setting,
        rules=state.rules,
        first=state.first,
        racial_cast=state.racial_cast,
        sandbox=state.sandbox,
        last=LastChange(grid.names(change.aimed), grid.names(change.gems), change.pieces),
        open_nodes=tuple(grid.node_names[node] for node in grid.in_order(nodes, BOTTOM)),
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


def piece_view(rules: Rules, piece: Piece) -> PieceView:
    columns = piece.columns if piece.is_unit else range(rules.board.columns)
    max_hp, full = rules.pieces.max_hp(piece.kind), rules.pieces.max_charge(piece.kind)
    return PieceView(
        piece.id, piece.owner, piece.kind, piece.line, tuple(columns), piece.hp, max_hp, piece.charge, full
    )


def forecast(state: State, move: Move) -> Forecast:
    """Play a move on a copy, as far as it goes without a draw: of a swap, that is the first wave."""
    trial, verb, bombs = state.copy(), str(move[0]), False
    log: list[Event] = []
    if verb == "swap":
        moved = exchange(trial, str(move[1]), str(move[2]))
        pay_wave(trial, gems.shapes(trial.rules.grid, trial.gems, trial.mover, moved), 0, log)
    elif verb == "step":
        unit = next(piece for piece in trial.pieces if piece.id == move[1])
        if step(trial, unit, str(move[2]), log) and not (bombs := unit.kind == "bombarder"):
            attack(trial, unit, log)
    else:
        cast(trial, verb, move[1], None if verb in KINDS else log)  # of a summon, only the ground is read
    shapes = tuple(event for event in log if isinstance(event, Matched))
    mana = tuple(sum(shape.gained for shape in shapes if shape.colour == colour) for colour in COLOURS)
    drained = (row for event in log if isinstance(event, BlowSent | ManaGained) for row in event.rows)
    tapped = next((event for event in log if isinstance(event, Tapped)), None)
    return Forecast(
        move,
        shapes,
        next((event.gained for event in log if isinstance(event, ManaGained)), mana),
        sum(event.damage for event in log if isinstance(event, KeepHit)),
        tuple(event for event in log if isinstance(event, PieceHit)),
        tuple(event for event in log if isinstance(event, Overloaded)),
        (*drained, *([tapped.wire.row] if tapped else ())),
        tapped,
        bombs,
        state.rules.grid.names(trial.ground[state.mover] & ~state.ground[state.mover]),
    )
