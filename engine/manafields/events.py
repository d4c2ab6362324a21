"""What can happen, with its arithmetic. All of it is public. Points are counted in colour order."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, TypeAlias

from engine.game import Content, Event, Need
from engine.manafields.gems import Form
from engine.manafields.grid import Colour
from engine.manafields.rules import Kind, Race
from engine.manafields.state import Hero, Piece, Setting

Cause: TypeAlias = Literal["blow", "overload", "shot", "bomb", "spell", "passive"]


def _for_drawing() -> Any:
    """A field that only animation reads. Older logs lack it, so a replay does not compare it."""
    return field(default=(), compare=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Wire:
    """What a row's wire holds after an event."""

    row: int
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Who:
    """A piece, as the log must still know it after it has gone."""

    id: int
    owner: int
    kind: Kind


def who(piece: Piece) -> Who:
    return Who(piece.id, piece.owner, piece.kind)


@dataclass(frozen=True, slots=True)
class Unnamed(Need):
    theme: str
    wants_rival: bool


@dataclass(frozen=True, slots=True)
class SettingMade(Content):
    setting: Setting
    rival: Hero | None


@dataclass(frozen=True, slots=True)
class RivalCame(Event):
    hero: Hero


@dataclass(frozen=True, slots=True)
class RacePicked(Event):
    seat: int
    race: Race


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    seat: int
    reason: Literal["start", "no swap", "endless cascade"]
    gems: tuple[str, ...] = _for_drawing()
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int
    round: int
    actions: int


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    seat: int
    unspent: int


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    seat: int
    cells: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Cast(Event):
    seat: int
    spell: str
    at: str | int
    price: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Matched(Event):
    seat: int
    falls: int
    """How often the gems have fallen since the action. 0: the swap itself made this shape."""
    form: Form
    colour: Colour
    cells: tuple[str, ...]
    owned: bool
    pay: int
    gained: int
    """Less than `pay` at the mana cap."""
    wires: tuple[Wire, ...] = _for_drawing()


@dataclass(frozen=True, slots=True)
class Fell(Event):
    """Gems were removed, and as many new ones came in."""

    seat: int
    count: int
    matched: bool
    cells: tuple[str, ...] = _for_drawing()
    gems: tuple[str, ...] = _for_drawing()
    """The board after the fall: each row from the first, as the initials of its colours."""
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class BlowSent(Event):
    seat: int
    cell: str
    damage: int
    """The shape's own part of `points`. The rest came from the wires of `rows`."""
    rows: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Cancelled(Event):
    shield: Who
    own_charge: int
    wire_charge: int
    left: int
    wires: tuple[Wire, ...] = _for_drawing()


@dataclass(frozen=True, slots=True)
class PieceHit(Event):
    piece: Who
    cause: Cause
    damage: int
    hp_left: int


@dataclass(frozen=True, slots=True)
class KeepHit(Event):
    seat: int
    cause: Cause
    damage: int
    hp_left: int
    points: tuple[int, ...] = ()
    """The mana damage that arrived, before resistance. Empty for direct damage."""


@dataclass(frozen=True, slots=True)
class Overloaded(Event):
    row: int
    charge: int
    damage: int
    torn: bool


@dataclass(frozen=True, slots=True)
class Placed(Event):
    piece: Who
    at: str | int
    hp: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    unit: Who
    node: str
    stepped: bool


@dataclass(frozen=True, slots=True)
class Tapped(Event):
    unit: Who
    wire: Wire
    taken: int


@dataclass(frozen=True, slots=True)
class GroundShifted(Event):
    gained: tuple[int, int]
    cells: tuple[int, int]
    owners: tuple[str, ...] = _for_drawing()


@dataclass(frozen=True, slots=True)
class Shot(Event):
    unit: Who


@dataclass(frozen=True, slots=True)
class Bombed(Event):
    unit: Who
    node: str | None
    """The middle of the square that was hit. None: the keep."""
    reveals: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Healed(Event):
    seat: int
    piece: Who | None
    """None: the keep."""
    gained: int
    hp: int
    passive: bool


@dataclass(frozen=True, slots=True)
class ManaGained(Event):
    seat: int
    offered: tuple[int, ...]
    gained: tuple[int, ...]
    rows: tuple[int, ...]
    """The wires that it came from. Empty for a race's passive."""


@dataclass(frozen=True, slots=True)
class Loaded(Event):
    shield: Who
    charge: int


@dataclass(frozen=True, slots=True)
class BlackoutStruck(Event):
    damage: int
    hp_left: tuple[int, int]


@dataclass(frozen=True, slots=True)
class DuelEnded(Event):
    winners: tuple[int, ...]
    how: Literal["keep", "blackout", "conceded"]
    round: int


@dataclass(frozen=True, slots=True)
class Edited(Event):
    """A designer changed a sandbox."""

    line: str


RECORDS: tuple[type[Event] | type[Content], ...] = (
    SettingMade,
    RivalCame,
    RacePicked,
    Dealt,
    TurnBegan,
    TurnEnded,
    Swapped,
    Cast,
    Matched,
    Fell,
    BlowSent,
    Cancelled,
    PieceHit,
    KeepHit,
    Overloaded,
    Placed,
    Moved,
    Tapped,
    GroundShifted,
    Shot,
    Bombed,
    Healed,
    ManaGained,
    Loaded,
    BlackoutStruck,
    DuelEnded,
    Edited,
)
