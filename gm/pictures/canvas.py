"""Painting a `Drawing`. Lettering and art are kept once made, since most return in the next picture."""

from collections.abc import Mapping
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from gm.drawing import MIST, NIGHT, PAPER, Disc, Drawing, Emoji, Likeness, Panel, Polygon, WholeCard, Words
from gm.pictures import cards
from gm.pictures.art import rounded, sky_of, stamp
from gm.pictures.files import encoded
from gm.pictures.text import fitted, lettering
from gm.portraits import Portrait

_CREDIT, _FOOT = "gamemaster · emoji by OpenMoji, CC BY-SA 4.0", 24
_LEADING = 1.2
_FADE = 0.6


def as_file(drawing: Drawing, paintings: Mapping[Portrait, Image.Image], format: str) -> bytes:
    return encoded(painted(drawing, paintings), format)


def painted(drawing: Drawing, paintings: Mapping[Portrait, Image.Image]) -> Image.Image:
    image = Image.new("RGB", (drawing.width, drawing.height + _FOOT), NIGHT)
    pen = ImageDraw.Draw(image)
    credit = Words((drawing.width - 8, drawing.height + _FOOT / 2 - 2), _CREDIT, 13, MIST, anchor="rm")
    for mark in (*drawing.marks, credit):
        match mark:
            case Words():
                _write(image, mark)
            case Panel(box, fill, outline, radius):
                pen.rounded_rectangle(box, radius, fill, outline, 3)
            case Disc(centre, radius, fill, outline):
                pen.circle(centre, radius, fill, outline, 2)
            case Polygon(points, fill):
                pen.polygon(points, fill)
            case Emoji(centre, emoji, size):
                stamp(image, emoji, centre, size)
            case Likeness():
                _hang(image, mark, paintings.get(mark.portrait))
            case WholeCard(corner, face):
                card = cards.card(face, paintings.get(face.portrait)).reduce(2)
                image.paste(card, corner, card)
    return image


def _write(image: Image.Image, words: Words) -> None:
    size, lines = fitted(words.text, words.size, words.width, words.lines)
    for number, line in enumerate(lines):
        mask, (left, top) = lettering(line, size, words.anchor, words.bold)
        x, y = words.at[0], words.at[1] + number * size * _LEADING
        image.paste(words.colour, (round(x + left), round(y + top)), mask)


def _hang(image: Image.Image, likeness: Likeness, painting: Image.Image | None) -> None:
    (left, top, right, bottom), portrait, faded = likeness
    size = right - left, bottom - top
    if painting:
        tile = _faded(ImageOps.fit(painting, size, Image.Resampling.BILINEAR, centering=(0.5, 0.35)), faded)
    else:
        tile = _emoji_tile(portrait.emoji, sky_of(portrait.name), size, faded)
    image.paste(tile, (left, top), rounded(size))


@lru_cache(maxsize=1024)
def _emoji_tile(emoji: str, sky: str, size: tuple[int, int], faded: bool) -> Image.Image:
    tile = Image.blend(Image.new("RGB", size, sky), Image.new("RGB", size, PAPER), 0.45)
    stamp(tile, emoji, (size[0] / 2, size[1] / 2), min(size))
    return _faded(tile, faded)


def _faded(tile: Image.Image, faded: bool) -> Image.Image:
    return Image.blend(tile.convert("L").convert("RGB"), tile, 1 - _FADE).point(_dim) if faded else tile


def _dim(level: int) -> int:
    return level * 3 // 4
