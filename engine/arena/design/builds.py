"""Each role's range of costs and, for a unit, its shape."""

from dataclasses import dataclass

from engine.arena.cards.vocabulary import Role


@dataclass(frozen=True, slots=True)
class Build:
    costs: tuple[int, int]
    health: int = 1
    """Its least Health, so that no ability leaves it without a body."""
    fierceness: float = 1
    """Its Attack for each point of Health."""
    defense: tuple[int, int] = (0, 0)
    speed: tuple[int, int] = (4, 6)
    amount: int = 1
    trigger: float = 0.35
    """The share of a triggered effect, beside 1 for the body."""


BUILDS: dict[Role, Build] = {
    "scout": Build((2, 3), 2, 0.95, (0, 0), (6, 8)),
    "soldier": Build((3, 5), 3, 0.85, (0, 2), (4, 6)),
    "assassin": Build((3, 6), 2, 1.6, (0, 0), (8, 9)),
    "mystic": Build((3, 6), 3, 0.7, (0, 0), (3, 6), trigger=0.9),
    "defender": Build((3, 6), 4, 0.55, (1, 2), (1, 3)),
    "squad": Build((4, 7), 3, 0.85, (0, 1), (4, 6), amount=2),
    "swarm": Build((4, 7), 2, 0.95, (0, 0), (5, 7), amount=3),
    "brute": Build((6, 8), 6, 0.95, (1, 2), (2, 4)),
    "titan": Build((9, 10), 7, 0.9, (2, 3), (1, 4)),
    "spell": Build((2, 6)),
    "building": Build((4, 7)),
    "ward": Build((3, 6)),
    "equipment": Build((2, 4)),
}
