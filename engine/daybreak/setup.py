"""A new game, and its deal (DB-3 to DB-5)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.daybreak.cards import Card, Persona, make_cards
from engine.daybreak.collection import STYLES, Collection, Style, make_collection
from engine.daybreak.rules import AGES, LORD_HEALTH, OPENING_HAND, Rules
from engine.daybreak.state import Side, State
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str = ""
    """One who has none is given one."""
    theme: str = ""
    style: Style | None = None
    """The decks to play with, unasked."""
    fixed: bool = False
    """True for a bot, which has a style by chance if it is given none."""
    collection: Collection | None = None
    """What it brings from an earlier match."""


def new_game(seed: int, rules: Rules, entrants: Sequence[Entrant]) -> State:
    """It waits for its names. The classic game's one set of cards takes the first entrant's theme."""
    rng = Rng.seeded("daybreak", seed)
    cards = make_cards(rules, rng) if rules.classic else ()
    first = rng.below(2)
    head_start = rng.below(100) < rules.head_start_percent
    sides = []
    for seat, entrant in enumerate(entrants):
        slots = 0 if seat == first else rules.second_player_slots
        mana = [slots if head_start else 0, 0, 0]
        side = Side(Persona(entrant.name), [[], [], []], [[], [], []], slots, mana, [LORD_HEALTH] * len(AGES))
        if cards:
            deal(side, cards, range(len(cards)), rng)
        else:
            side.collection = _collection(entrant, rules, rng)
        sides.append(side)
    theme = sides[0].collection.theme if sides[0].collection else entrants[0].theme
    return State(rules, theme, cards, sides, rng, first, active=first)


def _collection(entrant: Entrant, rules: Rules, rng: Rng) -> Collection:
    if entrant.collection:
        return replace(entrant.collection, ready=entrant.style is not None)
    made = make_collection(entrant.theme, rules, rng)
    if entrant.fixed:
        return made.fixed_as(entrant.style or rng.choice(STYLES), rules)
    return replace(made.suggested(entrant.style, rules), ready=True) if entrant.style else made


def deal(side: Side, cards: Sequence[Card], decklist: Sequence[int], rng: Rng) -> None:
    """Shuffle a side's decks and fill its hands. Rewards are dealt first (DB-29)."""
    for age in AGES:
        deck = rng.shuffled([index for index in decklist if cards[index].age == age])
        rewards = [index for index in deck if cards[index].radiant][:OPENING_HAND]
        side.decks[age] = [index for index in deck if index not in rewards] + rewards
        side.hands[age] = [side.decks[age].pop() for _ in range(OPENING_HAND)]
