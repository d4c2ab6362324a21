"""Plain text: cleaning what users and models wrote, and joining words into English."""

import re
import unicodedata
from collections.abc import Iterable

YOU = "You"
"""The name of a person who plays alone."""

RULE_NUMBERS = re.compile(r" \(([A-Z]{2}-\d+(?:, [A-Z]{2}-\d+)*)\)")
"""As a refusal cites them. They mean nothing to a player, unless they are something to type."""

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
