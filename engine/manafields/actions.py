"""What each action does (MF-20, MF-43, MF-60, MF-70 to MF-73). `moves` has already found it legal."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.game import Log, Move
from engine.manafields import gems
from engine.manafields.damage import drain, fortify, heal, hit_keep, hit_keep_with_mana, hit_piece, send_blow
from engine.manafields.events import Cast, Cause, Loaded, ManaGained, Placed, Swapped, who
from engine.manafields.grid import COLOURS
from engine.manafields.ground import survey
from engine.manafields.rules import KINDS, SPELLS, Kind
from engine.manafields.state import NOTHING, Piece, State, plus
from engine.manafields.units import attack, step
from engine.manafields.waves import destroy, gain_mana, settle

BLUE = COLOURS.index("blue")


def perform(state: State, move: Move, log: Log) -> None:
    """Spend an action point and resolve the move in full, but leave the turn open (MF-11)."""
    verb, *arguments = move
    state.actions -= state.rules.turn.cost(str(verb))
    if verb in MANOEUVRES:
        MANOEUVRES[verb](state, *arguments, log)
    else:
        cast(state, str(verb), arguments[0], log)


def cast(state: State, verb: str, at: str | int, log: Log) -> None:
    price = NOTHING
    if verb in SPELLS:
        price = state.rules.spells.price(verb)
        side = state.sides[state.mover]
        side.mana = [held - due for held, due in zip(side.mana, price, strict=True)]
    else:
        state.racial_cast = True
    if log is not None:
        log.append(Cast(state.mover, verb, at, price))
    EFFECTS[verb](state, at, log)


def exchange(state: State, one: str, other: str) -> int:
    """Let two gems change places, and return their cells."""
    grid = state.rules.grid
    first, second = grid.cells[one], grid.cells[other]
    state.gems = gems.swapped(grid, state.gems, first, second)
    return 1 << first | 1 << second


def _swap(state: State, one: str, other: str, log: Log) -> None:
    if log is not None:
        log.append(Swapped(state.mover, (one, other)))
    settle(state, log, exchange(state, one, other))


def _step(state: State, unit_id: int, direction: str, log: Log) -> None:
    unit = _listed(state, unit_id)
    if step(state, unit, direction, log):
        attack(state, unit, log)


def _listed(state: State, piece_id: str | int) -> Piece:
    return next(piece for piece in state.pieces if piece.id == piece_id)


def _place(kind: Kind, state: State, at: str | int, log: Log) -> None:
    grid = state.rules.grid
    line, column = (at, 0) if isinstance(at, int) else divmod(grid.nodes[at], grid.stride)
    state.last_id += 1
    piece = Piece(state.last_id, state.mover, kind, line, column, state.rules.pieces.max_hp(kind))
    state.pieces.append(piece)
    if log is not None:
        log.append(Placed(who(piece), at, piece.hp))
    survey(state, log)


def _strike(state: State, target: str | int, log: Log) -> None:
    damage = state.rules.spells.strike.amount
    if isinstance(target, int):
        hit_piece(state, _listed(state, target), damage, "spell", log)
    else:
        hit_keep(state, state.mover if target == "keep" else 1 - state.mover, damage, "spell", log)


def _heal(state: State, target: str | int, log: Log) -> None:
    heal(state, state.piece(target), state.rules.spells.heal.amount, log)


def _load(state: State, shield_id: int, log: Log) -> None:
    shield, rules = _listed(state, shield_id), state.rules
    shield.charge = min(shield.charge + rules.spells.load.amount, rules.pieces.shield.max_charge)
    if log is not None:
        log.append(Loaded(who(shield), shield.charge))


def _hammer(state: State, cell: str, log: Log) -> None:
    destroy(state, 1 << state.rules.grid.cells[cell], log)


def _charge(state: State, cell: str, log: Log) -> None:
    send_blow(state, state.rules.grid.cells[cell], state.rules.spells.charge.rows, log)


def _collect(state: State, row: int, log: Log) -> None:
    rows, charge = drain(state, row, state.rules.spells.collect.rows)
    grant(state, charge, rows, log, capped=state.rules.mana.cap_cuts_collect)  # MF-5


def grant(
    state: State, offered: tuple[int, ...], rows: tuple[int, ...], log: Log, *, capped: bool = True
) -> None:
    gained = tuple(gain_mana(state, colour, amount, capped=capped) for colour, amount in enumerate(offered))
    if log is not None:
        log.append(ManaGained(state.mover, offered, gained, rows))


def _frost(state: State, row: int, log: Log) -> None:
    rules = state.rules
    state.sides[1 - state.mover].frozen |= rules.grid.around(row, rules.spells.frost.rows, state.mover)


def _rewire(state: State, row: int, log: Log) -> None:
    state.torn &= ~state.rules.grid.row[row]


def scorch(state: State, pieces: list[Piece], damage: int, cause: Cause, log: Log) -> None:
    """Red's damage to these pieces and the enemy keep, which nothing intercepts (MF-71)."""
    for piece in pieces:
        hit_piece(state, piece, damage, cause, log)
    hit_keep(state, 1 - state.mover, damage, cause, log)


def _killer(state: State, row: int, log: Log) -> None:
    enemies = [piece for piece in state.pieces if piece.owner != state.mover]
    scorch(state, enemies, state.rules.races.red.killer_damage, "spell", log)
    _burn(state, _own_gems(state, row, state.rules.races.red.rows_burned), log)


def _storm(state: State, row: int, log: Log) -> None:
    grid, blue, enemy = state.rules.grid, state.rules.races.blue, 1 - state.mover
    cells = gems.of_colour(grid, state.gems, BLUE) & _own_gems(state, row, blue.rows_burned)
    count = cells.bit_count()
    hit_keep(state, enemy, count * blue.storm_damage, "spell", log)
    if not state.over:
        hit_keep_with_mana(state, enemy, plus(NOTHING, BLUE, count * blue.storm_mana_damage), "spell", log)
    _burn(state, cells, log)


def _armor(state: State, row: int, log: Log) -> None:
    for target in (None, *state.units(state.mover)):
        fortify(state, target, state.rules.races.green.armor_hp, log)
    _burn(state, _own_gems(state, row, state.rules.races.green.rows_burned), log)


def _own_gems(state: State, row: int, count: int) -> int:
    """The cells that a racial spell may burn: the mover's, in the `count` rows around a row (MF-70)."""
    return state.rules.grid.around(row, count, state.mover) & state.ground[state.mover]


def _burn(state: State, cells: int, log: Log) -> None:
    if not state.over:
        destroy(state, cells, log)


MANOEUVRES: dict[str | int, Callable[..., None]] = {"swap": _swap, "step": _step}
EFFECTS: dict[str, Callable[[State, Any, Log], None]] = {
    **{kind: partial(_place, kind) for kind in KINDS},
    "strike": _strike,
    "heal": _heal,
    "load": _load,
    "hammer": _hammer,
    "charge": _charge,
    "collect": _collect,
    "frost": _frost,
    "rewire": _rewire,
    "killer": _killer,
    "storm": _storm,
    "armor": _armor,
}
