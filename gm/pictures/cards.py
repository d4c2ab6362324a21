"""One card in its frame: the window's shape is its kind, the colour its element, the rim its rarity."""

import math

from PIL import Image, ImageColor, ImageDraw, ImageOps

from gm.drawing import PAPER, tint_of
from gm.pictures.art import sky_of, stamp
from gm.pictures.text import evenly_wrapped, largest_size, wrapped, write
from gm.portraits import CardFace, Shape

WIDTH, HEIGHT = 720, 1040
"""Twice the size that is shown, because Pillow's shapes have jagged edges."""

_RIM, _EDGE, _TITLE, _WINDOW, _KIND, _FOOT = 14, 40, 124, 400, 66, 104
_INK, _FAINT, _WHITE, _MANA = "#1e1b22", "#6d4f33", "#ffffff", "#1b2a4a"
_RIMS = {
    "common": "#8b8f98", "uncommon": "#4fc46f", "rare": "#4f9dff", "epic": "#c873ff", "legendary": "#ffc93c",
}  # fmt: skip


def card(face: CardFace, painting: Image.Image | None, emblem: str = "") -> Image.Image:
    """The deck's `emblem` says what a unit is, when its own emoji is only what it carries."""
    image = Image.new("RGBA", (WIDTH, HEIGHT))
    draw, tint = ImageDraw.Draw(image), tint_of(face.element)
    rim = _RIMS.get(face.rarity, _RIMS["common"])
    draw.rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), 44, tint, rim, _RIM)
    _title(draw, face)
    size = WIDTH - 2 * _EDGE, _WINDOW
    art = ImageOps.fit(painting, size, centering=(0.5, 0.35)) if painting else _stage(face, size)
    image.paste(art, (_EDGE, _TITLE), _window(face.shape, size))
    if emblem and emblem != face.portrait.emoji and face.shape == "unit" and not painting:
        draw.circle(corner := (_EDGE + 62, _TITLE + _WINDOW - 62), 54, PAPER, tint, 4)
        stamp(image, emblem, corner, 92)
    _kind(draw, face, rim)
    bottom = HEIGHT - _EDGE - _FOOT * bool(face.figures)
    draw.rounded_rectangle((_EDGE, _TITLE + _WINDOW + _KIND, WIDTH - _EDGE, bottom), 18, PAPER)
    _words(draw, face, _TITLE + _WINDOW + _KIND, bottom)
    _figures(draw, face)
    return image


def _title(draw: ImageDraw.ImageDraw, face: CardFace) -> None:
    middle, left = (_RIM + _TITLE) / 2, _EDGE + 100 * bool(face.cost)
    if face.cost:
        draw.circle((_EDGE + 42, middle), 42, _MANA, _WHITE, 5)
        size = largest_size(face.cost, range(54, 20, -2), 62)
        write(draw, (_EDGE + 42, middle), face.cost, size, _WHITE, anchor="mm", bold=True)
    name, room = face.portrait.name, WIDTH - _EDGE - left
    size = largest_size(name, range(54, 30, -2), room)
    write(draw, (left, middle), name, size, _WHITE, room, "lm", bold=True)


def _paler(tint: str, share: float) -> tuple[int, ...]:
    return tuple(round(part + (255 - part) * share) for part in ImageColor.getrgb(tint))


def _stage(face: CardFace, size: tuple[int, int]) -> Image.Image:
    """The emoji in a sunburst, once for each unit that the card brings."""
    sky = sky_of(face.portrait.name)
    stage, (x, y) = Image.new("RGB", size, _paler(sky, 0.1)), (size[0] / 2, size[1] / 2)
    draw = ImageDraw.Draw(stage)
    for angle in range(0, 360, 24):
        draw.pieslice((-x, y - 2 * x, 3 * x, y + 2 * x), angle, angle + 12, _paler(sky, 0.38))
    draw.circle((x, y), y * 0.86, _paler(sky, 0.78))
    copies = min(face.copies, 5)
    side = round(size[1] * (0.92, 0.76, 0.62, 0.54, 0.48)[copies - 1])
    for place in sorted((n - (copies - 1) / 2 for n in range(copies)), key=abs, reverse=True):
        middle = x + place * (size[0] - 130) / max(copies, 2), y + 34 * ((copies - 1) / 4 - abs(place)) + 8
        stamp(stage, face.portrait.emoji, middle, side)
    return stage


def _window(shape: Shape, size: tuple[int, int]) -> Image.Image:
    """An arch for a unit, a burst for a spell, battlements for a building, and a plate for equipment."""
    mask, (width, height) = Image.new("L", size), size
    draw = ImageDraw.Draw(mask)
    if shape == "unit":
        draw.rounded_rectangle((0, 0, width, height), 130, 255, corners=(True, True, False, False))
    elif shape == "spell":
        points = [(math.tau * n / 48, 0.5 - 0.04 * (n % 2)) for n in range(48)]
        draw.polygon(
            [(width * (0.5 + r * math.cos(a)), height * (0.5 + r * math.sin(a))) for a, r in points], 255
        )
    elif shape == "building":
        draw.rectangle((0, 34, width, height), 255)
        for merlon in range(0, 11, 2):
            draw.rectangle((width * merlon / 11, 0, width * (merlon + 1) / 11, 34), 255)
    else:
        cut = 90
        top = [(0, cut), (cut, 0), (width - cut, 0), (width, cut)]
        draw.polygon([*top, *((x, height - y) for x, y in reversed(top))], 255)
    return mask


def _kind(draw: ImageDraw.ImageDraw, face: CardFace, rim: str) -> None:
    middle, stars = _TITLE + _WINDOW + _KIND / 2, [*_RIMS].index(face.rarity) + 1 if face.rarity else 0
    room = WIDTH - 2 * _EDGE - 34 * stars - 20
    size = largest_size(face.kind, range(34, 22, -2), room)
    write(draw, (_EDGE + 6, middle), face.kind, size, _WHITE, room, "lm")
    for star in range(stars):
        x = WIDTH - _EDGE - 18 - 34 * star
        draw.polygon([(x - 14, middle), (x, middle - 19), (x + 14, middle), (x, middle + 19)], rim, _WHITE, 3)


def _words(draw: ImageDraw.ImageDraw, face: CardFace, top: int, bottom: int) -> None:
    """The rules from the top and the flavour from the bottom, as large as both fit. Flavour gives way."""
    left, width, room = _EDGE + 22, WIDTH - 2 * _EDGE - 44, bottom - top - 36
    for size in range(38, 20, -2):
        rules, flavor = wrapped(face.rules, size, width), evenly_wrapped(face.flavor, size - 2, width)
        if (len(rules) + len(flavor) + 0.3) * size * 1.24 <= room:
            break
    else:
        flavor = []
    pitch = size * 1.24
    for row, line in enumerate(rules[: int(room / pitch)]):
        write(draw, (left, top + 16 + row * pitch), line, size, _INK)
    start = bottom - 16 - len(flavor) * pitch if rules else (top + bottom - len(flavor) * pitch) / 2
    for row, line in enumerate(flavor):
        write(draw, (WIDTH / 2, start + row * pitch), line, size - 2, _FAINT, anchor="ma")


def _figures(draw: ImageDraw.ImageDraw, face: CardFace) -> None:
    pitch, top = (WIDTH - 2 * _EDGE + 12) / 4, HEIGHT - _EDGE - _FOOT + 16
    for place, (label, value) in enumerate(face.figures):
        left = _EDGE + (place + (4 - len(face.figures)) / 2) * pitch
        draw.rounded_rectangle((left, top, left + pitch - 12, HEIGHT - _EDGE), 18, _INK)
        write(draw, (left + 14, top + 46), label, 24, "#b9b3c2", anchor="lm")
        write(draw, (left + pitch - 26, top + 44), str(value), 54, _WHITE, anchor="rm", bold=True)
