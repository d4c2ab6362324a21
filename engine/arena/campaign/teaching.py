"""`teach`: the heroes, things and places that a player names for a deck."""

import re

from engine.arena.campaign.renaming import MAX_NAME
from engine.game import IllegalMove

EXAMPLE = "teach Ada, Old Tom; rusty key, kazoo; the allotment"

_LABEL = re.compile(r"^\s*(?:hero(?:es)?|things?|places?)\s*:", re.IGNORECASE)
_SMALL_WORDS = ("a", "an", "and", "in", "of", "on", "the", "to")


def read_lesson(text: str) -> list[tuple[str, ...]]:
    """Up to three lists of names, or `IllegalMove`."""
    lists = [_names(_LABEL.sub("", part)) for part in text.rstrip("; ").split(";")]
    if len(lists) > 3 or not any(lists):
        raise IllegalMove(f"Name some heroes, then things, then places, like this: `{EXAMPLE}`.")
    if long := next((name for names in lists for name in names if len(name) > MAX_NAME), None):
        raise IllegalMove(
            f"“{long}” is too long: a name takes {MAX_NAME} characters. Put commas between names."
        )
    return lists


def _names(text: str) -> tuple[str, ...]:
    names = (name.split() for name in re.split(r",| and ", text))
    titled = (
        " ".join(w if n and w in _SMALL_WORDS else w[0].upper() + w[1:] for n, w in enumerate(words))
        for words in names
    )
    return tuple(dict.fromkeys(filter(None, titled)))
