"""The board for a narrow screen with buttons: a slim grid, and then one thing a line."""

from engine.manafields.grid import BOTTOM, COLOURS, LETTERS, TOP
from engine.manafields.view import PieceView, RowView, View
from gm.games.blocks import Block, grid, heading, icon, joined, paragraph
from gm.games.manafields import board
from gm.games.manafields.card_text import face, hero_face
from gm.games.manafields.words import BRACKETS, called, gem, in_danger, tag


def pocket(view: View) -> list[Block]:
    if not view.rows:
        return board.board(view)
    columns = view.rules.board.columns
    letters = ["", *(f" {letter}" for letter in LETTERS[:columns]), " wire"]
    rows = ([*board.gems(row), f" {_wire(view, row)}"] for row in reversed(view.rows))
    shown = [
        *_side(view, TOP),
        grid([letters, *rows], *[3] * (1 + columns), drawing=True),
        *_side(view, BOTTOM),
    ]
    if view.winners is not None:
        return [*shown, heading(board.verdict(view))]
    warnings = board.warnings(view)
    return [*shown, heading(board.turn(view)), *([paragraph(warnings)] if warnings else [])]


def _wire(view: View, row: RowView) -> str:
    return "torn" if row.torn else f"{sum(row.wire)}{'!' * in_danger(view, row)}"


def _side(view: View, seat: int) -> list[Block]:
    side = view.sides[seat]
    assert side.race
    return [
        heading(
            (f"{' '.join(BRACKETS[seat])} ", icon(hero_face(view, seat)), f"{side.hero.name} · {side.hp} HP")
        ),
        paragraph((f"{called(view, side.race)}, immune to ", gem(side.race))),
        paragraph(
            ("Mana: ", joined(", ", (gem(colour, f"{colour} {side.mana[colour]}") for colour in COLOURS)))
        ),
        *(_piece(view, piece) for piece in view.pieces if piece.owner == seat),
    ]


def _piece(view: View, piece: PieceView) -> Block:
    place = f"{LETTERS[piece.columns[0]]} to {LETTERS[piece.columns[-1]]} above row {piece.line}"
    charge = f"+{piece.charge}" if piece.kind == "shield" else f"{piece.charge}/{piece.full_charge}"
    title = view.setting.title(piece.kind)
    return paragraph(
        (tag(piece), " ", icon(face(title)), f"{title.name}, {place}: {piece.hp} HP, charge {charge}")
    )
