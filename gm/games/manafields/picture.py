"""The board as an upright picture that reads on a phone."""

import math

from PIL import Image, ImageDraw

from engine.manafields.grid import BOTTOM, COLOURS, LETTERS, TOP, Colour
from engine.manafields.view import PieceView, RowView, View
from gm.games.manafields.card_text import face, hero_face
from gm.games.manafields.words import called, code, in_danger
from gm.pictures.art import stamp
from gm.pictures.text import font, shortened, write

CELL, LEFT, WIRE, BANNER, RULER = 84, 56, 200, 124, 36
BACKGROUND, NEUTRAL, INK, FAINT, DANGER, ICE = (
    "#12151c",
    "#1d2129",
    "#f2f4f8",
    "#98a1b3",
    "#ff5a52",
    "#bfeaff",
)
GEMS: dict[Colour, str] = {
    "red": "#f4534d",
    "blue": "#5b9bff",
    "green": "#45cf72",
    "yellow": "#ffd84a",
    "purple": "#c983ff",
}
SEAT = ("#4fe0e6", "#ffa24d")
GROUND = ("#124650", "#54341a")


def picture(view: View) -> Image.Image | None:
    return _Painter(view).paint() if view.rows else None


class _Painter:
    def __init__(self, view: View) -> None:
        self.view = view
        self.right = LEFT + CELL * view.rules.board.columns
        self.floor = BANNER + RULER + CELL * len(view.rows)
        self.image = Image.new("RGB", (self.right + WIRE, self.floor + RULER + BANNER), BACKGROUND)
        self.draw = ImageDraw.Draw(self.image)

    def paint(self) -> Image.Image:
        self._banner(TOP, 0)
        self._banner(BOTTOM, self.floor + RULER)
        for y in (BANNER + RULER / 2, self.floor + RULER / 2):
            for column, letter in enumerate(LETTERS[: self.view.rules.board.columns]):
                self._text(LEFT + CELL * (column + 0.5), y, letter, 28)
        self._text(
            self.right + WIRE / 2,
            BANNER + RULER / 2,
            f"overload at {self.view.rules.wires.overload}",
            22,
            FAINT,
        )
        for row in self.view.rows:
            self._row(row)
            self._wire(row)
        for piece in sorted(self.view.pieces, key=lambda piece: piece.kind != "shield"):
            if piece.kind == "shield":
                self._shield(piece)
            else:
                self._unit(piece)
        return self.image

    def _text(self, x: float, y: float, text: str, size: int, fill: str = INK, anchor: str = "mm") -> None:
        write(self.draw, (x, y), text, size, fill, anchor=anchor)

    def _above(self, row: int) -> int:
        """The height of the line above a row."""
        return self.floor - CELL * row

    def _banner(self, seat: int, y: int) -> None:
        view, side, width = self.view, self.view.sides[seat], self.image.width
        assert side.race
        moving = view.phase == "play" and view.mover == seat
        self.draw.rounded_rectangle(
            (8, y + 6, width - 8, y + BANNER - 6), 14, GROUND[seat], SEAT[seat], 4 if moving else 1
        )
        status = f"round {view.round}, actions: {view.actions}" if moving else ""
        if view.winners and seat in view.winners:
            status = "winner"
        self._text(width - 24, y + 30, status, 24, anchor="rm")
        room = width - 146 - font(24).getlength(status)
        title = shortened(f"{side.hero.name}, {called(view, side.race)}", 26, room)
        self.draw.circle((44, y + 34), 21, INK)
        stamp(self.image, hero_face(view, seat), (44, y + 34), 38)
        self._gem(side.race, 86, y + 30, 12)
        self._text(106, y + 30, title, 26, SEAT[seat], "lm")

        self.draw.rounded_rectangle((24, y + 62, 264, y + 102), 8, BACKGROUND)
        if side.hp:
            length = 232 * min(1, side.hp / view.rules.keep.hp)
            self.draw.rectangle((28, y + 66, 28 + length, y + 98), "#2c8a4e" if length > 58 else "#b8322c")
        self._text(144, y + 82, f"{side.hp} HP", 28)
        pitch = (width - 300) / len(COLOURS)
        for index, colour in enumerate(COLOURS):
            self._gem(colour, 304 + index * pitch, y + 82, 15)
            self._text(324 + index * pitch, y + 82, str(side.mana[colour]), 28, anchor="lm")

    def _row(self, row: RowView) -> None:
        y = self._above(row.number)
        self._text(LEFT / 2, y + CELL / 2, str(row.number), 28, ICE if row.frozen_for else INK)
        for column, (colour, owner) in enumerate(zip(row.gems, row.owners, strict=True)):
            x = LEFT + CELL * column
            self.draw.rectangle(
                (x + 1, y + 1, x + CELL - 2, y + CELL - 2), NEUTRAL if owner is None else GROUND[owner]
            )
            if owner is not None:  # a notch on the owner's side, for eyes that cannot tell the tints apart
                edge, tip = (y + CELL - 2, y + CELL - 11) if owner == BOTTOM else (y + 1, y + 10)
                middle = x + CELL / 2
                self.draw.polygon([(middle - 9, edge), (middle + 9, edge), (middle, tip)], SEAT[owner])
            self._gem(colour, x + CELL / 2, y + CELL / 2, 22)
        if row.frozen_for:
            self.draw.rounded_rectangle((6, y + 2, self.right, y + CELL - 3), 10, None, ICE, 3)
            self._text(LEFT / 2 + 2, y + CELL - 17, "frost", 17, ICE)

    def _gem(self, colour: Colour, x: float, y: float, radius: float) -> None:
        fill = GEMS[colour]
        if colour == "red":
            self.draw.regular_polygon((x, y + radius / 4, radius * 1.2), 3, fill=fill)
        elif colour == "blue":
            self.draw.regular_polygon((x, y, radius * 1.2), 4, fill=fill)
        elif colour == "green":
            for across, down in ((0, -0.5), (-0.55, 0.3), (0.55, 0.3)):
                self.draw.circle((x + across * radius, y + down * radius), radius * 0.5, fill)
            self.draw.rectangle((x - radius / 7, y - radius / 4, x + radius / 7, y + radius * 1.1), fill)
        elif colour == "yellow":
            rays = [(math.pi * index / 5, radius * (0.5 if index % 2 else 1.2)) for index in range(10)]
            self.draw.polygon(
                [(x + reach * math.sin(turn), y - reach * math.cos(turn)) for turn, reach in rays], fill
            )
        else:
            self.draw.circle((x, y), radius * 0.92, fill)

    def _wire(self, row: RowView) -> None:
        y, start, end = self._above(row.number) + CELL / 2, self.right + 12, self.image.width - 58
        if row.torn:
            self.draw.line([(start, y), (start + 26, y), (start + 36, y + 14)], FAINT, 4)
            self.draw.line([(end, y), (end - 26, y), (end - 36, y - 14)], FAINT, 4)
            self._text(end + 28, y, "torn", 22, DANGER)
            return
        danger = in_danger(self.view, row)
        self.draw.rectangle((start - 3, y - 15, end + 3, y + 15), NEUTRAL, DANGER if danger else None, 3)
        step = (end - start) / max(self.view.rules.wires.overload, sum(row.wire))
        x: float = start
        for colour, count in zip(COLOURS, row.wire, strict=True):
            if count:
                self.draw.rectangle((x, y - 10, x + count * step, y + 10), GEMS[colour])
                x += count * step
        self._text(end + 28, y, f"{sum(row.wire)}{'!' * danger}", 28, DANGER if danger else INK)

    def _shield(self, shield: PieceView) -> None:
        y = self._above(shield.line)
        self.draw.rectangle((LEFT, y - 4, self.right + 12, y + 4), SEAT[shield.owner])
        for pad in (LEFT + CELL / 2, self.right - CELL / 2):
            self.draw.rounded_rectangle((pad - 18, y - 10, pad + 18, y + 10), 4, SEAT[shield.owner])
        self.draw.rounded_rectangle(
            (self.right + 8, y - 17, self.image.width - 10, y + 17), 8, SEAT[shield.owner]
        )
        self._text(
            self.right + WIRE / 2, y, f"{code(shield)}  {shield.hp} HP  +{shield.charge}", 23, BACKGROUND
        )

    def _unit(self, unit: PieceView) -> None:
        """A badge on its node: its face and number, its HP, and a pip for each charge toward its attack."""
        y = self._above(unit.line)
        left, right = LEFT + CELL * (unit.columns[0] + 1), LEFT + CELL * unit.columns[-1]
        x, fill = (left + right) / 2, SEAT[unit.owner]
        self.draw.rounded_rectangle((left - 30, y - 33, right + 30, y + 33), 14, fill, BACKGROUND, 2)
        emoji = face(self.view.setting.title(unit.kind))
        if unit.kind == "tower":
            stamp(self.image, emoji, (x, y - 6), 50)
            self._text(left, y, code(unit), 24, BACKGROUND)
            self._text(right, y, str(unit.hp), 28, BACKGROUND)
        else:
            stamp(self.image, emoji, (x - 12, y - 15), 32)
            self._text(x + 16, y - 16, str(unit.id), 17, BACKGROUND)
            self._text(x, y + 9, str(unit.hp), 22, BACKGROUND)
        pips_at = y + 25
        pitch = min(10, 30 / unit.full_charge)
        for pip in range(unit.full_charge):
            middle = x + (pip - (unit.full_charge - 1) / 2) * pitch
            self.draw.circle((middle, pips_at), 4, BACKGROUND if pip < unit.charge else fill, BACKGROUND)
