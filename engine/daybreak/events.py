"""What can happen in a game, and the names that it asks for."""

from dataclasses import dataclass
from typing import ClassVar

from engine.daybreak.cards import Card
from engine.daybreak.state import Creature, Ending, Persona, State
from engine.game import Content, Event, Need


@dataclass(frozen=True, slots=True)
class Unnamed(Need):
    theme: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Names(Content):
    theme: str
    rival: Persona
    lords: tuple[Persona, ...]
    """By seat, then by lane."""
    decks: tuple[Persona, ...]
    cards: tuple[Persona, ...]


@dataclass(frozen=True, slots=True)
class Figure:
    """A creature as it stood when something happened."""

    id: int
    name: str
    attack: int
    defense: int


def figure(state: State, creature: Creature) -> Figure:
    return Figure(creature.id, state.cards[creature.card].name, creature.attack, creature.defense)


@dataclass(frozen=True, slots=True)
class Recharged(Event):
    reveals: ClassVar[bool] = True
    seat: int
    round: int
    unspent: tuple[int, ...]
    mana: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ripened(Event):
    seat: int
    creature: Figure


@dataclass(frozen=True, slots=True)
class Drew(Event):
    reveals: ClassVar[bool] = True
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Cast(Event):
    seat: int
    id: int
    card: Card
    lane: int


@dataclass(frozen=True, slots=True)
class Mended(Event):
    seat: int
    lane: int
    gain: int
    health: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: int
    creature: Figure
    lane: int


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    reveals: ClassVar[bool] = True  # The answer to an attack tells the attacker something.
    seat: int
    attackers: tuple[Figure, ...]


@dataclass(frozen=True, slots=True)
class Blow:
    blocker: Figure
    damage: int
    fatal: bool


@dataclass(frozen=True, slots=True)
class Fought(Event):
    """`seat` attacked, and was blocked."""

    reveals: ClassVar[bool] = True
    seat: int
    lane: int
    attacker: Figure
    blows: tuple[Blow, ...]
    hit_back: int
    attacker_dies: bool


@dataclass(frozen=True, slots=True)
class LordHit(Event):
    """`seat` attacked, and got through."""

    reveals: ClassVar[bool] = True
    seat: int
    lane: int
    attacker: Figure
    lord: str
    damage: int
    health: int
    pierced: bool


@dataclass(frozen=True, slots=True)
class NightFell(Event):
    reveals: ClassVar[bool] = True
    lords: tuple[tuple[int, ...], ...]
    """Each side's health afterwards."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    reveals: ClassVar[bool] = True
    winners: tuple[int, ...]
    ending: Ending


RECORDS = (Names, Recharged, Ripened, Drew, Cast, Mended, Moved, Attacked, Fought, LordHit, NightFell, Ended)
