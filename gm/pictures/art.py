"""A card's art: a painting if there is one, and otherwise its emoji."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps
from resvg_py import svg_to_bytes

from gm.emoji import svg_of

Box = tuple[int, int, int, int]

PAPER = "#f4efe4"
"""OpenMoji's outlines are black, so they need a light ground."""


@lru_cache(maxsize=512)
def _emoji(emoji: str, size: int) -> Image.Image | None:
    if (svg := svg_of(emoji)) is None:
        return None
    png = svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


def stamp(image: Image.Image, emoji: str, middle: tuple[float, float], size: int) -> None:
    if drawn := _emoji(emoji, size):
        corner = round(middle[0] - size / 2), round(middle[1] - size / 2)
        image.paste(drawn.convert("RGB"), corner, drawn)


def hang(image: Image.Image, box: Box, emoji: str, painting: Image.Image | None = None) -> None:
    """A small tile of art, for a board."""
    left, top, right, bottom = box
    size = right - left, bottom - top
    tile = ImageOps.fit(painting, size) if painting else Image.new("RGB", size, PAPER)
    if not painting:
        stamp(tile, emoji, (size[0] / 2, size[1] / 2), min(size))
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), min(size) // 7, 255)
    image.paste(tile, (left, top), mask)
