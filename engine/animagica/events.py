"""What happens outside a duel. All that a player does in Preparation is for that seat only (AM-56)."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from engine.animagica.cards.model import Card, Enchantment
from engine.animagica.state import Duel, Verdict
from engine.game import Content, Event, Need

Origin = Literal["pulled", "laid", "born", "hatched"]


@dataclass(frozen=True, slots=True)
class Bought(Event):
    id: str
    name: str
    price: int
    cry: str
    language: str


@dataclass(frozen=True, slots=True)
class Sold(Event):
    name: str
    price: int


@dataclass(frozen=True, slots=True)
class Refreshed(Event):
    price: int
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Upgraded(Event):
    tier: int
    price: int
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Stocked(Event):
    names: tuple[str, ...]
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Moved(Event):
    name: str
    position: int | None
    """None: to the Refuge."""


@dataclass(frozen=True, slots=True)
class Aimed(Event):
    name: str
    lane: int


@dataclass(frozen=True, slots=True)
class Cast(Event):
    name: str
    unit: str | None
    position: int | None


@dataclass(frozen=True, slots=True)
class Fired(Event):
    bearer: str | None
    """None: a global spell."""
    enchantment: Enchantment
    targets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Earned(Event):
    id: str
    name: str
    origin: Origin
    parents: tuple[str, ...]
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Crowded(Event):
    """A card was not earned, for the Refuge is full (AM-23)."""


@dataclass(frozen=True, slots=True)
class Levelled(Event):
    name: str
    level: int


@dataclass(frozen=True, slots=True)
class Recovered(Event):
    name: str


@dataclass(frozen=True, slots=True)
class Exhausted(Event):
    name: str
    fatigue: int


@dataclass(frozen=True, slots=True)
class Merged(Event):
    name: str
    attack: int
    health: int
    defense: int


@dataclass(frozen=True, slots=True)
class Paid(Event):
    income: int
    kept: int


@dataclass(frozen=True, slots=True)
class Readied(Event):
    seat: int
    forced: bool
    """By the limit on actions (AM-57)."""


@dataclass(frozen=True, slots=True)
class Conceded(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Fought(Event):
    """For the duellists only."""

    duel: Duel


@dataclass(frozen=True, slots=True)
class Judged(Event):
    verdict: Verdict
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Finished(Event):
    """A player's game is over. Place 1 is the champion."""

    seat: int
    place: int
    turn: int


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    turn: int


@dataclass(frozen=True, slots=True)
class Unnamed(Need):
    theme: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Renaming(Content):
    theme: str
    names: tuple[tuple[str, str], ...]
    """A name and a character for each card that was asked about."""
    emoji: tuple[str, ...] = ()
    """One for each name, or none."""


RECORDS = (
    Renaming,
    Bought,
    Sold,
    Refreshed,
    Upgraded,
    Stocked,
    Moved,
    Aimed,
    Cast,
    Fired,
    Earned,
    Crowded,
    Levelled,
    Recovered,
    Exhausted,
    Merged,
    Paid,
    Readied,
    Conceded,
    Fought,
    Judged,
    Finished,
    TurnBegan,
)
