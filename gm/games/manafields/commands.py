"""The words that only show something."""

from engine.manafields.rules import SPELLS
from engine.manafields.view import View
from gm.games.blocks import Block, bold, cell, grid, joined, paragraph, spans
from gm.games.kit import Command
from gm.games.manafields import card_text, choices
from gm.games.manafields.card_text import ARGUMENTS, effect
from gm.games.manafields.words import called, in_danger, points, spells_of

_USAGE = 15


def book(view: View, rest: str = "") -> list[Block]:
    castable = {move[0] for move in view.moves if view.seat == view.mover}
    shown: list[Block] = []
    for verb in spells_of(view, view.mover if view.seat is None else view.seat):
        price = view.rules.spells.price(verb) if verb in SPELLS else ()
        facts = (
            points(price) if any(price) else "free",
            called(view, verb),
            spans("ready" * (verb in castable), "green"),
        )
        shown.append(paragraph(joined(" · ", facts), label=bold(f"{verb} {ARGUMENTS[verb]}".ljust(_USAGE))))
        shown.append(paragraph(effect(view, verb), "dim", depth=2))
    return [
        *shown,
        paragraph("A NODE is a corner: bc4 is where b4, c4, b5 and c5 meet. LINE 4 lies above row 4."),
    ]


def wires(view: View, rest: str = "") -> list[Block]:
    rows = (
        (
            cell(end=str(row.number)),
            cell(end=str(sum(row.wire))),
            (
                "torn" if row.torn else points(row.wire),
                spans("  a three here overloads it" * in_danger(view, row), "red"),
            ),
        )
        for row in reversed(view.rows)
    )
    return [paragraph(bold(f"A wire overloads at {view.rules.wires.overload}.")), grid(rows, 2, 3)]


COMMANDS: dict[str, Command[View]] = {
    "moves": Command("every swap and spell open now, with what it would do", choices.moves),
    "book": Command("the spells and their prices", book),
    "race": Command("the three races", card_text.races),
    "wires": Command("each wire's charge by colour", wires),
}
