"""A card's art: a painting if there is one, and otherwise its emoji."""

from functools import lru_cache
from io import BytesIO
from zlib import crc32

from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

from gm.drawing import PAPER, Box
from gm.emoji import svg_of

_SKIES = ("#ffb347", "#ff8a80", "#7fd1b9", "#7cc4ff", "#c5a3ff", "#ffd95a", "#a5d86e", "#ff9ecb")


def sky_of(name: str) -> str:
    """OpenMoji's outlines are black, so they need a light ground."""
    return _SKIES[crc32(name.encode()) % len(_SKIES)]


@lru_cache(maxsize=1024)
def _emoji(emoji: str, size: int) -> Image.Image | None:
    if (svg := svg_of(emoji)) is None:
        return None
    png = svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


def stamp(image: Image.Image, emoji: str, middle: tuple[float, float], size: int) -> None:
    if drawn := _emoji(emoji, size):
        corner = round(middle[0] - size / 2), round(middle[1] - size / 2)
        image.paste(drawn, corner, drawn)


@lru_cache(maxsize=32)
def rounded(size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), min(12, min(size) // 7), 255)
    return mask


def hang(image: Image.Image, box: Box, emoji: str) -> None:
    left, top, right, bottom = box
    tile = Image.new("RGB", size := (right - left, bottom - top), PAPER)
    stamp(tile, emoji, (size[0] / 2, size[1] / 2), min(size))
    image.paste(tile, (left, top), rounded(size))
