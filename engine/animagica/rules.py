"""The rulebook's numbers: constants for what is given, and `Rules` for what may be tuned."""

from dataclasses import dataclass

SEATS = 8
TOP = 4
VITALITY = 9
FIRST_INCOME = 8
UNIT_PRICE = 4
REFRESH_PRICE = 1
DEATH_FATIGUE = 5
EXHAUSTION = 9
EXPERIENCE_PER_LEVEL = 2
ACTIONS = 100
CLANS = 4

QUICK_TOLLS = (0, 0, 0, 0, 1, 2, 5, 9)
LATE_TOLLS = (0,) * 19 + (1, 2, 5, 9)
"""Ordinary games are over long before these begin. They only make sure that every game ends (AM-43)."""


@dataclass(frozen=True, slots=True)
class Stall:
    """A market at one tier (AM-18)."""

    units: int
    spells: int
    upgrade: int
    """The price of the next tier; unused at the last."""
    odds: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rules:
    """Stored with each game, so that tuning never changes a saved one.

    The defaults are the classic game's, since a save that lacks a field was played that way.
    """

    copies: int = 6
    refuge: int = 10
    stalls: tuple[Stall, ...] = (
        Stall(4, 1, 5, (100,)),
        Stall(5, 1, 6, (50, 50)),
        Stall(6, 2, 7, (20, 35, 45)),
        Stall(6, 2, 8, (5, 15, 35, 45)),
        Stall(6, 2, 9, (5, 5, 15, 30, 45)),
        Stall(6, 3, 0, (5, 5, 5, 15, 30, 40)),
    )
    tolls: tuple[int, ...] = QUICK_TOLLS
    """By turn; the last holds from then on (AM-43)."""
    rank_changes: tuple[int, ...] = (40, 30, 20, 10, -10, -20, -30, -40)
    hourglass: int = 100
    """The timer as a percentage of the usual; 0 switches it off (AM-27)."""
    independent_lanes: bool = False
    """AM-42. Otherwise all lanes run until none holds both sides, and all stop then."""

    def toll(self, turn: int) -> int:
        return self.tolls[min(turn, len(self.tolls)) - 1]

    def seconds(self, turn: int) -> float | None:
        return (75 + 15 * turn) * self.hourglass / 100 or None


CLASSIC = Rules()
STANDARD = Rules(tolls=LATE_TOLLS, independent_lanes=True)
