"""A game in progress, and how one is set up."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from engine.daybreak.cards import Card, make_cards
from engine.daybreak.rules import AGES, LORD_HEALTH, NEW_SLOTS, OPENING_HAND, Keyword, Rules
from engine.rng import Rng

Phase: TypeAlias = Literal["naming", "opening", "block", "closing", "over"]
"""`opening` is the rulebook's Phase 1. The steps that need no decision are not phases."""
Ending: TypeAlias = Literal["combat", "nightfall", "concession"]


class Body(NamedTuple):
    """All that matters about a creature in a fight."""

    attack: int
    defense: int
    keyword: Keyword | None


@dataclass(slots=True)
class Creature:
    id: int
    card: int
    """An index into `State.cards`."""
    lane: int
    attack: int
    defense: int
    keyword: Keyword | None = None
    damage: int = 0
    ripened: int = 0
    just_cast: bool = False
    just_moved: bool = False
    fatigued: bool = False

    @property
    def body(self) -> Body:
        return Body(self.attack, self.defense - self.damage, self.keyword)


@dataclass(frozen=True, slots=True)
class Persona:
    name: str = ""
    words: str = ""
    """A greeting, or a line of flavour."""
    emoji: str = ""


@dataclass(slots=True)
class Side:
    player: Persona
    decks: list[list[int]]
    """Drawn from the end."""
    hands: list[list[int]]
    """Oldest card first."""
    slots: int
    mana: list[int]
    lords: list[int]
    """Their health, by lane."""
    lord_personas: tuple[Persona, ...] = (Persona(),) * len(AGES)
    creatures: list[Creature] = field(default_factory=list)
    """In order of id."""

    def lane(self, lane: int) -> list[Creature]:
        return [creature for creature in self.creatures if creature.lane == lane]

    def find(self, creature_id: int) -> Creature | None:
        return next((creature for creature in self.creatures if creature.id == creature_id), None)

    def copy(self) -> "Side":
        return replace(
            self,
            decks=[deck.copy() for deck in self.decks],
            hands=[hand.copy() for hand in self.hands],
            mana=self.mana.copy(),
            lords=self.lords.copy(),
            creatures=[replace(creature) for creature in self.creatures],
        )


@dataclass(slots=True)
class State:
    rules: Rules
    theme: str
    cards: tuple[Card, ...]
    sides: list[Side]
    rng: Rng
    first: int
    active: int
    """Whose turn it is. In the block phase the other seat acts."""
    deck_personas: tuple[Persona, ...] = (Persona(),) * len(AGES)
    phase: Phase = "naming"
    round: int = 1
    next_id: int = 1
    attackers: tuple[int, ...] = ()
    """Those picked so far in the opening phase; those declared in the block phase."""
    blocks: tuple[tuple[int, int], ...] = ()
    """The (blocker, attacker) pairs picked so far."""
    winners: tuple[int, ...] | None = None
    ending: Ending | None = None

    @property
    def own(self) -> Side:
        """The side whose turn it is."""
        return self.sides[self.active]

    @property
    def enemy(self) -> Side:
        return self.sides[1 - self.active]

    def copy(self) -> "State":
        return replace(self, sides=[side.copy() for side in self.sides], rng=self.rng.copy())


def recharged(mana: list[int], slots: int, rules: Rules) -> list[int]:
    """The mana after the next Recharge, which leaves no slot empty (DB-6, DB-7)."""
    dawn, day, dusk = mana
    return [min(slots + NEW_SLOTS, rules.max_slots) - dawn - day - dusk, dawn, day + dusk]


def new_game(seed: int, rules: Rules, theme: str = "", players: tuple[str, str] = ("", "")) -> State:
    """Deal a game (DB-3 to DB-5). It waits for its names, which a nameless player also gets."""
    rng = Rng.seeded("daybreak", seed)
    cards = make_cards(rules, rng)
    first = rng.below(2)
    # A full slot favours the second player, and an empty one the first, each by some 6 games in 100.
    head_start = rng.below(100) < rules.head_start_percent
    sides = []
    for seat, name in enumerate(players):
        decks = [rng.shuffled([n for n, card in enumerate(cards) if card.age == age]) for age in AGES]
        hands = [[deck.pop() for _ in range(OPENING_HAND)] for deck in decks]
        slots = 0 if seat == first else rules.second_player_slots
        mana = [slots if head_start else 0, 0, 0]
        sides.append(Side(Persona(name), decks, hands, slots, mana, [LORD_HEALTH] * len(AGES)))
    return State(rules, theme, cards, sides, rng, first, active=first)
