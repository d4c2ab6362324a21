"""Mana Fields as a browser draws it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from engine.game import Event, write_move
from engine.manafields.grid import COLOURS
from engine.manafields.rules import RACES, RACIAL_SPELL, SPELLS, Race
from engine.manafields.view import Forecast, RowView, SideView, View
from gm.games.blocks import text_of
from gm.games.manafields import board
from gm.games.manafields.beats import Beat, ManaFieldsPiece, beats, drawn, turn_caption
from gm.games.manafields.card_text import hero_face
from gm.games.manafields.choices import dealt
from gm.games.manafields.faces import card_face, price_of
from gm.games.manafields.positions import edits_of
from gm.games.manafields.words import called, danger_from, reader, spells_of
from gm.games.tableau import Tableau
from gm.portraits import CardFace
from gm.text import listing, plural

_NOWHERE = {
    "ranger": "You have all your units, or no node is open.",
    "tower": "You have all your units, or no two nodes are open side by side.",
    "bombarder": "You have all your units, or no node is open.",
    "shield": "You have all your shields, or no free line lies between two rows that are all yours.",
    "heal": "Nothing of yours can be healed.",
    "load": "You have no shield to load.",
    "frost": "The enemy holds too little of every row.",
    "rewire": "No wire is torn where you have ground.",
    "storm": "No home row that is all yours has a blue gem.",
}
"""Why a spell that could be paid for has no target."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsSide:
    name: str
    emoji: str
    level: int | None
    greeting: str
    race: Race | None
    hp: int
    mana: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsRow:
    gems: str
    """Each colour's initial."""
    owners: str
    """Each cell's seat, or a dot."""
    wire: tuple[int, ...]
    is_torn: bool
    frozen_for: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsSpell:
    key: str
    price: tuple[int, ...]
    obstacle: str
    """Why it cannot be cast now. Empty if it can."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ManaFieldsPreview:
    """What a move is certain to do."""

    words: str
    mana: tuple[int, ...]
    damage: int
    """To the enemy's keep and pieces."""
    is_bonus: bool
    is_risky: bool
    bombs: bool
    matched: tuple[str, ...]
    ground: tuple[str, ...]
    wires: tuple[int, ...]
    """The rows whose charge it takes or overloads."""
    hits: dict[str, int]


@dataclass(frozen=True, kw_only=True)
class ManaFieldsTableau(Tableau):
    game: Literal["manafields"] = "manafields"
    round: int
    """0 while races are being picked."""
    mover: int
    actions: int
    most_actions: int
    caption: str
    warning: str
    winners: tuple[int, ...] | None
    sides: tuple[ManaFieldsSide, ...]
    max_hp: int
    mana_cap: int
    overload: int
    danger: int
    """The charge from which one more three overloads a wire."""
    rows: tuple[ManaFieldsRow, ...]
    """From row 1 up."""
    pieces: tuple[ManaFieldsPiece, ...]
    open_nodes: tuple[str, ...]
    cards: dict[str, CardFace]
    """Each race's and each spell's, by its key."""
    racial_spells: dict[str, str]
    book: tuple[ManaFieldsSpell, ...]
    previews: dict[str, ManaFieldsPreview]
    """By each move's line."""
    position: str | None
    """In a sandbox, the lines that would set it up."""
    beats: tuple[Beat, ...]


TABLEAU = ManaFieldsTableau


def tableau(view: View, events: Sequence[Event]) -> ManaFieldsTableau | None:
    if view.phase == "naming":
        return None
    rules, setting = view.rules, view.setting
    keys = (*RACES, *SPELLS, *RACIAL_SPELL.values())
    forecasts = view.forecasts if view.seat == view.mover else ()
    return ManaFieldsTableau(
        round=view.round,
        mover=view.mover,
        actions=view.actions,
        most_actions=rules.turn.actions,
        caption=turn_caption(view, view.mover) if view.winners is None else board.verdict(view),
        warning=text_of(board.blackout_warning(view)),
        winners=view.winners,
        sides=tuple(_side(view, seat, side) for seat, side in enumerate(view.sides)),
        max_hp=rules.keep.hp,
        mana_cap=rules.mana.cap,
        overload=rules.wires.overload,
        danger=danger_from(view),
        rows=tuple(map(_row, view.rows)),
        pieces=tuple(map(drawn, view.pieces)),
        open_nodes=view.open_nodes,
        cards={key: card_face(setting.title(key), rules, setting.theme) for key in keys},
        racial_spells={str(race): spell for race, spell in RACIAL_SPELL.items()},
        book=tuple(_book(view)),
        previews={write_move(forecast.move): _preview(view, forecast) for forecast in forecasts},
        position="\n".join(map(write_move, edits_of(view))) if view.sandbox and view.rows else None,
        beats=tuple(beats(view, events)),
    )


def _side(view: View, seat: int, side: SideView) -> ManaFieldsSide:
    return ManaFieldsSide(
        name=side.hero.name,
        emoji=hero_face(view, seat),
        level=side.hero.level,
        greeting=side.hero.greeting,
        race=side.race,
        hp=side.hp,
        mana=tuple(side.mana.values()),
    )


def _row(row: RowView) -> ManaFieldsRow:
    return ManaFieldsRow(
        gems="".join(colour[0] for colour in row.gems),
        owners="".join("." if owner is None else str(owner) for owner in row.owners),
        wire=row.wire,
        is_torn=row.torn,
        frozen_for=row.frozen_for,
    )


def _book(view: View) -> Iterator[ManaFieldsSpell]:
    seat = reader(view)
    for verb in spells_of(view, seat):
        yield ManaFieldsSpell(
            key=verb, price=price_of(verb, view.rules), obstacle=_obstacle(view, seat, verb)
        )


def _obstacle(view: View, seat: int, verb: str) -> str:
    held = zip(view.sides[seat].mana.items(), price_of(verb, view.rules), strict=True)
    if lacking := [f"{due - mana} more {colour}" for (colour, mana), due in held if due > mana]:
        return f"{called(view, verb)} needs {listing(lacking)}."
    if view.phase != "play" or seat != view.mover:
        return "It is not your turn."
    if any(move[0] == verb for move in view.moves):
        return ""
    if view.rules.turn.spell_cost > view.actions:
        return f"A spell takes {plural(view.rules.turn.spell_cost, 'action')}."
    if verb not in SPELLS and view.racial_cast:
        return f"{called(view, verb)} works once a turn."
    return _NOWHERE.get(verb, "You hold too little ground.")


def _preview(view: View, forecast: Forecast) -> ManaFieldsPreview:
    hits = {f"keep:{1 - view.mover}": forecast.keep_damage} if forecast.keep_damage else {}
    for hit in forecast.hits:
        spot = f"piece:{hit.piece.id}"
        hits[spot] = hits.get(spot, 0) + hit.damage
    words = ", ".join(_clauses(view, forecast)) or "no gain"
    return ManaFieldsPreview(
        words=f"{words[0].upper()}{words[1:]}.",
        mana=forecast.mana,
        damage=dealt(view, forecast),
        is_bonus=any(shape.owned and shape.form != "three" for shape in forecast.shapes),
        is_risky=bool(forecast.overloads),
        bombs=forecast.bombs,
        matched=tuple(cell for shape in forecast.shapes for cell in shape.cells),
        ground=forecast.ground,
        wires=(*forecast.drained, *(overload.row for overload in forecast.overloads)),
        hits=hits,
    )


def _clauses(view: View, forecast: Forecast) -> Iterator[str]:
    yield from (f"a {shape.colour} {shape.form}" for shape in forecast.shapes)
    if gains := [f"{count} {colour}" for colour, count in zip(COLOURS, forecast.mana, strict=True) if count]:
        yield f"pays {listing(gains)}"
    if not all(shape.owned for shape in forecast.shapes):
        yield "mostly off your ground"
    if any(shape.gained < shape.pay for shape in forecast.shapes):
        yield "your mana is full"
    if forecast.tapped:
        yield f"taps wire {forecast.tapped.wire.row}{' and bombs' * forecast.bombs}"
    for overload in forecast.overloads:
        yield f"{'tears' if overload.torn else 'overloads'} wire {overload.row}"
    for hit in forecast.hits:
        piece = f"{'your' if hit.piece.owner == view.mover else 'their'} {called(view, hit.piece.kind)}"
        yield f"{hit.damage} to {piece}" if hit.hp_left else f"destroys {piece}"
    if forecast.keep_damage:
        yield f"{forecast.keep_damage} to their keep"
    if forecast.ground:
        yield f"wins {plural(len(forecast.ground), 'cell')}"
