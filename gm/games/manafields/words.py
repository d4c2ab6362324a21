"""The signs and names that the board, the log and the picture share."""

from collections.abc import Sequence

from engine.manafields.events import Cast, Who
from engine.manafields.grid import COLOURS, LETTERS, Colour, rows_around
from engine.manafields.rules import RACIAL_SPELL, SPELLS
from engine.manafields.view import PieceView, RowView, View
from gm.games.blocks import Spans, Style, bold, joined, spans
from gm.text import possessive

GLYPHS: dict[Colour, str] = {"red": "▲", "blue": "■", "green": "♣", "yellow": "★", "purple": "♦"}
BRACKETS = (("[", "]"), ("(", ")"))
"""What encloses each seat's cells and pieces, so that sides differ without colour too."""
SEAT_STYLES: tuple[Style, ...] = ("teal", "orange")


def style_of(colour: Colour) -> Style:
    return "magenta" if colour == "purple" else colour


def gem(colour: Colour, amount: int | str = "") -> Spans:
    return spans(f"{amount}{GLYPHS[colour]}", style_of(colour))


def points(amounts: Sequence[int], sign: str = "") -> Spans:
    """`3▲ 1■`, leaving out the colours that have none."""
    parts = [gem(colour, f"{sign}{count}") for colour, count in zip(COLOURS, amounts, strict=True) if count]
    return joined(" ", parts) or spans("nothing")


def code(piece: Who | PieceView) -> str:
    return f"{piece.kind[0].upper()}{piece.id}"


def tag(piece: Who | PieceView, width: int = 0) -> Spans:
    opening, closing = BRACKETS[piece.owner]
    return bold(f"{opening}{code(piece):=^{width}}{closing}", SEAT_STYLES[piece.owner])


def place_of(piece: PieceView) -> str | int:
    """As a move would name it: a unit's node, or a shield's line."""
    column = piece.columns[0]
    return piece.line if piece.kind == "shield" else f"{LETTERS[column : column + 2]}{piece.line}"


def called(view: View, key: str) -> str:
    """The setting's name for a race, a piece or a spell."""
    return view.setting.title(key).name


def whose(view: View, seat: int) -> str:
    return possessive(view.sides[seat].hero.name)


def reader(view: View) -> int:
    """The seat whose book is shown. An onlooker reads the mover's."""
    return view.mover if view.seat is None else view.seat


def spells_of(view: View, seat: int) -> tuple[str, ...]:
    race = view.sides[seat].race
    return (*SPELLS, RACIAL_SPELL[race]) if race else SPELLS


def danger_from(view: View) -> int:
    """The charge from which a plain three in a row would overload its wire."""
    return view.rules.wires.overload - 3 * view.rules.wires.charge_per_gem


def in_danger(view: View, row: RowView) -> bool:
    return not row.torn and sum(row.wire) >= danger_from(view)


def rows_named(rows: Sequence[int]) -> str:
    return f"wire {rows[0]}" if len(rows) == 1 else f"wires {rows[0]}-{rows[-1]}"


def rows_cast_on(view: View, cast: Cast) -> tuple[int, ...]:
    """The rows that a spell covers. Empty unless it names a row."""
    spells, races = view.rules.spells, view.rules.races
    count = {
        "collect": spells.collect.rows,
        "frost": spells.frost.rows,
        "rewire": 1,
        "killer": races.red.rows_burned,
        "storm": races.blue.rows_burned,
        "armor": races.green.rows_burned,
    }.get(cast.spell, 0)
    return rows_around(view.rules.board.rows, cast.at, count, cast.seat) if isinstance(cast.at, int) else ()
