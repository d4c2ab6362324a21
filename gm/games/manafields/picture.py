"""The board as an upright picture that reads on a phone."""

import math

from engine.manafields.grid import BOTTOM, COLOURS, LETTERS, TOP, Colour
from engine.manafields.view import PieceView, RowView, View
from gm.drawing import BAD, CHALK, MIST, NIGHT, Disc, Drawing, Emoji, Mark, Panel, Polygon, Words
from gm.games import tiles
from gm.games.manafields.card_text import face, hero_face
from gm.games.manafields.faces import card_face
from gm.games.manafields.words import called, code, in_danger, reader, spells_of

CELL, LEFT, WIRE, BANNER, RULER = 84, 56, 200, 124, 36
NEUTRAL, ICE = "#1d2129", "#bfeaff"
GEMS: dict[Colour, str] = {
    "red": "#f4534d",
    "blue": "#5b9bff",
    "green": "#45cf72",
    "yellow": "#ffd84a",
    "purple": "#c983ff",
}
SEAT = ("#4fe0e6", "#ffa24d")
GROUND = ("#124650", "#54341a")


def picture(view: View) -> Drawing | None:
    return _Board(view).drawn() if view.rows else None


def book(view: View) -> Drawing | None:
    if not view.rows:
        return None
    drawing, theme = Drawing("The book of spells."), view.setting.theme
    tiles.title(drawing, theme, "the book")
    titles = map(view.setting.title, spells_of(view, reader(view)))
    faces = (card_face(title, view.rules, theme) for title in titles)
    tiles.cards(drawing, list(map(tiles.Tile, faces)))
    return drawing


def _text(x: float, y: float, text: str, size: int, colour: str = CHALK, anchor: str = "mm") -> Words:
    return Words((x, y), text, size, colour, anchor=anchor)


def _gem(colour: Colour, x: float, y: float, radius: float) -> list[Mark]:
    """Each colour has a shape of its own."""
    fill = GEMS[colour]
    if colour == "purple":
        return [Disc((x, y), radius * 0.92, fill)]
    if colour == "green":
        leaves = ((0, -0.5), (-0.55, 0.3), (0.55, 0.3), (0, 0.1))
        return [
            Disc((x + across * radius, y + down * radius), radius * 0.55, fill) for across, down in leaves
        ]
    reaches, start = {"red": ((1.25,) * 3, 0), "blue": ((1.2,) * 4, 0.5), "yellow": ((1.2, 0.5) * 5, 0)}[
        colour
    ]
    y += radius / 4 * (colour == "red")
    turns = (math.tau * (corner + start) / len(reaches) for corner in range(len(reaches)))
    corners = zip(turns, reaches, strict=True)
    return [
        Polygon(
            tuple(
                (round(x + radius * r * math.sin(t)), round(y - radius * r * math.cos(t))) for t, r in corners
            ),
            fill,
        )
    ]


class _Board:
    def __init__(self, view: View) -> None:
        self.view = view
        self.right = LEFT + CELL * view.rules.board.columns
        self.floor = BANNER + RULER + CELL * len(view.rows)
        self.width = self.right + WIRE
        keeps = " against ".join(f"{side.hero.name} at {side.hp} HP" for side in view.sides)
        self.drawing = Drawing(
            f"The board in round {view.round}: {keeps}.", self.width, self.floor + RULER + BANNER
        )
        self.add = self.drawing.add

    def drawn(self) -> Drawing:
        self._banner(TOP, 0)
        self._banner(BOTTOM, self.floor + RULER)
        for y in (BANNER + RULER / 2, self.floor + RULER / 2):
            for column, letter in enumerate(LETTERS[: self.view.rules.board.columns]):
                self.add(_text(LEFT + CELL * (column + 0.5), y, letter, 28))
        overload = f"overload at {self.view.rules.wires.overload}"
        self.add(_text(self.right + WIRE / 2, BANNER + RULER / 2, overload, 22, MIST))
        for row in self.view.rows:
            self._row(row)
            self._wire(row)
        for piece in sorted(self.view.pieces, key=lambda piece: piece.kind != "shield"):
            (self._shield if piece.kind == "shield" else self._unit)(piece)
        return self.drawing

    def _above(self, row: int) -> int:
        """The height of the line above a row."""
        return self.floor - CELL * row

    def _banner(self, seat: int, y: int) -> None:
        view, side, width = self.view, self.view.sides[seat], self.width
        assert side.race
        moving = view.phase == "play" and view.mover == seat
        status = "winner" if seat in (view.winners or ()) else f"actions: {view.actions}" * moving
        title = f"{side.hero.name}, {called(view, side.race)}"
        length = round(232 * min(1, side.hp / view.rules.keep.hp))
        self.add(
            Panel((8, y + 6, width - 8, y + BANNER - 6), GROUND[seat], SEAT[seat] if moving else None, 14),
            Words((width - 24, y + 32), status, 28, anchor="rm", bold=True),
            Disc((44, y + 34), 21, CHALK),
            Emoji((44, y + 34), hero_face(view, seat), 38),
            *_gem(side.race, 86, y + 32, 12),
            Words((106, y + 32), title, 26, SEAT[seat], width - 146 - 14 * len(status)),
            Panel((24, y + 62, 264, y + 102), NIGHT, radius=8),
            Panel((28, y + 66, 28 + length, y + 98), "#2c8a4e" if length > 58 else "#b8322c", radius=0),
            _text(144, y + 82, f"{side.hp} HP", 28),
        )
        for index, colour in enumerate(COLOURS):
            x = 304 + index * (width - 300) / len(COLOURS)
            self.add(
                *_gem(colour, x, y + 82, 15), _text(x + 20, y + 82, str(side.mana[colour]), 28, anchor="lm")
            )

    def _row(self, row: RowView) -> None:
        y = self._above(row.number)
        self.add(_text(LEFT / 2, y + CELL / 2, str(row.number), 28, ICE if row.frozen_for else CHALK))
        for column, (colour, owner) in enumerate(zip(row.gems, row.owners, strict=True)):
            x = LEFT + CELL * column
            middle, ground = x + CELL / 2, NEUTRAL if owner is None else GROUND[owner]
            self.add(Panel((x + 1, y + 1, x + CELL - 2, y + CELL - 2), ground, radius=0))
            if owner is not None:  # a notch on the owner's side, for eyes that cannot tell the tints apart
                edge, tip = (y + CELL - 2, y + CELL - 11) if owner == BOTTOM else (y + 1, y + 10)
                self.add(Polygon(((middle - 9, edge), (middle + 9, edge), (middle, tip)), SEAT[owner]))
            self.add(*_gem(colour, middle, y + CELL / 2, 22))
        if row.frozen_for:
            self.add(
                Panel((6, y + 2, self.right, y + CELL - 3), None, ICE),
                _text(LEFT / 2 + 2, y + CELL - 17, "frost", 17, ICE),
            )

    def _wire(self, row: RowView) -> None:
        y, start, end = self._above(row.number) + CELL // 2, self.right + 12, self.width - 58
        if row.torn:
            self.add(_text((start + end) / 2, y, "— torn —", 26, BAD))
            return
        danger = in_danger(self.view, row)
        self.add(Panel((start - 3, y - 15, end + 3, y + 15), NEUTRAL, BAD if danger else None, 0))
        step, x = (end - start) / max(self.view.rules.wires.overload, sum(row.wire)), float(start)
        for colour, count in zip(COLOURS, row.wire, strict=True):
            if count:
                self.add(
                    Panel((round(x), y - 10, round(x := x + count * step), y + 10), GEMS[colour], radius=0)
                )
        self.add(_text(end + 28, y, f"{sum(row.wire)}{'!' * danger}", 28, BAD if danger else CHALK))

    def _shield(self, shield: PieceView) -> None:
        y, fill = self._above(shield.line), SEAT[shield.owner]
        pads = LEFT + CELL // 2, self.right - CELL // 2
        self.add(
            Panel((LEFT, y - 4, self.right + 12, y + 4), fill, radius=0),
            *(Panel((pad - 18, y - 10, pad + 18, y + 10), fill, radius=4) for pad in pads),
            Panel((self.right + 8, y - 17, self.width - 10, y + 17), fill, radius=8),
            _text(self.right + WIRE / 2, y, f"{code(shield)} {shield.hp} HP +{shield.charge}", 23, NIGHT),
        )

    def _unit(self, unit: PieceView) -> None:
        """A badge on its node: its face and number, its HP, and a pip for each charge toward its attack."""
        y = self._above(unit.line)
        left, right = LEFT + CELL * (unit.columns[0] + 1), LEFT + CELL * unit.columns[-1]
        x, fill, emoji = (left + right) / 2, SEAT[unit.owner], face(self.view.setting.title(unit.kind))
        self.add(Panel((left - 32, y - 35, right + 32, y + 35), fill, NIGHT, 14))
        if unit.kind == "tower":
            self.add(
                Emoji((x, y - 6), emoji, 50),
                _text(left, y, code(unit), 24, NIGHT),
                _text(right, y, str(unit.hp), 28, NIGHT),
            )
        else:
            self.add(
                Emoji((x - 12, y - 15), emoji, 34),
                _text(x + 17, y - 16, str(unit.id), 20, NIGHT),
                _text(x, y + 9, str(unit.hp), 24, NIGHT),
            )
        pitch = min(10, 30 / unit.full_charge)
        for pip in range(unit.full_charge):
            middle = x + (pip - (unit.full_charge - 1) / 2) * pitch
            self.add(Disc((middle, y + 26), 4, NIGHT if pip < unit.charge else fill, NIGHT))
