"""The log of a duel. It is rebuilt from the two boards whenever somebody wants to read it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine.animagica.cards.model import Enchantment


class Who(NamedTuple):
    side: int
    position: int
    name: str
    origin: int
    """The position in which it began, which tells it from its namesakes."""


class Blow(NamedTuple):
    """The arithmetic of one attack (AM-39)."""

    attack: int
    surge: int
    distance: int
    reach: int
    """The range percentage."""
    exposure: int
    """What the target's aiming away added."""
    defense: int
    loss: int


@dataclass(frozen=True, slots=True)
class Struck:
    round: int
    who: Who
    whom: Who
    blow: Blow
    shielded: bool
    health_left: int


@dataclass(frozen=True, slots=True)
class Stepped:
    round: int
    who: Who
    to: int


@dataclass(frozen=True, slots=True)
class Triggered:
    round: int
    """0 for the start of combat."""
    side: int
    who: Who | None
    """None: a global spell."""
    enchantment: Enchantment
    targets: tuple[Who, ...]


@dataclass(frozen=True, slots=True)
class Sickened:
    round: int
    who: Who
    loss: int
    health_left: int


@dataclass(frozen=True, slots=True)
class Fell:
    round: int
    who: Who
    cry: str


Beat: TypeAlias = Struck | Stepped | Triggered | Sickened | Fell
