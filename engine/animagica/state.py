"""Everything that changes in a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter

from engine.animagica.cards.model import Card, Clan, Enchantment
from engine.animagica.cards.vocabulary import Kind, Trait, Trigger
from engine.animagica.duel.field import POSITIONS
from engine.animagica.rules import DEATH_FATIGUE, EXHAUSTION, VITALITY, Rules
from engine.rng import Rng


@dataclass(slots=True)
class Charm:
    """An enchantment in play (AM-54). Its Value grows, and its Delay and Duration run down."""

    enchantment: Enchantment
    used: bool = False
    """A manual one, this turn."""

    def copy(self) -> "Charm":
        return Charm(self.enchantment, self.used)

    def wakes(self) -> bool:
        """Count one triggering, and say whether it is past the Delay (AM-46)."""
        if delay := self.enchantment.delay:
            self.enchantment = self.enchantment._replace(delay=delay - 1)
        return not delay


@dataclass(slots=True)
class Piece:
    """One copy of a card, offered or owned (AM-54). Its stats are its maxima: wounds last one duel."""

    card: Card
    attack: int
    health: int
    defense: int
    level: int
    traits: tuple[Trait, ...]
    charms: list[Charm]
    serial: int = 0
    """Counts its owner's cards, so that the lower is the older. 0 while on offer."""
    paid: int | None = None
    """None if it was earned."""
    bought_on: int | None = None
    experience: int = 0
    fatigue: int = 0
    aim: int | None = None
    repeats: tuple[Trigger, ...] = ()
    """A trigger for each extra firing that it has this turn (AM-47)."""
    hatchling: Card | None = None
    """What is inside a Fertilized Egg."""

    @classmethod
    def of(cls, card: Card) -> "Piece":
        traits = (card.trait,) if card.trait else ()
        charms = [Charm(card.enchantment)] if card.enchantment else []
        return cls(card, card.attack, card.health, card.defense, card.tier, traits, charms)

    @property
    def is_unit(self) -> bool:
        return self.card.kind is not Kind.SPELL

    @property
    def fit(self) -> bool:
        """Whether it may stand on the Battlefield (AM-20)."""
        return self.card.kind is not Kind.SPELL and Trait.EXHAUSTED not in self.traits

    @property
    def tired(self) -> bool:
        """Whether one more death would exhaust it (AM-20)."""
        return self.fatigue + DEATH_FATIGUE >= EXHAUSTION

    @property
    def id(self) -> str:
        return f"{'u' if self.is_unit else 's'}{self.serial}"

    def has_power(self) -> bool:
        """Whether it has a manual enchantment that is unused this turn (AM-48)."""
        return any(charm.enchantment.trigger is Trigger.MANUAL and not charm.used for charm in self.charms)

    def copy(self) -> "Piece":
        twin = Piece(*_fields_of_piece(self))  # `replace` takes four times as long, and every view copies
        twin.charms = copy_charms(self.charms)
        return twin


_fields_of_piece = attrgetter(*(each.name for each in fields(Piece)))


def copy_charms(charms: Iterable[Charm]) -> list[Charm]:
    return [charm.copy() for charm in charms]


def _copy_pieces(pieces: Iterable[Piece | None]) -> list[Piece | None]:
    return [piece and piece.copy() for piece in pieces]


@dataclass(slots=True)
class Army:
    """What a player brings to a duel: units by position, and spells on positions and on the player."""

    units: list[Piece | None] = field(default_factory=lambda: [None for _ in POSITIONS])
    ground: list[list[Charm]] = field(default_factory=lambda: [[] for _ in POSITIONS])
    blessings: list[Charm] = field(default_factory=list)

    def deployed(self) -> list[Piece]:
        return [unit for unit in self.units if unit]

    def position_of(self, piece: Piece) -> int | None:
        return next((position for position, unit in enumerate(self.units) if unit is piece), None)

    def copy(self) -> "Army":
        ground = [copy_charms(charms) for charms in self.ground]
        return Army(_copy_pieces(self.units), ground, copy_charms(self.blessings))


@dataclass(slots=True)
class Player:
    """All of it is known to its own seat, so a view may hold a copy."""

    seat: int
    name: str
    upgrade_price: int
    vitality: int = VITALITY
    coins: int = 0
    tier: int = 1
    market: list[Piece | None] = field(default_factory=list)
    """A bought offer leaves a gap, so that the other slots keep their numbers."""
    army: Army = field(default_factory=Army)
    refuge: list[Piece] = field(default_factory=list)
    """Oldest first."""
    discounts: dict[str, int] = field(default_factory=dict)
    amplifiers: dict[str, int] = field(default_factory=dict)
    serial: int = 0
    sales: int = 0
    actions: int = 0
    ready: bool = False
    away: bool = False
    """It let a whole hourglass run out, and is not waited for until it acts again."""
    conceded: bool = False
    place: int | None = None
    """Set once the game is over for this player."""

    def pieces(self) -> list[Piece]:
        """Every owned card, in the order of automatic steps (AM-4)."""
        return self.army.deployed() + self.refuge

    def units(self) -> list[Piece]:
        return [piece for piece in self.pieces() if piece.is_unit]

    def shelter(self, piece: Piece) -> None:
        """Put a card in the Refuge, numbering it if it is new."""
        if not piece.serial:
            piece.serial = self.serial = self.serial + 1
        piece.aim = None
        self.refuge.append(piece)
        self.refuge.sort(key=lambda other: other.serial)

    def lift(self, piece: Piece) -> int | None:
        """Take a card from wherever it is. Returns the position that it held, if any."""
        position = self.army.position_of(piece)
        if position is None:
            self.refuge = [other for other in self.refuge if other is not piece]
        else:
            self.army.units[position] = None
        return position

    def copy(self) -> "Player":
        return replace(
            self,
            market=_copy_pieces(self.market),
            army=self.army.copy(),
            refuge=[piece.copy() for piece in self.refuge],
            discounts=dict(self.discounts),
            amplifiers=dict(self.amplifiers),
        )


@dataclass(frozen=True, slots=True)
class Standing:
    """A row of the ladder, as of the last Combat (AM-5)."""

    seat: int
    name: str
    vitality: int
    units: int
    attack: int
    health: int
    place: int | None
    tier: int | None = field(default=None, compare=False)
    """Its market's. An older save has none until its next Combat, and must still equal its own replay."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The public result of a duel. Pairs are in the order of `seats`."""

    turn: int
    seats: tuple[int, int]
    ghost: bool
    """The second side was only a copy, and its owner is unaffected (AM-34)."""
    lanes: tuple[int | None, ...]
    """The side, 0 or 1, that took each open lane. None: tied."""
    winner: int | None
    losses: tuple[int, int]
    """Vitality, with the toll."""
    toll: int

    @property
    def duellists(self) -> tuple[int, ...]:
        return self.seats[:1] if self.ghost else self.seats


@dataclass(frozen=True, slots=True)
class Duel:
    """Both boards as they met. A duel has no luck, so these two give its whole log again."""

    verdict: Verdict
    armies: tuple[Army, Army]

    def copy(self) -> "Duel":
        return Duel(self.verdict, (self.armies[0].copy(), self.armies[1].copy()))


def latest_duel(duels: Sequence[Duel], seat: int) -> Duel | None:
    return next((duel for duel in reversed(duels) if seat in duel.verdict.duellists), None)


def last_board(duels: Sequence[Duel], seat: int) -> Army | None:
    """What a player last fought with, which anyone may scout (AM-56)."""
    duel = latest_duel(duels, seat)
    return duel.armies[duel.verdict.seats.index(seat)] if duel else None


@dataclass(slots=True)
class Shoe:
    """Card numbers, one for each copy, in a pile for each tier (AM-14)."""

    units: list[list[int]]
    spells: list[list[int]]

    def pile(self, spell: bool, tier: int) -> list[int]:
        return (self.spells if spell else self.units)[tier - 1]

    def put(self, card: Card) -> None:
        if card.number is not None:
            self.pile(card.kind is Kind.SPELL, card.tier).append(card.number)

    def copy(self) -> "Shoe":
        return Shoe([list(pile) for pile in self.units], [list(pile) for pile in self.spells])


@dataclass(slots=True)
class State:
    rules: Rules
    clans: tuple[Clan, ...]
    cards: tuple[Card, ...]
    rng: Rng
    shoe: Shoe
    players: list[Player]
    people: int = 0
    """People hold this many of the first seats."""
    theme: str = ""
    unnamed: tuple[int, ...] = ()
    """The cards that wait for the theme's names. The first turn starts once they have them."""
    turn: int = 0
    graveyard: list[int] = field(default_factory=list)
    ladder: tuple[Standing, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    duels: list[Duel] = field(default_factory=list)
    """Each player's latest."""
    ranks: tuple[int, ...] = ()
    """The people's, as the game began."""
    level: int | None = None
    """The bots', if it follows from those Ranks."""
    hot_seat: bool = False
    """The people share one screen, so they prepare one after another, each with an hourglass."""

    def living(self) -> list[Player]:
        return [player for player in self.players if player.place is None]

    def bury(self, piece: Piece) -> None:
        """Tokens are outside the Shoe, and simply vanish (AM-24)."""
        if piece.card.number is not None:
            self.graveyard.append(piece.card.number)

    def duel_of(self, seat: int) -> Duel | None:
        return latest_duel(self.duels, seat)

    def board_of(self, seat: int) -> Army | None:
        return last_board(self.duels, seat)

    def copy(self) -> "State":
        return replace(
            self,
            rng=self.rng.copy(),
            shoe=self.shoe.copy(),
            players=[player.copy() for player in self.players],
            graveyard=list(self.graveyard),
            duels=[duel.copy() for duel in self.duels],
        )
