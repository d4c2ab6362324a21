"""The fields by which a saved match is read. Compiling erases the engine's own, so these mirror them."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Annotated

from pydantic import AfterValidator

from engine.arena.campaign.state import Arena
from engine.arena.cards.model import Ability, Card, Creature, Effect, Pending, Phase, Structure, Tell, Terrain
from engine.arena.match.pieces import Building, Unit
from engine.arena.match.state import FORTRESS_HP, Match, Side
from engine.rng import Rng


def _becomes(kind: Callable[..., object]) -> AfterValidator:
    return AfterValidator(
        lambda read: kind(**{field.name: getattr(read, field.name) for field in fields(read)})
    )


@dataclass
class _Unit:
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
    card: int | None = None
    token: bool = False
    poison: int = 0
    stunned: bool = False
    gear: tuple[str, ...] = ()
    added_defense: int = 0
    fired: int = 0
    mark: str = ""
    aimed: bool = False
    fading: tuple[Effect, ...] = ()
    heirlooms: tuple[Card, ...] = ()


@dataclass
class _Building:
    id: str
    order: int
    seat: int
    name: str
    structure: Structure
    health: int
    battles_left: int | None
    abilities: tuple[Ability, ...] | None = None
    fired: int = 0
    mark: str = ""
    aimed: bool = False


@dataclass
class _Side:
    deck: tuple[Card, ...]
    fortress: int
    mana: int
    hand: list[int]
    draw_pile: list[int]
    discards: list[int]
    played: list[int]
    units: list[Annotated[_Unit, _becomes(Unit)]]
    buildings: list[Annotated[_Building, _becomes(Building)]]
    fallen: Creature | None
    losses: int = 0
    shown: tuple[Card, ...] = ()
    pending: tuple[Pending, ...] = ()
    discounts: tuple[Effect, ...] = ()
    fired: int = 0
    readied: tuple[int, ...] | None = None
    tell: Tell | None = None
    seen: int = 0
    slayers: tuple[str, ...] = ()
    breaches: int = 0
    lowest: int = FORTRESS_HP


@dataclass
class _Match:
    sides: tuple[Annotated[_Side, _becomes(Side)], Annotated[_Side, _becomes(Side)]]
    terrain: Terrain
    rng: Rng
    duel: bool
    first: int
    actor: int
    turn: int
    counter: int
    over: bool
    winner: int | None
    sight: bool = False
    readying: bool = False
    phases: tuple[Phase, ...] = ()
    paid: bool = False


@dataclass
class _Arena(Arena):
    match: Annotated[_Match, _becomes(Match)] | None = None  # type: ignore[assignment]


StoredArena = Annotated[_Arena, _becomes(Arena)]
MIRRORS: dict[type, type] = {_Arena: Arena, _Match: Match, _Side: Side, _Building: Building, _Unit: Unit}
