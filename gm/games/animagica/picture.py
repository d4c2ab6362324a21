"""A seat's Battlefield above the ladder, or for an onlooker the ladder alone, sized for a phone."""

from PIL import Image
from PIL.ImageDraw import Draw, ImageDraw

from engine.animagica.cards.vocabulary import Element
from engine.animagica.duel.field import LANES, OPENS_ON, POSITIONS, ROWS, lane_of, row_of
from engine.animagica.rules import VITALITY
from engine.animagica.state import Army, Piece
from engine.animagica.view import View
from gm.content.gallery import Gallery
from gm.games.animagica import card_text, words
from gm.games.animagica.portraits import Portraits
from gm.pictures.art import hang
from gm.pictures.text import wrapped, write
from gm.text import plural

WIDTH, MARGIN, BANNER, RUNG, PIPS, ART = 840, 12, 64, 44, 390, 62
TILE_WIDTH, TILE_HEIGHT = (WIDTH - MARGIN) // len(LANES), 164
SAND, PIT, CHALK, DUST, GOLD, LIFE = "#1d1812", "#2c251c", "#fbf6ec", "#a89c88", "#ffd166", "#ef6f6c"
FILLS = {
    Element.NEUTRAL: "#57524b",
    Element.EARTH: "#3f6130",
    Element.WATER: "#24578a",
    Element.FIRE: "#933a24",
    Element.WIND: "#64468f",
}


def picture(view: View, gallery: Gallery) -> Image.Image:
    me = view.me if view.me and not view.me.place else None
    ladder_top = BANNER + (TILE_HEIGHT * len(ROWS) + MARGIN if me else 0)
    image = Image.new("RGB", (WIDTH, ladder_top + RUNG * len(view.ladder) + MARGIN), SAND)
    draw, edge = Draw(image), WIDTH - MARGIN
    write(draw, (MARGIN, MARGIN), "Final ladder" if view.over else f"Turn {view.turn}", 34, GOLD)
    if me:
        purse = f"{plural(me.coins, 'coin')}, tier {me.tier}, {len(me.refuge)} in the Refuge"
        write(draw, (edge, 20), purse, 26, CHALK, anchor="ra")
        _field(image, me.army, view.turn, gallery)
    for rank, row in enumerate(view.ladder):
        top, mine = ladder_top + RUNG * rank, view.me and view.me.seat == row.seat
        ink = GOLD if mine else DUST if row.vitality <= 0 else CHALK
        write(draw, (MARGIN, top + 4), f"{rank + 1}. {row.name}", 26, ink, PIPS - 2 * MARGIN)
        for point in range(VITALITY):
            left = PIPS + 30 * point
            draw.ellipse((left, top + 9, left + 22, top + 31), LIFE if point < row.vitality else PIT)
        state = "preparing" if row.seat in view.waiting else "ready"
        write(draw, (edge, top + 8), words.ordinal(row.place) if row.place else state, 20, DUST, anchor="ra")
    return image


def _field(image: Image.Image, army: Army, turn: int, gallery: Gallery) -> None:
    draw, portraits = Draw(image), Portraits(gallery.home)
    for position in POSITIONS:
        left, top = MARGIN + TILE_WIDTH * (lane_of(position) - 1), BANNER + TILE_HEIGHT * row_of(position)
        right, bottom = left + TILE_WIDTH - MARGIN, top + TILE_HEIGHT - MARGIN
        unit, closed = army.units[position], OPENS_ON[position] > turn
        fill = FILLS[unit.card.element] if unit else SAND if closed else PIT
        draw.rounded_rectangle((left, top, right, bottom), 14, fill, PIT, 2)
        if unit:
            _unit(draw, unit, left + MARGIN, right - MARGIN, top + 8)
            shown, (x, y) = portraits.of(unit.card), (left + 8, top + 8)
            hang(image, (x, y, x + ART, y + ART), shown.emoji, gallery.art(shown))
        else:
            label = f"opens on turn {OPENS_ON[position]}" if closed else words.where(position)
            write(draw, ((left + right) / 2, (top + bottom) / 2), label, 20, DUST, anchor="mm")


def _unit(draw: ImageDraw, unit: Piece, left: int, right: int, top: int) -> None:
    room = right - left - ART - 4
    for line, text in enumerate(wrapped(unit.card.name, 22, room)[:2]):
        write(draw, (right - room, top + 3 + 27 * line), text, 22, CHALK, room)
    write(draw, (left, top + 66), card_text.type_line(unit), 20, CHALK)
    write(draw, (right, top + 66), unit.id, 20, CHALK, anchor="ra")
    write(draw, (left, top + 96), card_text.stats(unit), 34, CHALK)
    note = card_text.remark(unit)
    write(draw, (right, top + 108), note, 20, GOLD, anchor="ra")
