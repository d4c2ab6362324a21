"""The board between two views, worked out from the events alone. It is for drawing, and decides nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.grid import COLOURS, Colour
from engine.manafields.state import NOTHING, Piece
from engine.manafields.view import PieceView, RowView, SideView, View, piece_view
from gm.games.manafields.words import rows_cast_on

_BY_INITIAL = {colour[0]: colour for colour in COLOURS}


def followed(view: View, event: Event) -> View:
    """The view after one more event. Its moves and forecasts are left stale."""
    match event:
        case ev.TurnBegan(seat=seat, round=number, actions=actions):
            thawed = (replace(r, frozen_for=tuple(s for s in r.frozen_for if s == seat)) for r in view.rows)
            return replace(view, mover=seat, round=number, actions=actions, rows=tuple(thawed))
        case ev.Swapped(cells=cells):
            return _aimed(_swapped(_spent(view, "swap"), *cells), cells)
        case ev.Cast():
            return _cast(_spent(view, event.spell), event)
        case ev.Matched(seat=seat, colour=colour, gained=gained):
            paid = _paid(view, seat, [gained * (each == colour) for each in COLOURS])
            return _aimed(_wired(paid, event.wires), event.cells)
        case ev.Fell(gems=gems) | ev.Dealt(gems=gems) if gems:
            rows = (
                replace(row, gems=tuple(_BY_INITIAL[initial] for initial in initials))
                for row, initials in zip(view.rows, gems, strict=True)
            )
            return replace(view, rows=tuple(rows))
        case ev.GroundShifted(owners=ground) if ground:
            rows = (
                replace(row, owners=tuple(None if owner == "." else int(owner) for owner in owners))
                for row, owners in zip(view.rows, ground, strict=True)
            )
            return replace(view, rows=tuple(rows))
        case ev.BlowSent(rows=drained):
            return _drained(view, drained)
        case ev.ManaGained(seat=seat, gained=gains, rows=drained):
            return _drained(_paid(view, seat, gains), drained)
        case ev.Overloaded(row=number, torn=torn):
            return _with_row(view, replace(view.rows[number - 1], wire=NOTHING, torn=torn))
        case ev.KeepHit(seat=seat, hp_left=hp) | ev.Healed(seat=seat, piece=None, hp=hp):
            return _with_side(view, seat, replace(view.sides[seat], hp=hp))
        case ev.BlackoutStruck(hp_left=hp_left):
            sides = (replace(side, hp=hp) for side, hp in zip(view.sides, hp_left, strict=True))
            return replace(view, sides=tuple(sides))
    return _pieces_followed(view, event)


def _pieces_followed(view: View, event: Event) -> View:
    grid, pieces = view.rules.grid, {piece.id: piece for piece in view.pieces}
    match event:
        case ev.Placed():
            return _with_piece(view, arrival(view, event))
        case ev.Moved(unit=who, node=node, stepped=stepped):
            line, column = divmod(grid.nodes[node], grid.stride)
            moved = replace(pieces[who.id], line=line, columns=(column, column + 1))
            return _with_piece(_spent(view, "step") if stepped else view, moved)
        case ev.PieceHit(piece=who, hp_left=hp) | ev.Healed(piece=ev.Who() as who, hp=hp):
            return _with_piece(view, replace(pieces[who.id], hp=hp))
        case ev.Tapped(wire=wire):
            return _wired(view, [wire])
        case ev.Loaded(shield=who, charge=charge):
            return _with_piece(view, replace(pieces[who.id], charge=charge))
        case ev.Shot(unit=who) | ev.Bombed(unit=who):
            return _with_piece(view, pieces[who.id])
        case ev.Cancelled(shield=who, own_charge=spent):
            shield = pieces[who.id]
            return _with_piece(_wired(view, event.wires), replace(shield, charge=shield.charge - spent))
        case ev.TurnEnded(seat=seat):
            acting = (piece for piece in view.pieces if piece.owner == seat and piece.kind != "shield")
            pieces |= {unit.id: replace(unit, charge=(unit.charge + 1) % unit.full_charge) for unit in acting}
            return replace(view, actions=0, pieces=tuple(pieces.values()))
    return view


def arrival(view: View, placed: ev.Placed) -> PieceView:
    who, at, grid = placed.piece, placed.at, view.rules.grid
    line, column = (at, 0) if isinstance(at, int) else divmod(grid.nodes[at], grid.stride)
    return piece_view(view.rules, Piece(who.id, who.owner, who.kind, line, column, placed.hp))


def _cast(view: View, cast: ev.Cast) -> View:
    view = _paid(view, cast.seat, [-due for due in cast.price])
    for number in rows_cast_on(view, cast):
        if cast.spell == "frost":
            frozen_for = {*view.rows[number - 1].frozen_for, 1 - cast.seat}
            view = _with_row(view, replace(view.rows[number - 1], frozen_for=tuple(sorted(frozen_for))))
        elif cast.spell == "rewire":
            view = _with_row(view, replace(view.rows[number - 1], torn=False))
    return _aimed(view, [cast.at] if isinstance(cast.at, str) else [])


def _spent(view: View, verb: str) -> View:
    return replace(view, actions=view.actions - view.rules.turn.cost(verb))


def _aimed(view: View, cells: Iterable[str]) -> View:
    return replace(view, last=replace(view.last, aimed=(*view.last.aimed, *cells)))


def _swapped(view: View, one: str, other: str) -> View:
    grid = view.rules.grid
    places = [divmod(grid.cells[name], grid.stride) for name in (one, other)]
    colours: list[Colour] = [view.rows[row - 1].gems[column] for row, column in places]
    for (row, column), colour in zip(places, reversed(colours), strict=True):
        gems = view.rows[row - 1].gems
        view = _with_row(
            view, replace(view.rows[row - 1], gems=(*gems[:column], colour, *gems[column + 1 :]))
        )
    return view


def _paid(view: View, seat: int, amounts: Sequence[int]) -> View:
    side = view.sides[seat]
    mana = {colour: side.mana[colour] + more for colour, more in zip(COLOURS, amounts, strict=True)}
    return _with_side(view, seat, replace(side, mana=mana))


def _drained(view: View, rows: Iterable[int]) -> View:
    return _wired(view, (ev.Wire(row, NOTHING) for row in rows))


def _wired(view: View, wires: Iterable[ev.Wire]) -> View:
    for wire in wires:
        view = _with_row(view, replace(view.rows[wire.row - 1], wire=wire.points))
    return view


def _with_row(view: View, new: RowView) -> View:
    return replace(view, rows=tuple(new if row.number == new.number else row for row in view.rows))


def _with_side(view: View, seat: int, new: SideView) -> View:
    return replace(view, sides=tuple(new if each == seat else side for each, side in enumerate(view.sides)))


def _with_piece(view: View, new: PieceView) -> View:
    """Marked as changed, or gone if it has no HP."""
    pieces = {piece.id: piece for piece in (*view.pieces, new)}.values()
    last = replace(view.last, pieces=(*view.last.pieces, new.id))
    return replace(view, pieces=tuple(piece for piece in pieces if piece.hp), last=last)
