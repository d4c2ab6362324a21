"""How Daybreak's things are written, wherever they appear."""

import re
from collections.abc import Iterable, Sequence

from engine.daybreak.rules import AGE_NAMES
from engine.daybreak.state import Creature
from engine.daybreak.view import View
from gm.games.blocks import Span, Style
from gm.games.daybreak.card_text import stats
from gm.text import YOU, listing, possessive

AGE_STYLES: tuple[Style, ...] = ("red", "yellow", "magenta")
_FAMILIAR = 20
_EPITHET = re.compile(r", | of | the ")


def shortenable(name: str) -> Span:
    """Where room is short, a name loses whole words: an epithet goes first, and then the leading words."""
    stem = _EPITHET.split(name)[0].split()
    return Span(name, shorter=tuple(" ".join(stem[start:]) for start in range(len(stem))))


def familiar(name: str) -> str:
    """A player's name, brief enough to stand in a title."""
    spellings = (name, *shortenable(name).shorter)
    return next((each for each in spellings if len(each) <= _FAMILIAR), spellings[-1])


def mana_words(mana: Sequence[int]) -> str:
    return ", ".join(f"{count} {age}" for count, age in zip(mana, AGE_NAMES, strict=True) if count) or "none"


def slashed(counts: Iterable[int]) -> str:
    return "/".join(map(str, counts))


def ids(creatures: Iterable[int]) -> str:
    return listing(f"#{creature}" for creature in creatures)


def who(view: View, seat: int) -> str:
    return YOU if seat == view.seat else view.sides[seat].player.name


def whose(view: View, seat: int) -> str:
    return possessive(who(view, seat))


def creature_words(view: View, creature: Creature) -> str:
    return f"#{creature.id} {view.cards[creature.card].name} {stats(creature)}"


def verdict(view: View) -> str:
    """How a finished game ended."""
    if not view.winners:
        return "Night took the last Lords together. It is a draw."
    winner = who(view, view.winners[0])
    how = {
        "nightfall": "by outlasting the night",
        "concession": "by concession",
    }.get(view.ending or "", "with all three enemy Lords down")
    return f"{winner} won in round {view.round}, {how}."
