"""The signs and names that the board, the log and the picture share."""

from collections.abc import Sequence

from engine.manafields.events import Who
from engine.manafields.grid import COLOURS, Colour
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


def called(view: View, key: str) -> str:
    """The setting's name for a race, a piece or a spell."""
    return view.setting.title(key).name


def whose(view: View, seat: int) -> str:
    return possessive(view.sides[seat].hero.name)


def spells_of(view: View, seat: int) -> tuple[str, ...]:
    race = view.sides[seat].race
    return (*SPELLS, RACIAL_SPELL[race]) if race else SPELLS


def in_danger(view: View, row: RowView) -> bool:
    """True if a plain three in this row would overload its wire."""
    wires = view.rules.wires
    return not row.torn and sum(row.wire) + 3 * wires.charge_per_gem >= wires.overload


def rows_named(rows: Sequence[int]) -> str:
    return f"wire {rows[0]}" if len(rows) == 1 else f"wires {rows[0]}-{rows[-1]}"
