"""The signs and names that the board, the log and the picture share."""

from collections.abc import Sequence

from rich.text import Text

from engine.manafields.events import Who
from engine.manafields.grid import COLOURS, Colour
from engine.manafields.rules import RACIAL_SPELL, SPELLS
from engine.manafields.view import PieceView, RowView, View
from gm.text import possessive

GLYPHS: dict[Colour, str] = {"red": "▲", "blue": "■", "green": "♣", "yellow": "★", "purple": "●"}
STYLES: dict[Colour, str] = {
    "red": "bright_red",
    "blue": "dodger_blue1",
    "green": "green3",
    "yellow": "gold3",
    "purple": "bright_magenta",
}
BRACKETS = (("[", "]"), ("(", ")"))
"""What encloses each seat's cells and pieces, so that sides differ without colour too."""
SEAT_STYLES = ("dark_cyan", "dark_orange3")


def gem(colour: Colour, amount: int | str = "") -> Text:
    return Text.assemble((f"{amount}{GLYPHS[colour]}", STYLES[colour]))


def points(amounts: Sequence[int], sign: str = "") -> Text:
    """`3▲ 1■`, leaving out the colours that have none."""
    parts = [gem(colour, f"{sign}{count}") for colour, count in zip(COLOURS, amounts, strict=True) if count]
    return Text(" ").join(parts) if parts else Text("nothing")


def code(piece: Who | PieceView) -> str:
    return f"{piece.kind[0].upper()}{piece.id}"


def tag(piece: Who | PieceView, width: int = 0) -> Text:
    opening, closing = BRACKETS[piece.owner]
    return Text.assemble((f"{opening}{code(piece):=^{width}}{closing}", f"bold {SEAT_STYLES[piece.owner]}"))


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
