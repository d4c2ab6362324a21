"""Both fields as a picture for a phone: the rival above, the viewer below. It shows only what is public."""

from PIL import Image, ImageDraw

from engine.arena.cards.model import Pending
from engine.arena.cards.wording import as_theirs
from engine.arena.match.damage import who
from engine.arena.match.pieces import Piece, Unit
from engine.arena.match.state import FORTRESS_HP, Match, Side, fortress_defense
from engine.arena.view import View
from gm.drawing import write
from gm.games.arena.card_text import building_text, pending_text, unit_text

_WIDTH, _GAP, _COLUMNS = 720, 10, 2
_TILE_WIDTH, _TILE_HEIGHT = (_WIDTH - _GAP) // _COLUMNS - _GAP, 96
_FORTRESS_HEIGHT, _BANNER_HEIGHT, _EMPTY_HEIGHT = 84, 48, 44
_GROUND, _TILE, _TRACK, _INK, _FAINT = "#16181d", "#272b34", "#3b404c", "#f2f3f5", "#aab1bd"
_MINE, _THEIRS, _HURT, _GOLD = "#5fd38d", "#ff7b72", "#ffb454", "#e8c872"


def picture(view: View) -> Image.Image:
    field, me, foe = view.field, view.me, 1 - view.me
    height = sum(map(_field_height, field.sides)) + 2 * (_FORTRESS_HEIGHT + _GAP) + _BANNER_HEIGHT
    image = Image.new("RGB", (_WIDTH, height), _GROUND)
    draw = ImageDraw.Draw(image)
    top = _fortress(draw, 0, field, foe, view.names[foe], _THEIRS)
    top = _pieces(draw, top, field, field.sides[foe], _THEIRS)
    banner = f"Turn {field.turn} · {field.terrain.name}"
    write(draw, (_WIDTH / 2, top + _BANNER_HEIGHT / 2), banner, 26, _GOLD, _WIDTH - 2 * _GAP, "mm")
    top = _pieces(draw, top + _BANNER_HEIGHT + _GAP, field, field.sides[me], _MINE)
    _fortress(draw, top, field, me, view.names[me], _MINE)
    return image


def _field_height(side: Side) -> int:
    rows = -(-(len(side.units) + len(side.buildings) + len(side.pending)) // _COLUMNS)
    return rows * (_TILE_HEIGHT + _GAP) or _EMPTY_HEIGHT


def _fortress(draw: ImageDraw.ImageDraw, top: int, field: Match, seat: int, name: str, colour: str) -> int:
    hp, left, right = field.sides[seat].fortress, 2 * _GAP, _WIDTH - 2 * _GAP
    draw.rectangle((0, top, _WIDTH, top + _FORTRESS_HEIGHT), _TILE)
    write(draw, (left, top + 8), name, 30, colour, _WIDTH - 170)
    write(draw, (right, top + 8), f"{hp} HP", 32, _INK, anchor="ra")
    length = 400
    draw.rectangle((left, top + 54, left + length, top + 70), _TRACK)
    if hp > 0:
        draw.rectangle((left, top + 54, left + length * min(1, hp / FORTRESS_HP), top + 70), colour)
    figures = f"Defense {fortress_defense(hp)} · income {field.income_of(seat)}"
    write(draw, (right, top + 62), figures, 23, _FAINT, anchor="rm")
    return top + _FORTRESS_HEIGHT + _GAP


def _pieces(draw: ImageDraw.ImageDraw, top: int, field: Match, side: Side, colour: str) -> int:
    """Oldest first, which is the order in which they are attacked."""
    pieces: list[Piece | Pending] = [*side.units, *side.buildings, *side.pending]
    if not pieces:
        write(draw, (_WIDTH / 2, top + 18), "Nothing on the field", 22, _FAINT, anchor="mm")
    for place, piece in enumerate(pieces):
        row, column = divmod(place, _COLUMNS)
        corner = _GAP + column * (_TILE_WIDTH + _GAP), top + row * (_TILE_HEIGHT + _GAP)
        _tile(draw, corner, field, piece, colour)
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
    write(draw, (x + 10, y + 5), piece.name, 24, colour, _TILE_WIDTH - 70)
    write(draw, (x + _TILE_WIDTH - 10, y + 8), who(piece).id, 20, _FAINT, anchor="ra")
    for place, (label, value, ink) in enumerate(figures):
        middle = x + 45 + place * 84
        write(draw, (middle, y + 61), label, 17, _FAINT, anchor="rs")
        write(draw, (middle + 4, y + 61), str(value), 28 if value < 100 else 20, ink, anchor="ls")
    write(draw, (x + 10, y + 67), as_theirs(text) if is_theirs else text, 20, _FAINT, _TILE_WIDTH - 20)
