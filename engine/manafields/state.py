"""A game of Mana Fields, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.manafields.grid import BOTTOM, COLOURS, Grid
from engine.manafields.rules import Kind, Race, Rules
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class Title:
    """What a setting calls one race, piece or spell."""

    key: str
    name: str
    flavor: str = ""
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Setting:
    """A theme's words. No rule reads them."""

    theme: str = ""
    titles: tuple[Title, ...] = ()

    @property
    def awaited(self) -> bool:
        return bool(self.theme) and not self.titles

    def title(self, key: str) -> Title:
        return next((title for title in self.titles if title.key == key), Title(key, key.capitalize()))


@dataclass(frozen=True, slots=True)
class Hero:
    """Who plays a side. Only a bot has a level. One without a name gets it from the setting."""

    name: str
    level: int | None = None
    greeting: str = ""
    emoji: str = ""


@dataclass(slots=True)
class Side:
    hero: Hero
    race: Race | None
    hp: int
    mana: list[int] = field(default_factory=lambda: [0] * len(COLOURS))
    frozen: int = 0
    """The cells of the rows in which this side cannot swap."""

    def copy(self) -> "Side":
        return Side(self.hero, self.race, self.hp, self.mana.copy(), self.frozen)


@dataclass(slots=True)
class Piece:
    id: int
    owner: int
    kind: Kind
    line: int
    column: int
    """The left column of a unit's cells. A shield spans its whole line."""
    hp: int
    charge: int = 0

    @property
    def is_unit(self) -> bool:
        return self.kind != "shield"

    @property
    def columns(self) -> range:
        """The columns that a unit blocks (MF-43)."""
        return range(self.column, self.column + (3 if self.kind == "tower" else 2))

    def nodes(self, grid: Grid) -> int:
        return (0b11 if self.kind == "tower" else 1) << grid.cell(self.column, self.line)

    def copy(self) -> "Piece":
        return Piece(self.id, self.owner, self.kind, self.line, self.column, self.hp, self.charge)


@dataclass(frozen=True, slots=True)
class Change:
    """What a board points out as new. No rule reads it."""

    aimed: int = 0
    """The cells that were swapped or cast on."""
    gems: int = 0
    """The cells that hold another colour than before."""
    pieces: tuple[int, ...] = ()
    """Those that arrived, moved, or gained or lost HP."""


@dataclass(slots=True)
class State:
    rules: Rules
    setting: Setting
    rng: Rng
    sides: tuple[Side, Side]
    wires: list[tuple[int, ...]]
    """Each row's charge by colour. Index 0 is unused, so that a row's number finds its wire."""
    gems: int = 0
    torn: int = 0
    """The cells of the rows whose wires are torn."""
    ground: tuple[int, int] = (0, 0)
    """Each side's cells. They follow from the units, and are kept because every rule reads them."""
    pieces: list[Piece] = field(default_factory=list)
    """Oldest first."""
    last_id: int = 0
    first: int = BOTTOM
    mover: int = BOTTOM
    round: int = 0
    """0 until the board is dealt."""
    actions: int = 0
    racial_cast: bool = False
    winners: tuple[int, ...] | None = None
    sandbox: bool = False
    change: Change = field(default=Change(), compare=False)
    """Left out of comparisons, so that a save from before it was kept still matches its own replay."""

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def blackout(self) -> bool:
        return self.round >= self.rules.blackout.round

    def piece(self, piece_id: object) -> Piece | None:
        return next((piece for piece in self.pieces if piece.id == piece_id), None)

    def units(self, seat: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.owner == seat and piece.kind != "shield"]

    def shields(self, seat: int) -> list[Piece]:
        return [piece for piece in self.pieces if piece.owner == seat and piece.kind == "shield"]

    def copy(self) -> "State":
        bottom, top = self.sides
        return State(
            self.rules,
            self.setting,
            self.rng.copy(),
            (bottom.copy(), top.copy()),
            self.wires.copy(),
            self.gems,
            self.torn,
            self.ground,
            [piece.copy() for piece in self.pieces],
            self.last_id,
            self.first,
            self.mover,
            self.round,
            self.actions,
            self.racial_cast,
            self.winners,
            self.sandbox,
            self.change,
        )


NOTHING: tuple[int, ...] = (0,) * len(COLOURS)
"""No points of any colour: an empty wire."""


def plus(points: Sequence[int], colour: int, amount: int) -> tuple[int, ...]:
    more = list(points)
    more[colour] += amount
    return tuple(more)
