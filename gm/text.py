"""Keeping text from users and models plain, and small pieces of layout."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from rich.console import Console
from rich.text import Text

WIDTH = 80
YOU = "You"
"""The name of a person who plays alone."""

_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]{0,200}(?:\x07|\x1b\\)")
# Controls, lone surrogates, line and paragraph marks, the BOM, and marks that reverse the text's direction.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\ufeff\u200b\u202a-\u202e\u2066-\u2069]"
)


def printable(text: str) -> str:
    """The text with each character that could steer a terminal as a space, so that styles stay in place."""
    return _UNPRINTABLE.sub(" ", text)


def clean(text: str, limit: int | None = None) -> str:
    """One line of plain text, cut at a word if it is longer than `limit`."""
    text = " ".join(printable(_ESCAPES.sub("", text)).split())
    # Normalising a pile of accents takes quadratic time, so what cannot be kept goes first.
    text = unicodedata.normalize("NFC", text[: limit and 8 * limit])
    if limit is None or len(text) <= limit:
        return text
    head = text[: limit - 1]
    return (head.rpartition(" ")[0] or head).rstrip(",;:") + "…"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def possessive(name: str) -> str:
    return "your" if name == YOU else f"{name}'s"


def listing(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def bar(value: int, maximum: int, width: int = 20) -> Text:
    filled = min(width, -(-max(0, value) * width // maximum))
    colour = "green" if value * 2 > maximum else "yellow" if value * 4 > maximum else "red"
    return Text.assemble(("█" * filled, colour), ("░" * (width - filled), "dim"))


def fit(text: str, width: int) -> str:
    """The text cut or padded to a number of terminal cells."""
    cell = Text(text)
    cell.truncate(width, overflow="ellipsis", pad=True)
    return cell.plain


def heading(title: str, style: str = "bold") -> Text:
    line = Text.assemble(("── ", "dim"), (title, style), " ")
    return line.append("─" * max(0, WIDTH - line.cell_len), "dim")


@cache
def _ruler() -> Console:
    return Console(width=WIDTH)


def wrap(text: Text | str, indent: int = 0, first: Text | str | None = None) -> list[Text]:
    """Lines of at most `WIDTH`, indented. `first` takes the place of the first line's indent."""
    text = Text(text) if isinstance(text, str) else text
    lines = [text] if text.cell_len <= WIDTH - indent else list(text.wrap(_ruler(), WIDTH - indent))
    margins = [" " * indent if first is None else first] + [" " * indent] * (len(lines) - 1)
    return [Text.assemble(margin, line) for margin, line in zip(margins, lines, strict=True)]


def plain(lines: Iterable[Text]) -> str:
    return "\n".join(printable(line.plain).rstrip() for line in lines)
