"""Reading a picture that a writer or a model made, and writing one of ours."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from gm.drawing import PAPER
from gm.errors import BadInput
from gm.text import listing

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
_NAMES = ("PNG", "JPEG", "WEBP")
MAX_PIXELS = 40_000_000
_SIDE = 768
"""Enough for the largest place that art is drawn in."""


def read_picture(source: Path | bytes, name: str) -> Image.Image:
    """Upright, opaque and no larger than it will be drawn."""
    try:
        with Image.open(BytesIO(source) if isinstance(source, bytes) else source, formats=_NAMES) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            opened.thumbnail((_SIDE, _SIDE))
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise BadInput(f"{name} has more than {MAX_PIXELS:,} pixels.") from None
    except (OSError, ValueError, SyntaxError):
        raise BadInput(f"{name} cannot be read as a {listing(_NAMES, 'or')} picture.") from None
    return Image.alpha_composite(Image.new("RGBA", picture.size, PAPER), picture).convert("RGB")


def format_of(path: Path) -> str:
    if (found := FORMATS.get(path.suffix.casefold())) is None:
        raise BadInput(f"{path}: a picture's name ends in {listing(FORMATS, 'or')}.")
    return found


def encoded(image: Image.Image, format: str) -> bytes:
    image.save(file := BytesIO(), format, quality=90)
    return file.getvalue()
