"""Text that stays inside its box, and never shows an empty one."""

import unicodedata
from functools import cache, lru_cache

from anyascii import anyascii
from noto_cjk_sans_jp_regular import FONT_PATH
from PIL import ImageDraw, ImageFont

from gm.text import clean

_NEVER_A_GLYPH = "\U0010ffff"
_LONGEST = 600
# How far the baseline is below each vertical anchor, in sizes. The font's own metrics leave room for kanji.
_BASELINES = {"a": 0.97, "m": 0.36, "s": 0.0}


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT_PATH), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _has(char: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    return char == " " or bytes(font(16).getmask(char)) != bytes(font(16).getmask(_NEVER_A_GLYPH))


def _stand_in(char: str) -> str:
    """The character, or it without its accent, or its sound in Latin letters. Nothing for an emoji."""
    if found := next(filter(_has, (char, unicodedata.normalize("NFKD", char)[0])), None):
        return found
    return anyascii(char) if unicodedata.category(char)[0] in "LMNP" else ""


def _drawable(text: str) -> str:
    text = unicodedata.normalize("NFC", clean(text, _LONGEST))
    return clean("".join(map(_stand_in, text))) or "?" * bool(text)


@lru_cache(maxsize=4096)
def shortened(text: str, size: int, width: float) -> str:
    """One line that can be drawn, cut to a width in pixels."""
    line, ruler = _drawable(text), font(size)
    if ruler.getlength(line) <= width:
        return line
    while line and ruler.getlength(f"{line}...") > width:
        line = line[:-1]
    return f"{line.rstrip()}..."


def wrapped(text: str, size: int, width: float) -> list[str]:
    """Broken at spaces, and within a word that is longer than a line, as Japanese is."""
    lines, line, ruler = [], "", font(size)
    for word in _drawable(text).split():
        if line and ruler.getlength(f"{line} {word}") > width:
            lines.append(line)
            line = ""
        line = f"{line} {word}".lstrip()
        while ruler.getlength(line) > width and len(line) > 1:
            cut = next(end for end in range(2, len(line) + 1) if ruler.getlength(line[:end]) > width) - 1
            lines.append(line[:cut])
            line = line[cut:]
    return [*lines, line] if line else lines


def evenly_wrapped(text: str, size: int, width: float) -> list[str]:
    """In no more lines, but without a last word on its own."""
    lines = wrapped(text, size, width)
    even = wrapped(
        text, size, min(width, sum(map(font(size).getlength, lines)) / (len(lines) or 1) + 3 * size)
    )
    return even if len(even) == len(lines) else lines


def largest_size(text: str, sizes: range, width: float) -> int:
    """The first of these at which the text fits on a line, or else the last."""
    return next((size for size in sizes if font(size).getlength(_drawable(text)) <= width), sizes[-1])


def write(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: str,
    width: float = 10_000,
    anchor: str = "la",
    *,
    bold: bool = False,
) -> None:
    x, y = at[0], at[1] + size * _BASELINES[anchor[1]]
    line = shortened(text, size, width)
    draw.text((x, y), line, colour, font(size), f"{anchor[0]}s", stroke_width=bold * size / 45)
