"""Cards and Lords, and how a seed gives them their numbers (DB-20 to DB-22, DB-26)."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.daybreak.rules import AGES, COSTS, Effect, Keyword, Rules
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class Persona:
    name: str = ""
    words: str = ""
    """A greeting, or a line of flavour."""
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Magic:
    """What a spell or a power does, and how strongly."""

    effect: Effect
    amount: int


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
    spell: Magic | None = None
    """None for a creature. A spell has no Attack or Defense."""
    radiant: bool = False
    """True for a reward (DB-29)."""


@dataclass(frozen=True, slots=True)
class Lord:
    """One who may lead a lane. The power is paid for with mana of that lane's age (DB-27)."""

    lane: int
    cost: int
    power: Magic
    persona: Persona = Persona()
    radiant: bool = False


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


def make_creature(age: int, cost: int, keywords: Iterable[Keyword], rules: Rules, rng: Rng) -> Card:
    """With one of these keywords, if the rules deal any that its budget allows."""
    budget = rules.budgets[age][cost - 1]
    fitting = [word for word in keywords if word in rules.prices and splits(budget, word, rules)]
    keyword = rng.choice(fitting) if fitting else None
    attack, defense = rng.choice(splits(budget, keyword, rules))
    return Card(age, cost, attack, defense, keyword)


def make_wild(age: int, cost: int, keywords: Iterable[Keyword], rules: Rules, rng: Rng) -> Card:
    """A creature that has one of these keywords by chance."""
    return make_creature(age, cost, keywords if rng.below(rules.keyword_one_in) == 0 else (), rules, rng)


def make_spell(age: int, cost: int, effect: Effect, rules: Rules) -> Card:
    amount = round(rules.budgets[age][cost - 1] * rules.spell_strengths.get(effect, 0) / 100)
    return Card(age, cost, 0, 0, spell=Magic(effect, max(1, amount)))


def make_cards(rules: Rules, rng: Rng) -> tuple[Card, ...]:
    """The three decks that both players use in the classic game, by age and then cost."""
    return tuple(
        make_wild(age, cost, sorted(rules.prices), rules, rng)
        for age in AGES
        for cost in COSTS
        for _ in range(rules.cards_per_cost)
    )
