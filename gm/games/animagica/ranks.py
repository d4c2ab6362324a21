"""What Rank brings: bots of like skill (AM-2), and vanities, which change no rule (AM-58)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.animagica.view import View
from engine.game import LEVELS

FIRST_RANK = 1000
_FIRST_LEVEL = 3
_RANK_A_LEVEL = 60


class Vanity(NamedTuple):
    key: str
    kind: Literal["board", "back"]
    name: str
    rank: int


VANITIES = (
    Vanity("sand", "board", "Sacred Sand", 0),
    Vanity("burlap", "back", "Honest Burlap", 0),
    Vanity("stripes", "back", "Tiger Stripes", 1030),
    Vanity("grove", "board", "Mossy Grove", 1070),
    Vanity("scales", "back", "Fish Scales", 1120),
    Vanity("reef", "board", "Moonlit Reef", 1180),
    Vanity("peacock", "back", "Peacock Eyes", 1250),
    Vanity("caldera", "board", "Caldera", 1330),
    Vanity("gold", "back", "Goose of Gold", 1420),
    Vanity("aurora", "board", "Aurora Throne", 1500),
)


def bot_level(ranks: Sequence[int]) -> int:
    """For the people's mean Rank."""
    steps = round((sum(ranks) / len(ranks) - FIRST_RANK) / _RANK_A_LEVEL)
    return max(LEVELS[0], min(LEVELS[-1], _FIRST_LEVEL + steps))


def rank_of(view: View, seat: int) -> int:
    """A person's as the game began. A bot dresses as a person of its level would."""
    if seat < len(view.ranks):
        return view.ranks[seat]
    return FIRST_RANK + _RANK_A_LEVEL * ((view.level or _FIRST_LEVEL) - _FIRST_LEVEL)


def finest(kind: str, rank: int) -> Vanity:
    return next(vanity for vanity in reversed(VANITIES) if vanity.kind == kind and vanity.rank <= rank)
