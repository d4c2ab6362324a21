"""What stands on the field.

These and the classes in `state.py` are copied for every line that a bot tries. Each has an `__init__` of
its own, because mypyc compiles that and not a dataclass's. Their tuples and `has` are shared between
copies, so they are replaced, never changed.
"""

from dataclasses import dataclass
from typing import TypeAlias

from engine.arena.cards.model import Ability, Card, Creature, Effect, Structure, tally
from engine.arena.events import Who


@dataclass(init=False)
class Unit:
    """A unit is on the field exactly while its `health` is above 0."""

    id: str
    order: int
    seat: int
    creature: Creature
    attack: int
    defense: int
    health: int
    max_health: int
    speed: int
    abilities: tuple[Ability, ...]
    card: int | None
    """Its card's place in the deck. None for a token, and in the other seat's view."""
    token: bool
    poison: int
    stunned: bool
    gear: tuple[str, ...]
    added_defense: int
    fired: int
    mark: str
    """The id of the piece that it is aimed at."""
    aimed: bool
    """True once it has been aimed this turn."""
    fading: tuple[Effect, ...]
    """What is undone when the battle ends."""
    heirlooms: tuple[Card, ...]

    def __init__(
        self, id: str, order: int, seat: int, creature: Creature, attack: int, defense: int, health: int,
        max_health: int, speed: int, abilities: tuple[Ability, ...], has: dict[str, int] | None = None,
        card: int | None = None, token: bool = False, poison: int = 0, stunned: bool = False,
        gear: tuple[str, ...] = (), added_defense: int = 0, fired: int = 0, mark: str = "",
        aimed: bool = False, fading: tuple[Effect, ...] = (), heirlooms: tuple[Card, ...] = (),
    ) -> None:  # fmt: skip
        self.id, self.order, self.seat = id, order, seat
        self.creature, self.attack, self.defense = creature, attack, defense
        self.health, self.max_health, self.speed = health, max_health, speed
        self.abilities, self.has = abilities, tally(abilities) if has is None else has
        self.card, self.token, self.poison = card, token, poison
        self.stunned, self.gear, self.added_defense = stunned, gear, added_defense
        self.fired, self.mark, self.aimed = fired, mark, aimed
        self.fading, self.heirlooms = fading, heirlooms

    def copy(self) -> "Unit":
        return Unit(
            self.id, self.order, self.seat, self.creature, self.attack, self.defense, self.health,
            self.max_health, self.speed, self.abilities, self.has, self.card, self.token, self.poison,
            self.stunned, self.gear, self.added_defense, self.fired, self.mark, self.aimed, self.fading,
            self.heirlooms,
        )  # fmt: skip

    @property
    def name(self) -> str:
        return self.creature.name

    @property
    def who(self) -> Who:
        return Who(self.creature.name, self.seat, self.id)


@dataclass(init=False)
class Building:
    id: str
    order: int
    seat: int
    name: str
    structure: Structure
    health: int
    battles_left: int | None
    abilities: tuple[Ability, ...]
    fired: int
    mark: str
    aimed: bool

    def __init__(
        self, id: str, order: int, seat: int, name: str, structure: Structure, health: int,
        battles_left: int | None, abilities: tuple[Ability, ...] | None = None,
        has: dict[str, int] | None = None, fired: int = 0, mark: str = "", aimed: bool = False,
    ) -> None:  # fmt: skip
        self.id, self.order, self.seat = id, order, seat
        self.name, self.structure = name, structure
        self.health, self.battles_left = health, battles_left
        self.abilities = structure.all_abilities if abilities is None else abilities
        self.has = tally(self.abilities) if has is None else has
        self.fired, self.mark, self.aimed = fired, mark, aimed

    def copy(self) -> "Building":
        return Building(
            self.id, self.order, self.seat, self.name, self.structure, self.health, self.battles_left,
            self.abilities, self.has, self.fired, self.mark, self.aimed,
        )  # fmt: skip

    @property
    def who(self) -> Who:
        return Who(self.name, self.seat, self.id)


Piece: TypeAlias = Unit | Building


def set_abilities(piece: Piece, abilities: tuple[Ability, ...]) -> None:
    """To give a piece an ability of a new kind, `Match.watch` it too."""
    piece.abilities = abilities
    piece.has = tally(abilities)


def order_of(piece: Piece) -> int:
    return piece.order
