"""A seat's Battlefield above the ladder, or for an onlooker the ladder alone, sized for a phone."""

import textwrap
import unicodedata

from PIL import Image, ImageDraw, ImageFont

from engine.animagica.field import LANES, OPENS_ON, POSITIONS, ROWS, lane_of, row_of
from engine.animagica.rules import VITALITY
from engine.animagica.state import Piece, Player
from engine.animagica.view import View
from engine.animagica.vocabulary import Element
from gm.games.animagica import words

WIDTH, MARGIN, BANNER, RUNG = 840, 12, 64, 44
TILE_WIDTH, TILE_HEIGHT = (WIDTH - MARGIN) // len(LANES), 164
SAND, PIT, CHALK, DUST, GOLD, LIFE = "#1d1812", "#2c251c", "#fbf6ec", "#a89c88", "#ffd166", "#ef6f6c"
FILLS = {
    Element.NEUTRAL: "#57524b",
    Element.EARTH: "#3f6130",
    Element.WATER: "#24578a",
    Element.FIRE: "#933a24",
    Element.WIND: "#64468f",
}


class _Sheet:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH, height), SAND)
        self.pen = ImageDraw.Draw(self.image)
        self.fonts = {size: ImageFont.load_default(size) for size in (20, 26, 34)}

    def say(self, x: int, y: int, text: str, size: int = 26, ink: str = CHALK, anchor: str = "la") -> None:
        """Pillow's own font has no accents, so letters go without them."""
        bare = "".join(
            char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)
        )
        self.pen.multiline_text((x, y), bare, ink, self.fonts[size], anchor, spacing=2)


def picture(view: View) -> Image.Image:
    me = view.me if view.me and not view.me.place else None
    ladder_top = BANNER + (TILE_HEIGHT * len(ROWS) + MARGIN if me else 0)
    sheet = _Sheet(ladder_top + RUNG * len(view.ladder) + MARGIN)
    sheet.say(MARGIN, MARGIN, "Final ladder" if view.over else f"Turn {view.turn}", 34, GOLD)
    if me:
        sheet.say(
            WIDTH - MARGIN,
            20,
            f"{me.coins} coins   tier {me.tier}   {len(me.refuge)} in the Refuge",
            anchor="ra",
        )
        _field(sheet, me, view.turn)
    for rank, row in enumerate(view.ladder):
        top, mine = ladder_top + RUNG * rank, view.me and view.me.seat == row.seat
        ink = GOLD if mine else DUST if row.vitality <= 0 else CHALK
        sheet.say(MARGIN, top + 4, f"{rank + 1}.  {row.name[:20]}", ink=ink)
        for point in range(VITALITY):
            left = 390 + 30 * point
            sheet.pen.ellipse((left, top + 9, left + 22, top + 31), LIFE if point < row.vitality else PIT)
        state = "preparing" if row.seat in view.waiting else "ready"
        sheet.say(WIDTH - MARGIN, top + 8, words.ordinal(row.place) if row.place else state, 20, DUST, "ra")
    return sheet.image


def _field(sheet: _Sheet, me: Player, turn: int) -> None:
    for position in POSITIONS:
        left, top = MARGIN + TILE_WIDTH * (lane_of(position) - 1), BANNER + TILE_HEIGHT * row_of(position)
        box = left, top, left + TILE_WIDTH - MARGIN, top + TILE_HEIGHT - MARGIN
        unit, closed = me.army.units[position], OPENS_ON[position] > turn
        sheet.pen.rounded_rectangle(
            box, 14, FILLS[unit.card.element] if unit else SAND if closed else PIT, PIT, 2
        )
        if unit:
            _unit(sheet, unit, left + MARGIN, top + 8)
        else:
            label = f"opens on turn {OPENS_ON[position]}" if closed else words.where(position)
            sheet.say((box[0] + box[2]) // 2, (box[1] + box[3]) // 2, label, 20, DUST, "mm")


def _unit(sheet: _Sheet, unit: Piece, left: int, top: int) -> None:
    right = left + TILE_WIDTH - 3 * MARGIN
    sheet.say(left, top, textwrap.fill(unit.card.name, 16, max_lines=2, placeholder="..."))
    sheet.say(left, top + 66, words.type_line(unit), 20)
    sheet.say(right, top + 66, unit.id, 20, anchor="ra")
    sheet.say(left, top + 96, words.stats(unit), 34)
    sheet.say(right, top + 108, f"aims {unit.aim}" if unit.aim else words.condition(unit), 20, GOLD, "ra")
