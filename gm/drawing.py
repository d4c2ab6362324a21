"""What every game's picture needs: fonts, and text that stays inside its box."""

from functools import cache

from PIL import ImageDraw, ImageFont

from gm.text import clean


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def shortened(text: str, size: int, width: float) -> str:
    """One line, cut to a width in pixels."""
    text = clean(text, 120)
    if font(size).getlength(text) <= width:
        return text
    while text and font(size).getlength(f"{text}…") > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


def write(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: str,
    width: float = 10_000,
    anchor: str = "la",
) -> None:
    draw.text(at, shortened(text, size, width), colour, font(size), anchor)
