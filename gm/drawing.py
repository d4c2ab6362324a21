"""What every game's picture needs: fonts, and text that stays inside its box."""

import unicodedata
from functools import cache, lru_cache

from PIL import ImageDraw, ImageFont

from gm.text import clean

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

# Pillow's own font holds little more than ASCII. For other scripts, these are tried where installed.
_SYSTEM_FACES = (
    "DejaVuSans.ttf", "NotoSans-Regular.ttf", "NotoSansCJK-Regular.ttc", "Arial Unicode.ttf", "arial.ttf",
    "msyh.ttc",
)  # fmt: skip
_SIGNS = dict(zip("×−–—→←•≤≥", "x---><*<>", strict=True))
_NEVER_A_GLYPH = "\U0010ffff"


@cache
def font(size: int, face: str | None = None) -> Font:
    return ImageFont.truetype(face, size) if face else ImageFont.load_default(size)


@lru_cache(maxsize=8192)
def _has(face: str | None, char: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    try:
        sample = font(16, face)
    except OSError:
        return False
    return char == " " or bytes(sample.getmask(char)) != bytes(sample.getmask(_NEVER_A_GLYPH))


def _stand_in(face: str | None, char: str) -> str:
    """The character, a plainer one, `?` for a letter that cannot be drawn, and nothing for an emoji."""
    bare = "".join(part for part in unicodedata.normalize("NFKD", char) if not unicodedata.combining(part))
    for candidate in char, _SIGNS.get(char, bare):
        if all(_has(face, part) for part in candidate):
            return candidate
    return "?" if char.isalnum() else ""


@lru_cache(maxsize=4096)
def _fitted(text: str, size: int, width: float) -> tuple[str, str | None]:
    """What to draw, and the face that loses fewest of its letters."""
    text = clean(text, 120)
    spellings = {None: "".join(_stand_in(None, char) for char in text)} | {
        face: "".join(_stand_in(face, char) for char in text)
        for face in _SYSTEM_FACES
        if not text.isascii() and _has(face, "a")
    }
    face = min(spellings, key=lambda face: spellings[face].count("?"))
    line, ruler = clean(spellings[face]) or "?" * bool(text), font(size, face)
    if ruler.getlength(line) <= width:
        return line, face
    while line and ruler.getlength(f"{line}…") > width:
        line = line[:-1]
    return f"{line.rstrip()}…", face


def shortened(text: str, size: int, width: float) -> str:
    """One line that can be drawn, cut to a width in pixels."""
    return _fitted(text, size, width)[0]


def write(
    draw: ImageDraw.ImageDraw,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: str,
    width: float = 10_000,
    anchor: str = "la",
) -> None:
    line, face = _fitted(text, size, width)
    draw.text(at, line, colour, font(size, face), anchor)
