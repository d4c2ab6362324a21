"""The board as text: both keeps, the gems and their wires, the pieces, and what can be done now."""

from itertools import zip_longest

from engine.manafields.grid import BOTTOM, COLOURS, LETTERS, TOP
from engine.manafields.view import PieceView, RowView, View
from gm.games.blocks import (
    Block,
    Cell,
    Inline,
    Meter,
    Span,
    Spans,
    bold,
    cell,
    grid,
    icon,
    joined,
    paragraph,
    spans,
    text_of,
)
from gm.games.manafields import card_text, choices
from gm.games.manafields.words import BRACKETS, SEAT_STYLES, called, gem, in_danger, style_of, tag, whose
from gm.text import YOU, plural

_LABEL = 4
_PITCH = 5
"""A column's width, which is also what a unit's tag needs to fit between two neighbours."""
_GEMS_AND_WIRE = 49
"""A board of more columns leaves less for its wires."""
_ROSTER = 27
_AIMED, _NEW = bold("*", "alert"), spans("'", "dim")


def board(view: View) -> list[Block]:
    if view.phase == "naming":
        return [paragraph("The setting is being named.")]
    if view.phase == "pick":
        return _picking(view)
    if not view.rows:
        return _prompt(view)
    return [*_keep(view, TOP), field(view), *_keep(view, BOTTOM), *_prompt(view)]


def _picking(view: View) -> list[Block]:
    picked = [
        paragraph((bold(side.hero.name), f" leads {called(view, side.race)} ({side.race})."))
        for side in view.sides
        if side.race
    ]
    picker = next(side.hero.name for side in view.sides if not side.race)
    ask = "Pick" if picker == YOU else f"{picker}, pick"
    return [*picked, *card_text.races(view), paragraph(bold(f"{ask} a race: red, blue or green."), gap=True)]


def _keep(view: View, seat: int) -> list[Block]:
    side, (opening, closing) = view.sides[seat], BRACKETS[seat]
    assert side.race
    title = (
        bold(
            (f"{opening} {closing} ", icon(card_text.hero_face(view, seat)), side.hero.name),
            SEAT_STYLES[seat],
        ),
        f", level {side.hero.level}" if side.hero.level else "",
        f" · {called(view, side.race)}, immune to ",
        gem(side.race),
    )
    mana = joined("  ", (gem(colour, f"{colour} {side.mana[colour]}") for colour in COLOURS))
    return [paragraph(title), Meter(side.hp, view.rules.keep.hp, spans((bold(f"{side.hp:3} HP   "), mana)))]


def keep_line(view: View, seat: int) -> Block:
    """All of a keep that changes, in one line."""
    side = view.sides[seat]
    mana = joined(" ", (gem(colour, f"{side.mana[colour]:2}") for colour in COLOURS))
    name = bold((icon(card_text.hero_face(view, seat)), side.hero.name), SEAT_STYLES[seat])
    return grid([[(bold(f"{side.hp:3} HP  "), mana), name]], 30, _GEMS_AND_WIRE)


def field(view: View, rulers: int = 2) -> Block:
    """The gems and their wires, with each side's pieces listed beside its own end."""
    columns = view.rules.board.columns
    wire_width = _GEMS_AND_WIRE - columns * _PITCH
    letters = [Cell(), *(cell(f" {letter}", "dim") for letter in LETTERS[:columns])]
    rows = [[*letters, cell("wire", "dim")]]
    for row in reversed(view.rows):
        if standing := [piece for piece in view.pieces if piece.line == row.number]:
            rows.append([Cell(), cell(_line(standing), columns=columns + 1)])
        rows.append([*map(cell, _marked(view, row)), cell(_wire(view, row, wire_width - 5))])
    rows += [[*letters, Cell()]] * (rulers - 1)

    top, bottom = (
        [_listed(view, piece) for piece in view.pieces if piece.owner == seat] for seat in (TOP, BOTTOM)
    )
    roster = [Cell(), *top, *[Cell()] * max(0, len(rows) - len(top) - len(bottom) - rulers), *bottom]
    beside = (
        [*(row or [Cell(columns=columns + 2)]), entry or Cell()] for row, entry in zip_longest(rows, roster)
    )
    return grid(beside, _LABEL, *[_PITCH] * columns, wire_width, _ROSTER, drawing=True)


def gems(row: RowView) -> list[Inline]:
    """A row's number, and then each gem in its owner's brackets."""
    cells: list[Inline] = [(spans(f"{row.number:2}", "dim"), bold("~" * bool(row.frozen_for), "cyan"))]
    for colour, owner in zip(row.gems, row.owners, strict=True):
        opening, closing = (" ", " ") if owner is None else BRACKETS[owner]
        cells.append(spans((opening, gem(colour), closing), "" if owner is None else SEAT_STYLES[owner]))
    return cells


def _marked(view: View, row: RowView) -> list[Inline]:
    """A row's gems, with a sign after those that the last move named or changed."""
    label, *cells = gems(row)
    names = (f"{letter}{row.number}" for letter in LETTERS)
    marks = (_AIMED if name in view.last.aimed else _NEW if name in view.last.gems else () for name in names)
    return [label, *zip(cells, marks, strict=False)]


def _wire(view: View, row: RowView, room: int) -> Inline:
    if row.torn:
        return spans(" × torn", "dim")
    total, most = sum(row.wire), max(1, view.rules.wires.overload - 1)
    width = min(room, most)
    sparks = [colour for colour, count in zip(COLOURS, row.wire, strict=True) for _ in range(count)]
    lit = min(width, -(-total * width // most))
    return (
        (bold(f"{total:2}!", "alert"), " ") if in_danger(view, row) else f"{total or '':2}  ",
        [Span("|", style_of(sparks[index * total // lit])) for index in range(lit)],
        spans("·" * (width - lit), "dim"),
    )


def _line(standing: list[PieceView]) -> Spans:
    """The line between two rows, drawn only where pieces stand on it."""
    shield = next((piece for piece in standing if piece.kind == "shield"), None)
    tags = [
        (unit.columns[0] * _PITCH + 2, tag(unit, _PITCH + 2 if unit.kind == "tower" else 0))
        for unit in sorted(standing, key=lambda unit: unit.columns)
        if unit is not shield
    ]
    if shield:
        tags.append((len(shield.columns) * _PITCH - 2, tag(shield)))
    line: Spans = ()
    for start, label in tags:
        room = start - len(text_of(line))
        line += spans((spans("═" * room, SEAT_STYLES[shield.owner]) if shield else " " * room, label))
    return line


def _listed(view: View, piece: PieceView) -> Cell:
    """A piece in the list beside the board: its HP, and its charge toward the next attack."""
    if piece.kind == "shield":
        charge = f"+{piece.charge}"
    elif piece.full_charge <= 3:
        charge = ("|" * piece.charge).ljust(piece.full_charge, "·")
    else:
        charge = f"{piece.charge}/{piece.full_charge}"
    title, mark = view.setting.title(piece.kind), _AIMED if piece.id in view.last.pieces else " "
    name = (tag(piece), mark, icon(card_text.face(title)), title.name)
    return cell(name, end=(f"{piece.hp}hp ", spans(f"{charge:3}", "yellow")))


def _prompt(view: View) -> list[Block]:
    if view.winners is not None:
        return [paragraph(bold(verdict(view)))]
    # On a short screen, the upper keep has scrolled away by now.
    enemy = f"Enemy keep: {view.sides[1 - view.mover].hp} HP."
    status = paragraph(joined(" ", (bold(f"{turn(view)}."), enemy, warnings(view))))
    return [status, *choices.summary(view)] if view.seat == view.mover else [status]


def turn(view: View) -> str:
    return f"Round {view.round}, {whose(view, view.mover)} turn: {plural(view.actions, 'action')} left"


def warnings(view: View) -> Spans:
    frozen = ", ".join(str(row.number) for row in view.rows if view.mover in row.frozen_for)
    frost = spans(frozen and f"Frozen (~): row {frozen}.", "cyan")
    return joined(" ", (spans("Sandbox." * view.sandbox, "magenta"), blackout_warning(view), frost))


def blackout_warning(view: View) -> Spans:
    blackout = view.rules.blackout
    if view.round >= blackout.round:
        return spans(f"Blackout: no healing, −{blackout.damage} to both keeps each round.", "red")
    is_near = view.round >= blackout.round - 3
    return spans(f"The blackout begins in round {blackout.round}." * is_near, "yellow")


def verdict(view: View) -> str:
    if not view.winners:
        return f"A draw in round {view.round}: both keeps fell together."
    winner = view.sides[view.winners[0]]
    wins = "win" if winner.hero.name == YOU else "wins"
    return f"{winner.hero.name} {wins} in round {view.round}, with {winner.hp} HP left."


def progress(view: View) -> str:
    if not view.round:
        return "not begun"
    return f"round {view.round}, keeps {view.sides[0].hp} and {view.sides[1].hp}"
