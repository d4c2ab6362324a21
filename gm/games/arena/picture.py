"""Both fields as a picture for a phone: the rival above, the viewer below. It shows only what is public."""

from PIL import Image, ImageDraw

from engine.arena.cards.model import Pending
from engine.arena.cards.wording import as_theirs
from engine.arena.match.damage import who
from engine.arena.match.pieces import Piece, Unit
from engine.arena.match.state import FORTRESS_HP, Match, Side, fortress_defense
from engine.arena.view import View
from gm.content.gallery import Gallery
from gm.games.arena import portraits
from gm.games.arena.card_text import building_text, pending_text, unit_text
from gm.games.arena.faces import face
from gm.pictures.art import hang
from gm.pictures.text import font, largest_size, shortened, write

_WIDTH, _GAP, _COLUMNS = 720, 10, 2
_TILE_WIDTH, _TILE_HEIGHT = (_WIDTH - _GAP) // _COLUMNS - _GAP, 96
_FORTRESS_HEIGHT, _BANNER_HEIGHT, _EMPTY_HEIGHT, _ART = 84, 48, 44, 58
_GROUND, _TILE, _TRACK, _INK, _FAINT = "#16181d", "#272b34", "#3b404c", "#f2f3f5", "#aab1bd"
_MINE, _THEIRS, _HURT, _GOLD = "#5fd38d", "#ff7b72", "#ffb454", "#e8c872"


def picture(view: View, gallery: Gallery) -> Image.Image:
    field, me, foe = view.field, view.me, 1 - view.me
    for card in view.deck:
        if card.creature or card.structure:  # so that its painting is ready when it is played
            gallery.order(portraits.of_card(card, view.themes[me]))
    height = sum(map(_field_height, field.sides)) + 2 * (_FORTRESS_HEIGHT + _GAP) + _BANNER_HEIGHT
    image = Image.new("RGB", (_WIDTH, height), _GROUND)
    draw = ImageDraw.Draw(image)
    top = _fortress(image, 0, view, foe)
    top = _pieces(image, top, view, foe, gallery)
    banner = shortened(f"Turn {field.turn} · {field.terrain.name}", 26, _WIDTH - 90)
    left = int(_WIDTH - font(26).getlength(banner) - 50) // 2
    hang(image, (left, top + 4, left + 40, top + 44), face(field.terrain))
    write(draw, (left + 50, top + _BANNER_HEIGHT / 2), banner, 26, _GOLD, anchor="lm")
    top = _pieces(image, top + _BANNER_HEIGHT + _GAP, view, me, gallery)
    _fortress(image, top, view, me)
    return image


def _field_height(side: Side) -> int:
    rows = -(-(len(side.units) + len(side.buildings) + len(side.pending)) // _COLUMNS)
    return rows * (_TILE_HEIGHT + _GAP) or _EMPTY_HEIGHT


def _fortress(image: Image.Image, top: int, view: View, seat: int) -> int:
    draw, field, colour = ImageDraw.Draw(image), view.field, _MINE if seat == view.me else _THEIRS
    hp, left, right = field.sides[seat].fortress, _GAP + 74, _WIDTH - 2 * _GAP
    draw.rectangle((0, top, _WIDTH, top + _FORTRESS_HEIGHT), _TILE)
    hang(image, (_GAP, top + 10, _GAP + 64, top + 74), face(view.rival) if view.rival and seat else "🏰")
    write(draw, (left, top + 8), view.names[seat], 30, colour, right - left - 120)
    write(draw, (right, top + 8), f"{hp} HP", 32, _INK, anchor="ra")
    length = 350
    draw.rectangle((left, top + 54, left + length, top + 70), _TRACK)
    if hp > 0:
        draw.rectangle((left, top + 54, left + length * min(1, hp / FORTRESS_HP), top + 70), colour)
    figures = f"Defense {fortress_defense(hp)} · income {field.income_of(seat)}"
    write(draw, (right, top + 62), figures, 23, _FAINT, anchor="rm")
    return top + _FORTRESS_HEIGHT + _GAP


def _pieces(image: Image.Image, top: int, view: View, seat: int, gallery: Gallery) -> int:
    """Oldest first, which is the order in which they are attacked."""
    draw, side = ImageDraw.Draw(image), view.field.sides[seat]
    pieces: list[Piece | Pending] = [*side.units, *side.buildings, *side.pending]
    if not pieces:
        write(draw, (_WIDTH / 2, top + 18), "Nothing on the field", 22, _FAINT, anchor="mm")
    for place, piece in enumerate(pieces):
        row, column = divmod(place, _COLUMNS)
        x, y = _GAP + column * (_TILE_WIDTH + _GAP), top + row * (_TILE_HEIGHT + _GAP)
        _tile(draw, (x, y), view.field, piece, _MINE if seat == view.me else _THEIRS)
        art = gallery.art(portraits.of_piece(view, seat, piece))
        hang(image, (x + 7, y + 7, x + 7 + _ART, y + 7 + _ART), face(piece), art)
    return top + _field_height(side)


def _tile(
    draw: ImageDraw.ImageDraw, corner: tuple[int, int], field: Match, piece: Piece | Pending, colour: str
) -> None:
    x, y = corner
    is_theirs = colour == _THEIRS
    if isinstance(piece, Unit):
        text, health = unit_text(piece), _HURT if piece.health < piece.max_health else _INK
        figures = [
            ("ATK", field.attack_of(piece), _INK),
            ("DEF", field.defense_of(piece), _INK),
            ("HP", piece.health, health),
            ("SPD", field.speed_of(piece), _INK),
        ]
    elif isinstance(piece, Pending):
        text, colour, figures = pending_text(piece), _FAINT, [("TURN", piece.due, _INK)]
    else:
        text, colour, figures = f"Building. {building_text(piece)}", _GOLD, [("HP", piece.health, _INK)]
    draw.rounded_rectangle((x, y, x + _TILE_WIDTH, y + _TILE_HEIGHT), 8, _TILE, colour, 2)
    left, room = x + _ART + 14, _TILE_WIDTH - _ART - 62
    write(
        draw,
        (left, y + 18),
        piece.name,
        largest_size(piece.name, range(24, 17, -1), room),
        colour,
        room,
        "lm",
    )
    write(draw, (x + _TILE_WIDTH - 8, y + 18), who(piece).id, 19, _FAINT, anchor="rm")
    for place, (label, value, ink) in enumerate(figures):
        start: float = left + place * 68
        write(draw, (start, y + 61), label, 15, _FAINT, anchor="ls")
        start += font(15).getlength(label) + 3
        write(draw, (start, y + 61), str(value), 27 if value < 100 else 19, ink, anchor="ls")
    write(draw, (x + 10, y + 68), as_theirs(text) if is_theirs else text, 19, _FAINT, _TILE_WIDTH - 20)
