"""The board for a narrow screen with buttons: a slim grid, and then one thing a line."""

from rich.text import Text

from engine.manafields.grid import BOTTOM, COLOURS, LETTERS, TOP
from engine.manafields.view import PieceView, RowView, View
from gm.games.manafields import board
from gm.games.manafields.marks import BRACKETS, called, gem, in_danger, tag
from gm.text import heading


def pocket(view: View) -> list[Text]:
    if not view.rows:
        return board.board(view)
    letters = "".join(f" {letter} " for letter in LETTERS[: view.rules.board.columns])
    grid = [f"   {letters} wire", *(_row(view, row) for row in reversed(view.rows))]
    lines = [*_side(view, TOP), *(Text(line, "code") for line in grid), *_side(view, BOTTOM)]
    if view.winners is not None:
        return [*lines, heading(board.verdict(view))]
    return [*lines, heading(board.turn(view)), board.warnings(view)]


def _row(view: View, row: RowView) -> str:
    cells = (
        gem(colour).plain.join("  " if owner is None else BRACKETS[owner])
        for colour, owner in zip(row.gems, row.owners, strict=True)
    )
    wire = "torn" if row.torn else f"{sum(row.wire)}{'!' * in_danger(view, row)}"
    return f"{row.number:2}{'~' if row.frozen_for else ' '}{''.join(cells)} {wire}"


def _side(view: View, seat: int) -> list[Text]:
    side = view.sides[seat]
    assert side.race
    return [
        heading(f"{' '.join(BRACKETS[seat])} {side.hero.name} · {side.hp} HP"),
        Text(f"{called(view, side.race)}, immune to {gem(side.race).plain}"),
        Text("Mana: " + ", ".join(gem(colour, f"{colour} {side.mana[colour]}").plain for colour in COLOURS)),
        *(_piece(view, piece) for piece in view.pieces if piece.owner == seat),
    ]


def _piece(view: View, piece: PieceView) -> Text:
    place = f"{LETTERS[piece.columns[0]]} to {LETTERS[piece.columns[-1]]} above row {piece.line}"
    charge = f"+{piece.charge}" if piece.kind == "shield" else f"{piece.charge}/{piece.full_charge}"
    return Text(f"{tag(piece).plain} {called(view, piece.kind)}, {place}: {piece.hp} HP, charge {charge}")
