"""The board as text: both keeps, the gems and their wires, the pieces, and what can be done now."""

from itertools import zip_longest

from rich.text import Text

from engine.manafields.grid import BOTTOM, COLOURS, LETTERS, TOP
from engine.manafields.view import PieceView, RowView, View
from gm.games.manafields import offers, reference
from gm.games.manafields.marks import BRACKETS, SEAT_STYLES, STYLES, called, gem, in_danger, tag, whose
from gm.text import WIDTH, YOU, bar, fit, plural, wrap

MARGIN = 4
PITCH = 5
"""A column's width, which is also what a unit's tag needs to fit between two neighbours."""
WIRES_END = 53


def board(view: View) -> list[Text]:
    if view.phase == "naming":
        return [Text("The setting is being named.")]
    if view.phase == "pick":
        return _picking(view)
    if not view.rows:
        return _prompt(view)
    return [*_keep(view, TOP), *_field(view), *_keep(view, BOTTOM), *_prompt(view)]


def _picking(view: View) -> list[Text]:
    lines = []
    for side in view.sides:
        if side.race:
            lines += wrap(
                Text.assemble((side.hero.name, "bold"), f" leads {called(view, side.race)} ({side.race}).")
            )
    picker = next(side.hero.name for side in view.sides if not side.race)
    ask = "Pick" if picker == YOU else f"{picker}, pick"
    return [
        *lines,
        Text(),
        *reference.races(view),
        Text(),
        *wrap(Text(f"{ask} a race: red, blue or green.", "bold")),
    ]


def _keep(view: View, seat: int) -> list[Text]:
    side, (opening, closing) = view.sides[seat], BRACKETS[seat]
    assert side.race
    title = Text.assemble(
        (f"{opening} {closing} {side.hero.name}", f"bold {SEAT_STYLES[seat]}"),
        f", level {side.hero.level}" if side.hero.level else "",
        f" · {called(view, side.race)}, immune to ",
        gem(side.race),
    )
    mana = Text("  ").join(gem(colour, f"{colour} {side.mana[colour]}") for colour in COLOURS)
    status = Text.assemble(
        " " * MARGIN, bar(side.hp, view.rules.keep.hp, 12), (f" {side.hp:3} HP   ", "bold"), mana
    )
    return [*wrap(title), status]


def _field(view: View) -> list[Text]:
    letters = "".join(f" {letter}".ljust(PITCH) for letter in LETTERS[: view.rules.board.columns])
    lines = [Text(f"{'':{MARGIN}}{letters}wire", "dim")]
    for row in reversed(view.rows):
        if standing := [piece for piece in view.pieces if piece.line == row.number]:
            lines.append(_line(view, standing))
        lines.append(_row(view, row))
    lines.append(Text(f"{'':{MARGIN}}{letters}".rstrip(), "dim"))

    top, bottom = (
        [_card(view, piece) for piece in view.pieces if piece.owner == seat] for seat in (TOP, BOTTOM)
    )
    roster = [Text(), *top, *[Text()] * max(0, len(lines) - len(top) - len(bottom) - 2), *bottom]
    return [
        Text.assemble(line, " " * (WIRES_END - line.cell_len), card) if card else line
        for line, card in zip_longest(lines, roster, fillvalue=Text())
    ]


def _row(view: View, row: RowView) -> Text:
    line = Text.assemble(
        (f"{row.number:2}", "dim"), ("~" if row.frozen_for else " ", "bold bright_cyan"), " "
    )
    for colour, owner in zip(row.gems, row.owners, strict=True):
        if owner is None:
            line += Text.assemble(" ", gem(colour), " ")
        else:
            opening, closing = ((bracket, SEAT_STYLES[owner]) for bracket in BRACKETS[owner])
            line += Text.assemble(opening, gem(colour), closing)
        line.append(" " * (PITCH - 3))
    return line + _wire(view, row, WIRES_END - line.cell_len - 5)


def _wire(view: View, row: RowView, room: int) -> Text:
    if row.torn:
        return Text(" × torn", "dim")
    total, most = sum(row.wire), max(1, view.rules.wires.overload - 1)
    width = min(room, most)
    sparks = [colour for colour, count in zip(COLOURS, row.wire, strict=True) for _ in range(count)]
    lit = min(width, -(-total * width // most))
    wire = (
        Text.assemble((f"{total:2}!", "bold reverse bright_red"), " ")
        if in_danger(view, row)
        else Text(f"{total or '':2}  ")
    )
    for index in range(lit):
        wire.append("|", STYLES[sparks[index * total // lit]])
    return wire.append("·" * (width - lit), "dim")


def _line(view: View, standing: list[PieceView]) -> Text:
    """The line between two rows, drawn only where pieces stand on it."""
    shield = next((piece for piece in standing if piece.kind == "shield"), None)
    fill, style = ("═", SEAT_STYLES[shield.owner]) if shield else (" ", "")
    line = Text(" " * MARGIN)
    for unit in sorted((piece for piece in standing if piece is not shield), key=lambda unit: unit.columns):
        label = tag(unit, PITCH + 2 if unit.kind == "tower" else 0)
        gap_after_its_first_column = MARGIN + unit.columns[0] * PITCH + 2
        line.append(fill * (gap_after_its_first_column - line.cell_len), style)
        line += label
    if shield:
        line.append(fill * (MARGIN + len(shield.columns) * PITCH - 2 - line.cell_len), style)
        line += tag(shield)
    return line


def _card(view: View, piece: PieceView) -> Text:
    """A piece in the list beside the board: its HP, and its charge toward the next attack."""
    if piece.kind == "shield":
        charge = f"+{piece.charge}"
    elif piece.full_charge <= 3:
        charge = ("|" * piece.charge).ljust(piece.full_charge, "·")
    else:
        charge = f"{piece.charge}/{piece.full_charge}"
    label = tag(piece)
    name = fit(f" {called(view, piece.kind)}", WIDTH - WIRES_END - label.cell_len - 9)
    return Text.assemble(label, name, f"{piece.hp:3}hp ", (charge, "yellow"))


def _prompt(view: View) -> list[Text]:
    if view.winners is not None:
        return wrap(Text(verdict(view), "bold"))
    # On a short screen, the upper keep has scrolled away by now.
    enemy = f" Enemy keep: {view.sides[1 - view.mover].hp} HP."
    lines = wrap(Text.assemble((f"{turn(view)}.", "bold"), enemy, warnings(view)))
    return [*lines, *offers.summary(view)] if view.seat == view.mover else lines


def turn(view: View) -> str:
    return f"Round {view.round}, {whose(view, view.mover)} turn: {plural(view.actions, 'action')} left"


def warnings(view: View) -> Text:
    blackout, notes = view.rules.blackout, Text()
    if view.round >= blackout.round:
        notes.append(f" Blackout: no healing, −{blackout.damage} to both keeps each round.", "red")
    elif view.round >= blackout.round - 3:
        notes.append(f" The blackout begins in round {blackout.round}.", "yellow")
    if frozen := [str(row.number) for row in view.rows if view.mover in row.frozen_for]:
        notes.append(f" Frozen (~): row {', '.join(frozen)}.", "bright_cyan")
    return notes


def verdict(view: View) -> str:
    if not view.winners:
        return f"A draw in round {view.round}: both keeps fell together."
    winner = view.sides[view.winners[0]]
    wins = "win" if winner.hero.name == YOU else "wins"
    return f"{winner.hero.name} {wins} in round {view.round}, with {winner.hp} HP left."
