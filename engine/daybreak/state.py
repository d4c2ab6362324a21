"""A game in progress."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from engine.daybreak.cards import Card, Lord, Persona
from engine.daybreak.collection import Collection
from engine.daybreak.rules import AGES, NEW_SLOTS, Keyword, Rules
from engine.rng import Rng

Phase: TypeAlias = Literal["naming", "reward", "decks", "opening", "block", "closing", "over"]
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
    boost: int = 0
    """The part of its Attack that lasts only until the End Step."""

    @property
    def body(self) -> Body:
        return Body(self.attack, self.defense - self.damage, self.keyword)

    def copy(self) -> "Creature":
        """Spelled out, since bots copy a great many, and `replace` is ten times slower."""
        return Creature(
            self.id, self.card, self.lane, self.attack, self.defense, self.keyword, self.damage,
            self.ripened, self.just_cast, self.just_moved, self.fatigued, self.boost,
        )  # fmt: skip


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
    collection: Collection | None = None
    """None in the classic game."""
    leaders: tuple[Lord, ...] = ()
    """The Lords who were picked, by lane. The classic game's have no powers, and are not here."""
    used: tuple[int, ...] = ()
    """The lanes whose Lords have used their powers this turn."""

    @property
    def empty_slots(self) -> int:
        return self.slots - sum(self.mana)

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
            creatures=[creature.copy() for creature in self.creatures],
        )


@dataclass(slots=True)
class State:
    rules: Rules
    theme: str
    cards: tuple[Card, ...]
    """All that are in the decks. Empty until those are picked."""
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
    offers: tuple[Card | Lord, ...] = ()
    """The rewards that seat 0 has yet to choose from (DB-29)."""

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
    slots = slots + NEW_SLOTS if rules.max_slots is None else min(slots + NEW_SLOTS, rules.max_slots)
    return [slots - dawn - day - dusk, dawn, day + dusk]


def bury(state: State, owner: Side, creature: Creature) -> None:
    """Take a creature out of play (DB-16)."""
    owner.creatures.remove(creature)
    shuffle_in(state, owner, creature.card)


def shuffle_in(state: State, owner: Side, card: int) -> None:
    """Return a card, as printed, to the deck of its age (DB-18)."""
    deck = owner.decks[state.cards[card].age]
    deck.append(card)
    state.rng.shuffle(deck)
