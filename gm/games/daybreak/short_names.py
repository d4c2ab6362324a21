"""Shorter spellings of names for narrow columns. No two names share one."""

import re
from collections import Counter
from functools import lru_cache

from engine.daybreak.view import View
from gm.games.blocks import Span

NARROWEST = 6
"""The least room that the board gives a name."""
_EPITHET = re.compile(r", | of | the ")


def endings(name: str) -> list[str]:
    """A name that loses whole words: an epithet goes first, and then the leading words."""
    stem = _EPITHET.split(name)[0].split()
    return [" ".join(stem[start:]) for start in range(len(stem))]


def _spellings(name: str, names: tuple[str, ...]) -> list[str]:
    """The most readable first. Where its last words say too little, an earlier one may say more."""
    words = [word for word in re.split(r"[ ,]+", name) if word[:1].isupper()] or [name]
    whole = [each for each in (*endings(name), *words) if each[:1].isupper() and not each.endswith("'s")]
    if _EPITHET.search(name):
        chief, initialled = words[0], f"{words[0]} {words[-1][:1]}."
    else:
        chief, initialled = words[-1], "".join(f"{word[0]}." for word in words[:-1]) + words[-1]
    # A word that is all of another name is left to it.
    cuts = [*_cuts("" if chief in names else chief), *_cuts(initialled)]
    return list(dict.fromkeys((name, *whole, initialled, *cuts)))


def _cuts(word: str) -> list[str]:
    return [f"{word[: room - 1].rstrip()}…" for room in range(len(word) - 1, NARROWEST - 1, -1)]


def _squeezed(name: str) -> str:
    """As `GruRab` is to Grumpy Rabbit."""
    first, *others = _EPITHET.sub(" ", name).split() or [""]
    half = NARROWEST // 2
    return first[:half] + others[-1][:half] if others else first[: NARROWEST - 1] + "…"


@lru_cache(16)
def shortened(names: tuple[str, ...]) -> dict[str, Span]:
    spellings = {name: _spellings(name, names) for name in names}
    claims = Counter(spelling for each in spellings.values() for spelling in each)
    spans = {}
    for name, each in spellings.items():
        own = [spelling for spelling in each if claims[spelling] == 1 and spelling != name]
        if min(map(len, (name, *own))) > NARROWEST:
            squeezed, number = _squeezed(name), 1
            while claims[squeezed]:
                number += 1
                squeezed = f"{squeezed[: NARROWEST - len(str(number))]}{number}"
            claims[squeezed] += 1
            own.append(squeezed)
        spans[name] = Span(name, shorter=tuple(own))
    return spans


def short(view: View, name: str) -> Span:
    """The name of one of the game's cards or Lords."""
    lords = (persona.name for side in view.sides for persona in side.lord_personas)
    return shortened((*(card.name for card in view.cards), *lords))[name]
