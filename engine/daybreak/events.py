"""What can happen in a game, and the names that it asks for."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from engine.daybreak.cards import Card, Lord, Persona
from engine.daybreak.collection import Style
from engine.daybreak.state import Creature, Ending, State
from engine.game import Content, Event, Need

Growth: TypeAlias = Literal["kindle", "bask", "hoard", "rally", "bless"]


@dataclass(frozen=True, slots=True)
class Unnamed(Need):
    """One seat's collection or, in the classic game, the whole table."""

    theme: str
    cards: tuple[Card, ...]
    lords: tuple[Lord, ...] = ()
    """Empty in the classic game."""
    seat: int = 0
    taken: tuple[str, ...] = ()
    """The names of the other seat's cards and Lords."""

    @property
    def wanted_by(self) -> int:
        return self.seat


@dataclass(frozen=True, slots=True)
class Names(Content):
    theme: str
    rival: Persona
    lords: tuple[Persona, ...]
    """In the order asked for; in the classic game, by seat and then by lane."""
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
    return Figure(creature.id, state.cards[creature.card].name, creature.attack, creature.body.defense)


@dataclass(frozen=True, slots=True)
class Rewarded(Event):
    seat: int
    reward: Card | Lord


@dataclass(frozen=True, slots=True)
class DecksDealt(Event):
    reveals: ClassVar[bool] = True
    styles: tuple[Style | None, ...]
    """By seat. None: decks of the player's own making."""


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
class Replaced(Event):
    """It made room in a full lane."""

    seat: int
    creature: Figure


@dataclass(frozen=True, slots=True)
class SpellCast(Event):
    """Its results follow, as do a power's."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class PowerUsed(Event):
    seat: int
    lord: Lord


@dataclass(frozen=True, slots=True)
class Grew(Event):
    seat: int
    creature: Figure
    """As it is afterwards."""
    cause: Growth
    attack: int
    defense: int


@dataclass(frozen=True, slots=True)
class Faded(Event):
    seat: int
    creature: Figure
    """As it is afterwards."""
    fatal: bool


@dataclass(frozen=True, slots=True)
class Struck(Event):
    """`seat`'s spell or power, called `source`, hurt an enemy creature."""

    seat: int
    source: str
    creature: Figure
    damage: int
    fatal: bool


@dataclass(frozen=True, slots=True)
class Scorched(Event):
    """`seat`'s spell or power hurt an enemy Lord."""

    seat: int
    source: str
    lane: int
    lord: str
    damage: int
    health: int


@dataclass(frozen=True, slots=True)
class Dazzled(Event):
    seat: int
    creature: Figure
    """The enemy's."""


@dataclass(frozen=True, slots=True)
class Hastened(Event):
    seat: int
    mana: tuple[int, ...]
    """As it is afterwards."""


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
    fallen: tuple[tuple[int, int], ...] = ()
    """The seat and lane of each Lord that it killed."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    reveals: ClassVar[bool] = True
    winners: tuple[int, ...]
    ending: Ending


RECORDS = (
    Names, Rewarded, DecksDealt, Recharged, Ripened, Drew, Cast, Replaced, SpellCast, PowerUsed, Grew, Faded,
    Struck, Scorched, Dazzled, Hastened, Mended, Moved, Attacked, Fought, LordHit, NightFell, Ended,
)  # fmt: skip
