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
COPIES = 2  # DB-22

Keyword: TypeAlias = Literal["mend", "pierce", "ripen", "venom", "flying", "kindle", "fade", "bask", "hoard"]
Effect: TypeAlias = Literal[
    "scorch", "rally", "dazzle", "strike", "bless", "mend", "eclipse", "hasten", "muster"
]
"""What a spell or a Lord's power does (DB-28)."""
ByCost: TypeAlias = tuple[int, int, int]

_PRICES: dict[Keyword, int] = {"mend": 1, "pierce": 2, "ripen": 2, "venom": 3, "flying": 3}
_SPELL_STRENGTHS: dict[Effect, int] = {
    "scorch": 40, "rally": 50, "strike": 70, "bless": 45, "mend": 100, "eclipse": 35,
}  # fmt: skip
_POWERS: dict[Effect, tuple[int, int]] = {
    "scorch": (2, 1), "rally": (1, 1), "hasten": (2, 2),
    "dazzle": (2, 1), "bless": (2, 1), "mend": (3, 2),
    "muster": (1, 2), "strike": (2, 4), "eclipse": (3, 3),
}  # fmt: skip
_RANGES = {
    "cards_per_cost": (1, 4),
    "second_player_slots": (0, 4),
    "head_start_percent": (0, 100),
    "max_slots": (4, 200),
    "lane_room": (1, 4),
    "max_attack": (1, 30),
    "max_flying_attack": (1, 30),
    "keyword_one_in": (1, 100),
    "mend_health": (1, LORD_HEALTH),
    "ripen_times": (1, 9),
    "age_bonus": (1, 9),
    "nightfall_round": (1, 99),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """The rulings' numbers. Each game keeps the ones that it started with.

    The defaults are the classic game's, since they fill in what an older save lacks.
    """

    classic: bool = True  # DB-30
    draw: Literal["all", "cycle"] = "all"  # DB-10
    cards_per_cost: int = 4  # DB-4
    second_player_slots: int = 1  # DB-5
    head_start_percent: int = 60
    max_slots: int | None = 10  # DB-7
    lane_room: int = 4  # DB-13
    budgets: tuple[ByCost, ByCost, ByCost] = ((2, 4, 6), (4, 9, 13), (9, 15, 21))  # DB-20
    max_attack: int = 14
    prices: dict[Keyword, int] = field(default_factory=_PRICES.copy)  # DB-21
    max_flying_attack: int = 4
    mend_health: int = 2
    ripen_times: int = 3
    age_bonus: int = 4
    """The most that Kindle, Bask or Hoard gives."""
    keyword_one_in: int = 2  # DB-22
    nightfall_round: int = 20  # DB-23
    spell_strengths: dict[Effect, int] = field(default_factory=_SPELL_STRENGTHS.copy)  # DB-26
    """A spell's amount, as a percentage of its budget."""
    powers: dict[Effect, tuple[int, int]] = field(default_factory=_POWERS.copy)  # DB-27
    """Each Lord's cost and amount."""

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            if (number := getattr(self, name)) is not None and not low <= number <= high:
                raise ValueError(f"{name} must be from {low} to {high}")
        if not all(2 <= budget <= 2 * self.max_attack for row in self.budgets for budget in row):
            raise ValueError("budgets must be from 2 to twice max_attack")
        if any(price < 0 for keyword, price in self.prices.items() if keyword != "fade"):
            raise ValueError("prices must not be negative, but for fade's")
        if not all(1 <= percent <= 500 for percent in self.spell_strengths.values()):
            raise ValueError("spell_strengths must be from 1 to 500")
        if not all(1 <= number <= 20 for power in self.powers.values() for number in power):
            raise ValueError("the costs and amounts of powers must be from 1 to 20")
        if missing := _POWERS.keys() - self.powers.keys():
            raise ValueError(f"powers must include {min(missing)}")

    @property
    def deck_size(self) -> int:
        return len(COSTS) * self.cards_per_cost


CLASSIC = Rules()
STANDARD = Rules(
    classic=False,
    head_start_percent=70,
    max_slots=None,
    budgets=((2, 4, 6), (5, 9, 13), (9, 15, 21)),
    prices=_PRICES | {"kindle": 1, "fade": -3, "bask": 1, "hoard": 3},
    max_flying_attack=3,
)
