"""A seat's fresh duel and its Battlefield above the ladder, which alone an onlooker sees. For a phone."""

from itertools import product

from PIL import Image
from PIL.ImageDraw import Draw, ImageDraw

from engine.animagica.cards.vocabulary import Element
from engine.animagica.duel.field import LANES, OPENS_ON, POSITIONS, ROWS, lane_of, open_lanes, row_of
from engine.animagica.rules import VITALITY
from engine.animagica.state import Army, Piece
from engine.animagica.view import View
from gm.content.gallery import Gallery
from gm.games.animagica import card_text, words
from gm.games.animagica.duel_log import Retelling
from gm.games.animagica.portraits import Portraits
from gm.games.blocks import text_of
from gm.pictures.art import hang
from gm.pictures.text import wrapped, write
from gm.text import plural

WIDTH, MARGIN, BANNER, RUNG, PIPS, ART = 840, 12, 64, 44, 390, 62
TILE_WIDTH, TILE_HEIGHT = (WIDTH - MARGIN) // len(LANES), 164
SAND, PIT, CHALK, DUST, GOLD, LIFE = "#1d1812", "#2c251c", "#fbf6ec", "#a89c88", "#ffd166", "#ef6f6c"
FIGHTER = 72
OUTCOMES = {"won": "#8fd694", "tied": GOLD, "lost": LIFE}
FILLS = {
    Element.NEUTRAL: "#57524b",
    Element.EARTH: "#3f6130",
    Element.WATER: "#24578a",
    Element.FIRE: "#933a24",
    Element.WIND: "#64468f",
}


def picture(view: View, gallery: Gallery) -> Image.Image:
    me = view.me if view.me and not view.me.place else None
    # The duel is news until the seat makes its first move of the next turn.
    is_news = view.me is not None and (view.me.place or not view.me.actions)
    duel = _duel(Retelling.of(view.duel, view)) if view.duel and is_news else None
    field_top = BANNER + (duel.height if duel else 0)
    ladder_top = field_top + (TILE_HEIGHT * len(ROWS) + MARGIN if me else 0)
    image = Image.new("RGB", (WIDTH, ladder_top + RUNG * len(view.ladder) + MARGIN), SAND)
    draw, edge = Draw(image), WIDTH - MARGIN
    write(draw, (MARGIN, MARGIN), "Final ladder" if view.over else f"Turn {view.turn}", 34, GOLD)
    if duel:
        image.paste(duel, (0, BANNER))
    if me:
        purse = f"{plural(me.coins, 'coin')}, tier {me.tier}, {len(me.refuge)} in the Refuge"
        write(draw, (edge, 20), purse, 26, CHALK, anchor="ra")
        _field(image, field_top, me.army, view.turn, gallery)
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


def _duel(story: Retelling) -> Image.Image:
    """Two grids that face each other, with each lane's result between their Fronts."""
    verdict, half = story.duel.verdict, FIGHTER * len(ROWS)
    image = Image.new("RGB", (WIDTH, 2 * (RUNG + half) + RUNG + MARGIN), SAND)
    draw, middle = Draw(image), RUNG + half
    write(draw, (MARGIN, 4), f"Duel against {story.rival}", 26, LIFE, WIDTH - 2 * MARGIN)
    write(draw, (MARGIN, middle + RUNG + half + 2), text_of(story.result()), 26, GOLD, WIDTH - 2 * MARGIN)
    ends = {(unit.who.side, unit.who.origin): unit.health for unit in story.replay.closing}
    for lane in open_lanes(verdict.turn):
        left = MARGIN + TILE_WIDTH * (lane - 1)
        outcome, _ = words.outcome(verdict.lanes[lane - 1], story.side)
        centre = left + (TILE_WIDTH - MARGIN) / 2, middle + RUNG / 2 - 3
        write(draw, centre, f"Lane {lane} {outcome}", 26, OUTCOMES[outcome], anchor="mm")
        for side, (row, position) in product((0, 1), enumerate(LANES[lane])):
            top = middle + RUNG + FIGHTER * row if side == story.side else middle - FIGHTER * (row + 1)
            unit = story.duel.armies[side].units[position]
            _fighter(image, (left, top), unit, ends.get((side, position), 0))
    return image


def _fighter(image: Image.Image, corner: tuple[int, int], unit: Piece | None, health_left: int) -> None:
    draw, (left, top) = Draw(image), corner
    right, ink = left + TILE_WIDTH - MARGIN, CHALK if health_left else DUST
    fill = FILLS[unit.card.element] if unit and health_left else PIT if unit else SAND
    draw.rounded_rectangle((left, top, right, top + FIGHTER - 6), 10, fill, PIT, 2)
    if unit:
        kind = card_text.KINDS[unit.card.kind] + (f", aims {unit.aim}" if unit.aim else "")
        write(draw, (left + 10, top + 5), unit.card.name, 22, ink, TILE_WIDTH - 32)
        write(draw, (left + 10, top + 35), kind, 20, ink)
        write(
            draw,
            (right - 10, top + 35),
            f"{health_left} left" if health_left else "fell",
            20,
            ink,
            anchor="ra",
        )


def _field(image: Image.Image, field_top: int, army: Army, turn: int, gallery: Gallery) -> None:
    draw, portraits = Draw(image), Portraits(gallery.home)
    for position in POSITIONS:
        left, top = MARGIN + TILE_WIDTH * (lane_of(position) - 1), field_top + TILE_HEIGHT * row_of(position)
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
