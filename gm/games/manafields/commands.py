"""The words that only show something."""

from engine.game import write_move
from engine.manafields.sandbox import FORMS
from engine.manafields.view import View
from gm.games.blocks import Block, bold, cell, grid, icon, joined, paragraph, spans
from gm.games.kit import Command
from gm.games.manafields import card_text, choices, picture
from gm.games.manafields.card_text import ARGUMENTS, effect, face
from gm.games.manafields.faces import price_of
from gm.games.manafields.positions import edits_of
from gm.games.manafields.words import called, in_danger, points, reader, spells_of

_USAGE = 15


def book(view: View, rest: str = "") -> list[Block]:
    castable = {move[0] for move in view.moves if view.seat == view.mover}
    shown: list[Block] = []
    for verb in spells_of(view, reader(view)):
        price = price_of(verb, view.rules)
        facts = (
            points(price) if any(price) else "free",
            (icon(face(view.setting.title(verb))), called(view, verb)),
            spans("ready" * (verb in castable), "green"),
        )
        shown.append(paragraph(joined(" · ", facts), label=bold(f"{verb} {ARGUMENTS[verb]}".ljust(_USAGE))))
        shown.append(paragraph(effect(view, verb), "dim", depth=2))
    return [
        *shown,
        paragraph("A NODE is a corner: bc4 is where b4, c4, b5 and c5 meet. LINE 4 lies above row 4."),
        paragraph("A TARGET is `enemy`, your own `keep`, or a piece's number."),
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


def position(view: View, rest: str = "") -> list[Block]:
    if not view.rows:
        return [paragraph("The board has not been dealt.")]
    return [paragraph(write_move(edit)) for edit in edits_of(view)]


def sandbox(view: View, rest: str = "") -> list[Block]:
    how = (
        "Edits are free, and `undo` takes them back." if view.sandbox else "`--option sandbox=on` starts one."
    )
    return [
        paragraph(f"In a sandbox you can set anything. It is never ranked. {how}"),
        grid((bold(form), about) for form, about in FORMS.items()),
        paragraph("`position` writes any board out as such lines, to paste into a sandbox."),
    ]


COMMANDS: dict[str, Command[View]] = {
    "moves": Command("every swap and spell open now, with what it would do", choices.moves),
    "book": Command("the spells and their prices", book, picture=picture.book),
    "race": Command("the three races", card_text.races),
    "wires": Command("each wire's charge by colour", wires),
    "position": Command("this position as text, for a sandbox to load", position),
    "sandbox": Command("what a sandbox lets you set", sandbox),
}
