"""A line as people type it: whatever their keyboard or their manners add, it means the same."""

import re
import unicodedata

_PLAIN_MARKS = str.maketrans("‘’‚ʼ´“”„«»「」。、‐‑–—", '\'\'\'\'\'""""""".,----')
_MANNERS = r"(?:please|pls|plz|kindly|thanks|thank you|thx|ok|okay)"
_MARKS = ' .,;:!¡¿"`'
_LEADING = re.compile(rf"{_MANNERS}[ ,.!]+", re.IGNORECASE)
_TRAILING = re.compile(rf"[ ,.!]{_MANNERS}$", re.IGNORECASE)


def _plain_marks(text: str) -> str:
    """Full-width letters and curly quotes as a plain keyboard has them."""
    return unicodedata.normalize("NFKC", text.translate(_PLAIN_MARKS))


def undressed(line: str) -> str:
    """The line without manners, quotes around it or end punctuation. A final `?` stays: it asks."""
    line = " ".join(_plain_marks(line).split())
    asks = "?" * line.rstrip(_MARKS).endswith("?")
    bare, dressed = line, ""
    while bare != dressed:
        dressed, bare = bare, bare.strip(f"{_MARKS}?'")
        if manners := _LEADING.match(bare) or _TRAILING.search(bare):
            bare = bare[: manners.start()] + bare[manners.end() :]
    return bare + asks or line
