"""Every number of the game (MF-2), laid out as in `config.json`. A state carries its own.

The bounds keep any accepted set of numbers playable, finite and quick for the bots. They are
field metadata, which the service checks where it reads a file. A default is for saves that are
older than its field, so it gives the behaviour of that time, and may differ from `config.json`.
"""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias, get_args

from engine.manafields.grid import LETTERS, Colour, Grid, grid_of

Race: TypeAlias = Literal["red", "blue", "green"]
RACES: Final[tuple[Race, ...]] = get_args(Race)
RACIAL_SPELL: Final[dict[Race, str]] = {"red": "killer", "blue": "storm", "green": "armor"}

Kind: TypeAlias = Literal["ranger", "tower", "bombarder", "shield"]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)


def within(low: int, high: int) -> dict[str, int]:
    return {"ge": low, "le": high}


@dataclass(frozen=True, slots=True)
class Board:
    columns: int = field(metadata=within(5, len(LETTERS)))
    rows: int = field(metadata=within(8, 16))
    home_rows: int = field(metadata=within(3, 8))
    max_waves: int = field(metadata=within(1, 200))
    max_deals: int = field(metadata=within(0, 100))

    def __post_init__(self) -> None:
        if self.rows % 2:
            raise ValueError("rows must be even, so that each player has a half")
        if self.home_rows > self.rows // 2:
            raise ValueError("home_rows must be at most half of rows")


@dataclass(frozen=True, slots=True)
class Heroes:
    """A hero's own hold on the rows before its keep (MF-40)."""

    power: int = field(default=0, metadata=within(0, 99))
    reach: int | None = field(default=None, metadata=within(2, 8))
    """None: the home rows."""


@dataclass(frozen=True, slots=True)
class Keep:
    hp: int = field(metadata=within(1, 999))
    mana_damage_percent: int = field(metadata=within(0, 100))
    """How much of the colours that it is not immune to gets through (MF-53)."""


@dataclass(frozen=True, slots=True)
class Turn:
    actions: int = field(metadata=within(1, 9))
    first_actions: int = field(metadata=within(1, 9))
    swap_cost: int = field(default=1, metadata=within(1, 9))
    step_cost: int = field(default=1, metadata=within(1, 9))
    spell_cost: int = field(default=1, metadata=within(1, 9))

    def cost(self, verb: str) -> int:
        return self.swap_cost if verb == "swap" else self.step_cost if verb == "step" else self.spell_cost


@dataclass(frozen=True, slots=True)
class Blackout:
    round: int = field(metadata=within(1, 200))
    damage: int = field(metadata=within(1, 999))


@dataclass(frozen=True, slots=True)
class Mana:
    cap: int = field(metadata=within(1, 99))
    second_mover_start: int = field(metadata=within(0, 99))
    """Of each colour. A finer answer to the first move than a whole action would be."""
    off_ground_percent: int = field(metadata=within(0, 100))
    start: int = field(default=0, metadata=within(0, 99))
    cap_cuts_collect: bool = True


@dataclass(frozen=True, slots=True)
class Payout:
    mana: int = field(metadata=within(0, 99))
    damage: int = field(metadata=within(0, 99))
    rows: int = field(metadata=within(0, 8))


@dataclass(frozen=True, slots=True)
class Shapes:
    three: Payout
    four: Payout
    cross: Payout
    five: Payout
    owned_above_percent: int = field(default=50, metadata=within(0, 99))


@dataclass(frozen=True, slots=True)
class Wires:
    charge_per_gem: int = field(metadata=within(0, 9))
    overload: int = field(metadata=within(1, 99))
    overload_damage_percent: int = field(metadata=within(0, 500))


@dataclass(frozen=True, slots=True)
class Unit:
    hp: int = field(metadata=within(1, 99))
    power: int = field(metadata=within(0, 9))
    full_charge: int = field(metadata=within(1, 9))
    attacks: int = field(metadata=within(1, 9))
    damage: int = field(metadata=within(0, 99))
    reach: int = field(default=1, metadata=within(0, 4))
    """The rings of cells around its own that its power covers."""


@dataclass(frozen=True, slots=True)
class Shield:
    hp: int = field(metadata=within(1, 99))
    max_charge: int = field(metadata=within(0, 99))


@dataclass(frozen=True, slots=True)
class Taps:
    """What a unit takes from a wire, after a step, for an extra attack (MF-47). 0: it never does."""

    ranger: int = field(default=0, metadata=within(0, 99))
    bombarder: int = field(default=0, metadata=within(0, 99))

    def of(self, kind: Kind) -> int:
        return {"ranger": self.ranger, "bombarder": self.bombarder}.get(kind, 0)


@dataclass(frozen=True, slots=True)
class Pieces:
    max_units: int = field(metadata=within(0, 8))
    max_shields: int = field(metadata=within(0, 4))
    last_line: int = field(metadata=within(1, 15))
    """How far a unit may go, counted from its own edge."""
    ranger: Unit
    tower: Unit
    bombarder: Unit
    shield: Shield
    ranger_walk: int = field(default=1, metadata=within(0, 9))
    taps: Taps = Taps()

    def unit(self, kind: Kind) -> Unit:
        unit: Unit = getattr(self, kind)
        return unit

    def max_hp(self, kind: Kind) -> int:
        return self.shield.hp if kind == "shield" else self.unit(kind).hp

    def max_charge(self, kind: Kind) -> int:
        return self.shield.max_charge if kind == "shield" else self.unit(kind).full_charge


@dataclass(frozen=True, slots=True)
class Price:
    red: int = field(default=0, metadata=within(0, 99))
    blue: int = field(default=0, metadata=within(0, 99))
    green: int = field(default=0, metadata=within(0, 99))
    yellow: int = field(default=0, metadata=within(0, 99))
    purple: int = field(default=0, metadata=within(0, 99))

    @property
    def amounts(self) -> tuple[int, ...]:
        return self.red, self.blue, self.green, self.yellow, self.purple


@dataclass(frozen=True, slots=True)
class Spell:
    price: Price


@dataclass(frozen=True, slots=True)
class AmountSpell(Spell):
    amount: int = field(metadata=within(1, 99))


@dataclass(frozen=True, slots=True)
class RowsSpell(Spell):
    rows: int = field(metadata=within(1, 8))


@dataclass(frozen=True, slots=True)
class FrostSpell(Spell):
    cells_held: int = field(metadata=within(1, len(LETTERS)))
    rows: int = field(default=1, metadata=within(1, 8))


@dataclass(frozen=True, slots=True)
class Spells:
    """In the order that breaks a bot's ties (MF-83)."""

    ranger: Spell
    tower: Spell
    bombarder: Spell
    shield: Spell
    strike: AmountSpell
    heal: AmountSpell
    load: AmountSpell
    hammer: Spell
    charge: RowsSpell
    collect: RowsSpell
    frost: FrostSpell
    rewire: Spell

    def price(self, verb: str) -> tuple[int, ...]:
        spell: Spell = getattr(self, verb)
        return spell.price.amounts


SPELLS: Final = tuple(Spells.__annotations__)


@dataclass(frozen=True, slots=True)
class Red:
    passive_damage: int = field(metadata=within(0, 99))
    killer_damage: int = field(metadata=within(0, 99))
    rows_burned: int = field(default=1, metadata=within(1, 8))


@dataclass(frozen=True, slots=True)
class Blue:
    passive_mana: int = field(metadata=within(0, 99))
    passive_colours: tuple[Colour, ...] = field(metadata={"min_length": 1, "max_length": 5})
    storm_damage: int = field(metadata=within(0, 99))
    storm_mana_damage: int = field(metadata=within(0, 99))
    rows_burned: int = field(default=1, metadata=within(1, 8))


@dataclass(frozen=True, slots=True)
class Green:
    passive_keep_hp: int = field(metadata=within(0, 99))
    passive_unit_hp: int = field(metadata=within(0, 99))
    armor_hp: int = field(metadata=within(0, 99))
    rows_burned: int = field(default=1, metadata=within(1, 8))


@dataclass(frozen=True, slots=True)
class Races:
    red: Red
    blue: Blue
    green: Green


@dataclass(frozen=True, slots=True)
class Weights:
    """What a bot thinks each thing is worth (MF-81)."""

    keep_hp: float = field(metadata=within(0, 100))
    piece_hp: float = field(metadata=within(0, 100))
    mana: float = field(metadata=within(0, 100))
    cell: float = field(metadata=within(0, 100))
    load: float = field(metadata=within(0, 100))
    frozen_row: float = field(metadata=within(0, 100))
    torn_wire: float = field(metadata=within(0, 100))


@dataclass(frozen=True, slots=True)
class Level:
    error: float = field(metadata=within(0, 100))
    whole_board: bool
    depth: int = field(metadata=within(1, 3))
    breadth: int = field(metadata=within(1, 12))


@dataclass(frozen=True, slots=True)
class Bots:
    weights: Weights
    levels: tuple[Level, ...] = field(metadata={"min_length": 10, "max_length": 10})


@dataclass(frozen=True, slots=True)
class Rules:
    board: Board
    keep: Keep
    turn: Turn
    blackout: Blackout
    mana: Mana
    shapes: Shapes
    wires: Wires
    pieces: Pieces
    spells: Spells
    races: Races
    bots: Bots
    hero: Heroes = Heroes()

    def __post_init__(self) -> None:
        for verb in SPELLS:
            if max(self.spells.price(verb)) > self.mana.cap:
                raise ValueError(f"spells.{verb}.price is above mana.cap, so nobody could pay it")
        if self.mana.start + self.mana.second_mover_start > self.mana.cap:
            raise ValueError("mana.start plus mana.second_mover_start must be at most mana.cap")
        if self.hero_reach > self.board.rows // 2:
            raise ValueError("hero.reach must be at most half of board.rows")
        if max(self.turn.swap_cost, self.turn.step_cost, self.turn.spell_cost) > self.turn.actions:
            raise ValueError("a cost in turn is above turn.actions, so nobody could pay it")
        if self.pieces.last_line >= self.board.rows:
            raise ValueError("pieces.last_line must be less than board.rows")
        if self.spells.frost.cells_held > self.board.columns:
            raise ValueError("spells.frost.cells_held must be at most board.columns")

    @property
    def hero_reach(self) -> int:
        return self.hero.reach or self.board.home_rows

    @property
    def grid(self) -> Grid:
        return grid_of(self.board.columns, self.board.rows)
