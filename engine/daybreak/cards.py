"""Cards, and how a seed makes them (DB-20 to DB-22)."""

from dataclasses import dataclass

from engine.daybreak.rules import AGES, COSTS, Keyword, Rules
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class Card:
    age: int
    cost: int
    attack: int
    defense: int
    keyword: Keyword | None = None
    name: str = ""
    flavor: str = ""
    emoji: str = ""


def splits(budget: int, keyword: Keyword | None, rules: Rules) -> list[tuple[int, int]]:
    """Every Attack and Defense that spends the budget exactly (DB-20)."""
    points = budget - (rules.prices[keyword] if keyword else 0)
    flying = keyword == "flying"
    strongest = min(rules.max_attack, rules.max_flying_attack) if flying else rules.max_attack
    pairs = ((attack, points - attack) for attack in range(1, min(strongest, points - 1) + 1))
    return [
        (attack, defense)
        for attack, defense in pairs
        # Walls that no attacker can break would lock the lanes; fliers pass over them anyway.
        if (flying or attack >= defense) and max(attack, defense) <= 2 * min(attack, defense) + 1
    ]


def make_card(age: int, cost: int, rules: Rules, rng: Rng) -> Card:
    budget = rules.budgets[age][cost - 1]
    keyword = None
    if rng.below(rules.keyword_one_in) == 0:
        fitting = [word for word in sorted(rules.prices) if splits(budget, word, rules)]
        keyword = rng.choice(fitting) if fitting else None
    attack, defense = rng.choice(splits(budget, keyword, rules))
    return Card(age, cost, attack, defense, keyword)


def make_cards(rules: Rules, rng: Rng) -> tuple[Card, ...]:
    """The three decks that both players use, by age and then cost (DB-4)."""
    return tuple(
        make_card(age, cost, rules, rng)
        for age in AGES
        for cost in COSTS
        for _ in range(rules.cards_per_cost)
    )
