"""What opponents learn from the cards that the player was seen to play, and their counters (AR-4)."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, cast

from engine.arena.cards.model import Card
from engine.arena.cards.vocabulary import DamageType
from engine.arena.design.concepts import Concept

Habit = Literal["swarms", "giants", "buildings", "direct damage", "nothing", DamageType]
"""`nothing` is learned from a player who concedes before playing a card."""

_ANSWERS: dict[Habit, tuple[Concept, ...]] = {
    "swarms": (
        Concept("", "brute", ("on_summon", "storm")),
        Concept("", "defender", ("guard", "armor", "thorns")),
        Concept("", "spell", ("storm",)),
    ),
    "giants": (
        Concept("", "assassin", ("shield",)),
        Concept("", "soldier", ("shield", "on_summon", "stun")),
        Concept("", "squad", ("shield",)),
    ),
    "nothing": (Concept("", "soldier", ("shield",)),),
    "buildings": (
        Concept("", "soldier", ("on_summon", "demolish")),
        Concept("", "assassin", ("on_attack", "demolish")),
    ),
    "direct damage": (
        Concept("", "brute", ("guard", "on_summon", "repair")),
        Concept("", "soldier", ("guard", "shield")),
    ),
}
# The share of its mana at which a kind of card stands out in a deck.
_NOTABLE: dict[Habit, float] = {"swarms": 0.3, "giants": 0.45, "buildings": 0.2, "direct damage": 0.3}
_NOTABLE_DAMAGE_TYPE = 0.6


def _shown_by(card: Card) -> set[Habit]:
    body, effects = card.creature, card.all_effects
    habits: set[Habit] = {effect.damage_type for effect in effects if effect.do == "damage"}
    if body:
        habits.add(body.damage_type)
    if card.is_crowd:
        habits.add("swarms")
    elif body and card.cost >= 6:
        habits.add("giants")
    if card.structure:
        habits.add("buildings")
    sieges = body and any(ability.id == "siege" for ability in body.abilities)
    if sieges or any(effect.target == "enemy_fortress" for effect in effects):
        habits.add("direct damage")
    return habits


def observe(spent: dict[str, int], card: Card) -> dict[str, int]:
    """The mana seen spent on each habit, and on `all`, after one more card."""
    total = Counter(spent)
    total.update(dict.fromkeys(("all", *sorted(_shown_by(card))), card.cost))
    return dict(total)


def lesson(spent: dict[str, int], learned: Sequence[Habit]) -> Habit:
    """The habit that stands out most, counting for less each time that it has been answered."""

    def prominence(habit: Habit) -> float:
        share = spent[habit] / _NOTABLE.get(habit, _NOTABLE_DAMAGE_TYPE)
        return share / (1 + 0.4 * learned.count(habit))

    seen = [cast(Habit, habit) for habit in spent if habit != "all"]
    return max(seen, key=prominence, default="nothing")


def counters(learned: Sequence[Habit]) -> list[Concept]:
    """A nameless concept against each habit learned."""
    concepts = []
    for place, habit in enumerate(learned):
        options = _ANSWERS.get(habit) or (
            Concept("", "soldier", ("guard",), resists=cast(DamageType, habit)),
            Concept("", "squad", (), resists=cast(DamageType, habit)),
            Concept("", "brute", ("trample",), resists=cast(DamageType, habit)),
        )
        concepts.append(options[learned[:place].count(habit) % len(options)])
    return concepts
