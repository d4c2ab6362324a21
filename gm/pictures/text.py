"""Text that stays inside its box, and never shows an empty one."""

import unicodedata
from functools import cache, lru_cache

from anyascii import anyascii
from noto_cjk_sans_jp_regular import FONT_PATH
from PIL import Image, ImageDraw, ImageFont

from gm.text import clean

_NEVER_A_GLYPH = "\U0010ffff"
_LONGEST = 600
# How far the baseline is below each vertical anchor, in sizes. The font's own metrics leave room for kanji.
_BASELINES = {"a": 0.97, "m": 0.36, "s": 0.0}


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT_PATH), size, layout_engine=ImageFont.Layout.BASIC)


def _has(char: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    return char == " " or bytes(font(16).getmask(char)) != bytes(font(16).getmask(_NEVER_A_GLYPH))


@lru_cache(maxsize=32768)
def _advance(char: str, size: int) -> float:
    return font(size).getlength(char)


def _length(line: str, size: int) -> float:
    """Letter by letter, since asking the font about a whole line is slow. Kerning changes little."""
    return sum(_advance(char, size) for char in line)


@lru_cache(maxsize=8192)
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
    line = _drawable(text)
    if _length(line, size) <= width:
        return line
    while line and _length(f"{line}...", size) > width:
        line = line[:-1]
    return f"{line.rstrip()}..."


def wrapped(text: str, size: int, width: float) -> list[str]:
    """Broken at spaces, and within a word that is longer than a line, as Japanese is."""
    lines, line = [], ""
    for word in _drawable(text).split():
        if line and _length(f"{line} {word}", size) > width:
            lines.append(line)
            line = ""
        line = f"{line} {word}".lstrip()
        while _length(line, size) > width and len(line) > 1:
            cut = next(end for end in range(2, len(line) + 1) if _length(line[:end], size) > width) - 1
            lines.append(line[:cut])
            line = line[cut:]
    return [*lines, line] if line else lines


def evenly_wrapped(text: str, size: int, width: float) -> list[str]:
    """In no more lines, but without a last word on its own."""
    lines = wrapped(text, size, width)
    even = wrapped(
        text, size, min(width, sum(_length(line, size) for line in lines) / (len(lines) or 1) + 3 * size)
    )
    return even if len(even) == len(lines) else lines


def largest_size(text: str, sizes: range, width: float) -> int:
    """The first of these at which the text fits on a line, or else the last."""
    return next((size for size in sizes if _length(_drawable(text), size) <= width), sizes[-1])


@lru_cache(maxsize=8192)
def fitted(text: str, size: int, width: float, most_lines: int) -> tuple[int, tuple[str, ...]]:
    """The size and lines of a text that may shrink by a fifth. What is still too much is cut."""
    for smaller in range(size, size * 4 // 5, -1):
        if len(lines := wrapped(text, smaller, width)) <= most_lines:
            return smaller, tuple(lines)
    return smaller, (*lines[: most_lines - 1], shortened(" ".join(lines[most_lines - 1 :]), smaller, width))


@lru_cache(maxsize=8192)
def lettering(line: str, size: int, anchor: str, bold: bool) -> tuple[Image.Image, tuple[float, float]]:
    """A line as a mask, and how far its corner is from its anchor."""
    stroke = bold * size / 45
    left, top, right, bottom = font(size).getbbox(line, anchor=f"{anchor[0]}s", stroke_width=stroke)
    mask = Image.new("L", (int(right - left) + 2, int(bottom - top) + 2))
    ImageDraw.Draw(mask).text((-left, -top), line, 255, font(size), f"{anchor[0]}s", stroke_width=stroke)
    return mask, (left, top + size * _BASELINES[anchor[1]])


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
