"""The game's fixed numbers, and those that may be tuned."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

AGES = DAWN, DAY, DUSK = 0, 1, 2
"""A lane, a deck, a hand and a kind of mana are all indexed by their age."""
AGE_WORDS = ("dawn", "day", "dusk")
AGE_NAMES = ("Dawn", "Day", "Dusk")
COSTS = (1, 2, 3)

LORD_HEALTH = 10  # DB-1
OPENING_HAND = 3  # DB-3
NEW_SLOTS = 2  # DB-6
HAND_LIMIT = 6  # DB-8

Keyword: TypeAlias = Literal["mend", "pierce", "ripen", "venom", "flying"]
ByCost: TypeAlias = tuple[int, int, int]

_PRICES: dict[Keyword, int] = {"mend": 1, "pierce": 2, "ripen": 2, "venom": 3, "flying": 3}
_RANGES = {
    "cards_per_cost": (1, 4),
    "second_player_slots": (0, 4),
    "head_start_percent": (0, 100),
    "max_slots": (4, 12),
    "lane_room": (1, 4),
    "max_attack": (1, 30),
    "max_flying_attack": (1, 30),
    "keyword_one_in": (1, 100),
    "mend_health": (1, LORD_HEALTH),
    "ripen_times": (1, 9),
    "nightfall_round": (1, 99),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """The rulings' numbers. Each game keeps the ones that it started with."""

    draw: Literal["all", "cycle"] = "all"  # DB-10
    cards_per_cost: int = 4  # DB-4
    second_player_slots: int = 1  # DB-5
    head_start_percent: int = 60
    max_slots: int = 10  # DB-7
    lane_room: int = 4  # DB-13
    budgets: tuple[ByCost, ByCost, ByCost] = ((2, 4, 6), (4, 9, 13), (9, 15, 21))  # DB-20
    max_attack: int = 14
    prices: dict[Keyword, int] = field(default_factory=_PRICES.copy)  # DB-21
    max_flying_attack: int = 4
    mend_health: int = 2
    ripen_times: int = 3
    keyword_one_in: int = 2  # DB-22
    nightfall_round: int = 20  # DB-23

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            if not low <= getattr(self, name) <= high:
                raise ValueError(f"{name} must be from {low} to {high}")
        if not all(2 <= budget <= 2 * self.max_attack for row in self.budgets for budget in row):
            raise ValueError("budgets must be from 2 to twice max_attack")
        if any(price < 0 for price in self.prices.values()):
            raise ValueError("prices must not be negative")
