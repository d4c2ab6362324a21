"""Events as what a browser animates. Each beat says what changes, so that the page needs no rule.

A `spot` is a choice's name for a place, such as `piece:2` or `keep:0`. Boards are a string a row, from row 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.gems import Form
from engine.manafields.grid import SEATS, Colour
from engine.manafields.ground import ground_of, spelled
from engine.manafields.rules import Kind
from engine.manafields.state import NOTHING
from engine.manafields.view import PieceView, View
from gm.games.manafields.choices import target_of
from gm.games.manafields.following import arrival
from gm.games.manafields.words import called, rows_cast_on, whose
from gm.text import YOU


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsPiece:
    spot: str
    owner: int
    kind: Kind
    line: int
    column: int
    width: int
    """In columns."""
    hp: int
    max_hp: int
    charge: int
    full_charge: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsWire:
    row: int
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsOpening:
    beat: Literal["opening"] = "opening"
    gems: tuple[str, ...]
    owners: tuple[str, ...]
    mana: tuple[int, ...]
    """What each seat has of every colour."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsTurn:
    beat: Literal["turn"] = "turn"
    seat: int
    round: int
    actions: int
    caption: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsSwap:
    beat: Literal["swap"] = "swap"
    cells: tuple[str, str]
    actions: int
    """Those that it takes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsCast:
    beat: Literal["cast"] = "cast"
    seat: int
    spell: str
    spot: str
    rows: tuple[int, ...]
    price: tuple[int, ...]
    actions: int
    caption: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsMatch:
    beat: Literal["match"] = "match"
    seat: int
    form: Form
    colour: Colour
    cells: tuple[str, ...]
    gained: int
    falls: int
    wires: tuple[ManaFieldsWire, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsFall:
    beat: Literal["fall"] = "fall"
    seat: int
    cells: tuple[str, ...]
    """Those that are emptied."""
    gems: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsRedeal:
    beat: Literal["redeal"] = "redeal"
    gems: tuple[str, ...]
    caption: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsRelease:
    """Wires give their charge to a blow from a cell, to a unit, or to a keep as mana."""

    beat: Literal["release"] = "release"
    spot: str
    wires: tuple[ManaFieldsWire, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsOverload:
    beat: Literal["overload"] = "overload"
    row: int
    torn: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsImpact:
    beat: Literal["impact"] = "impact"
    spot: str
    cause: ev.Cause | Literal["healing", "blackout"]
    amount: int
    hp: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsBlock:
    beat: Literal["block"] = "block"
    spot: str
    amount: int
    own_charge: int
    wires: tuple[ManaFieldsWire, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsArrival:
    beat: Literal["arrival"] = "arrival"
    piece: ManaFieldsPiece


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsStep:
    beat: Literal["step"] = "step"
    spot: str
    line: int
    column: int
    actions: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsGround:
    beat: Literal["ground"] = "ground"
    owners: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsAttack:
    beat: Literal["attack"] = "attack"
    spot: str
    bomb: str | None
    """The spot where it lands. None: a shot, whose impact follows."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsEnd:
    beat: Literal["end"] = "end"
    winners: tuple[int, ...]


Beat: TypeAlias = (
    ManaFieldsOpening | ManaFieldsTurn | ManaFieldsSwap | ManaFieldsCast | ManaFieldsMatch | ManaFieldsFall
    | ManaFieldsRedeal | ManaFieldsRelease | ManaFieldsOverload | ManaFieldsImpact | ManaFieldsBlock
    | ManaFieldsArrival | ManaFieldsStep | ManaFieldsGround | ManaFieldsAttack | ManaFieldsEnd
)  # fmt: skip


def drawn(piece: PieceView) -> ManaFieldsPiece:
    return ManaFieldsPiece(
        spot=f"piece:{piece.id}",
        owner=piece.owner,
        kind=piece.kind,
        line=piece.line,
        column=piece.columns[0],
        width=len(piece.columns),
        hp=piece.hp,
        max_hp=piece.max_hp,
        charge=piece.charge,
        full_charge=piece.full_charge,
    )


def beats(view: View, events: Sequence[Event]) -> Iterator[Beat]:
    """None at all for a sandbox's edits, or for an older log, which does not say what fell."""
    if any(isinstance(e, ev.Edited) or (isinstance(e, ev.Fell | ev.Dealt) and not e.gems) for e in events):
        return
    for event in events:
        if isinstance(event, ev.BlackoutStruck):
            for seat, hp in enumerate(event.hp_left):
                yield ManaFieldsImpact(spot=f"keep:{seat}", cause="blackout", amount=event.damage, hp=hp)
        elif (
            beat := _of_gems(event, view)
            or _of_wires(event)
            or _of_pieces(event, view)
            or _of_turns(event, view)
        ):
            yield beat


def _wires(wires: Iterable[ev.Wire]) -> tuple[ManaFieldsWire, ...]:
    return tuple(ManaFieldsWire(row=wire.row, points=wire.points) for wire in wires)


def _emptied(rows: Iterable[int]) -> tuple[ManaFieldsWire, ...]:
    return _wires(ev.Wire(row, NOTHING) for row in rows)


def _of_gems(event: Event, view: View) -> Beat | None:
    match event:
        case ev.Dealt(reason="start", seat=first, gems=gems):
            mana = view.rules.mana
            return ManaFieldsOpening(
                gems=gems,
                owners=spelled(view.rules.grid, ground_of(view.rules, ())),
                mana=tuple(mana.start + mana.second_mover_start * (seat != first) for seat in SEATS),
            )
        case ev.Dealt(reason=reason, gems=gems):
            why = "No swap is left" if reason == "no swap" else "The cascade will not end"
            return ManaFieldsRedeal(gems=gems, caption=f"{why}, so the gems are dealt again.")
        case ev.Swapped(cells=cells):
            return ManaFieldsSwap(cells=cells, actions=view.rules.turn.swap_cost)
        case ev.Matched():
            return ManaFieldsMatch(
                seat=event.seat,
                form=event.form,
                colour=event.colour,
                cells=event.cells,
                gained=event.gained,
                falls=event.falls,
                wires=_wires(event.wires),
            )
        case ev.Fell(seat=seat, cells=emptied, gems=gems):
            return ManaFieldsFall(seat=seat, cells=emptied, gems=gems)
    return None


def _of_wires(event: Event) -> Beat | None:
    match event:
        case ev.BlowSent(cell=cell, rows=rows, points=points):
            return ManaFieldsRelease(spot=f"cell:{cell}", wires=_emptied(rows), points=points)
        case ev.ManaGained(seat=seat, rows=rows, gained=gained):
            return ManaFieldsRelease(spot=f"keep:{seat}", wires=_emptied(rows), points=gained)
        case ev.Tapped(unit=unit, wire=wire):
            return ManaFieldsRelease(spot=f"piece:{unit.id}", wires=_wires([wire]), points=NOTHING)
        case ev.Overloaded(row=row, torn=torn):
            return ManaFieldsOverload(row=row, torn=torn)
        case ev.Cancelled(shield=shield, own_charge=own, wire_charge=drawn_on, wires=wires):
            spot = f"piece:{shield.id}"
            return ManaFieldsBlock(spot=spot, amount=own + drawn_on, own_charge=own, wires=_wires(wires))
    return None


def _of_pieces(event: Event, view: View) -> Beat | None:
    grid = view.rules.grid
    match event:
        case ev.Placed():
            return ManaFieldsArrival(piece=drawn(arrival(view, event)))
        case ev.Moved(unit=unit, node=node, stepped=stepped):
            line, column = divmod(grid.nodes[node], grid.stride)
            actions = view.rules.turn.step_cost * stepped
            return ManaFieldsStep(spot=f"piece:{unit.id}", line=line, column=column, actions=actions)
        case ev.GroundShifted(owners=owners) if owners:
            return ManaFieldsGround(owners=owners)
        case ev.Shot(unit=unit):
            return ManaFieldsAttack(spot=f"piece:{unit.id}", bomb=None)
        case ev.Bombed(unit=unit, node=square):
            lands = f"node:{square}" if square else f"keep:{1 - unit.owner}"
            return ManaFieldsAttack(spot=f"piece:{unit.id}", bomb=lands)
        case ev.PieceHit(piece=who, cause=cause, damage=damage, hp_left=hp):
            return ManaFieldsImpact(spot=f"piece:{who.id}", cause=cause, amount=damage, hp=hp)
        case ev.KeepHit(seat=seat, cause=cause, damage=damage, hp_left=hp):
            return ManaFieldsImpact(spot=f"keep:{seat}", cause=cause, amount=damage, hp=hp)
        case ev.Healed(seat=seat, piece=healed, gained=gained, hp=hp):
            spot = f"piece:{healed.id}" if healed else f"keep:{seat}"
            return ManaFieldsImpact(spot=spot, cause="healing", amount=gained, hp=hp)
    return None


def _of_turns(event: Event, view: View) -> Beat | None:
    match event:
        case ev.TurnBegan(seat=seat, round=number, actions=actions):
            return ManaFieldsTurn(seat=seat, round=number, actions=actions, caption=turn_caption(view, seat))
        case ev.Cast(seat=seat, spell=spell, at=at, price=price):
            name = view.sides[seat].hero.name
            return ManaFieldsCast(
                seat=seat,
                spell=spell,
                spot=target_of(spell, at, seat),
                rows=rows_cast_on(view, event),
                price=price,
                actions=view.rules.turn.spell_cost,
                caption=f"{name} {'cast' if name == YOU else 'casts'} {called(view, spell)}.",
            )
        case ev.DuelEnded(winners=winners):
            return ManaFieldsEnd(winners=winners)
    return None


def turn_caption(view: View, seat: int) -> str:
    owner = whose(view, seat)
    return f"{owner[0].upper()}{owner[1:]} turn"
