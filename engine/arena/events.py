"""Everything that can be told about a game of Arena."""

from dataclasses import dataclass
from typing import Literal

from engine.arena.cards.model import Ability, Card, Doctrine, Filter, Phase, Tell, Terrain
from engine.arena.cards.vocabulary import DamageType, Stat
from engine.game import Event


@dataclass(frozen=True, slots=True)
class Who:
    """A unit, building or fortress; without an id, a spell or the terrain."""

    name: str
    seat: int | None = None
    id: str = ""


@dataclass(frozen=True, slots=True)
class Term:
    """One step of a sum, such as −2 for "Defense"."""

    label: str
    value: int


Cause = Literal["attack", "effect", "trample", "cleave", "thorns", "poison", "collapse"]


@dataclass(frozen=True, slots=True)
class Hit(Event):
    """`start` plus the `terms` is `damage`."""

    source: Who
    target: Who
    cause: Cause
    damage_type: DamageType
    start: int
    terms: tuple[Term, ...]
    damage: int
    left: int


@dataclass(frozen=True, slots=True)
class Healed(Event):
    source: Who
    target: Who
    amount: int
    health: int


@dataclass(frozen=True, slots=True)
class StatChanged(Event):
    source: Who
    target: Who
    stat: Stat
    change: int
    value: int


@dataclass(frozen=True, slots=True)
class Granted(Event):
    source: Who
    target: Who
    ability: Ability


Fate = Literal[
    "destroyed", "stunned", "stolen", "transformed", "returned", "sacrificed", "unmoved",
    "promoted", "rewound", "recalled", "retreated", "silenced", "vanished", "marked", "equipped",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Befell(Event):
    """`unmoved`: it had too much Health to be stolen, transformed or returned."""

    source: Who
    target: Who
    fate: Fate
    detail: str = ""
    """What it was promoted to, or equipped with; or the id that it takes when stolen."""
    stats: tuple[int, ...] = ()
    """Its Attack, Defense, Health and Speed, if a promotion changed them."""


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """A chance was taken. Without `percent`, a target or a card was picked at random."""

    source: Who
    percent: int | None = None
    success: bool = True
    reveals = True


@dataclass(frozen=True, slots=True)
class Postponed(Event):
    source: Who
    due: int


@dataclass(frozen=True, slots=True)
class Repriced(Event):
    """A seat's next matching card costs `change` more."""

    source: Who
    seat: int
    change: int
    match: Filter | None


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """Everyone is told how many, and the owner alone which."""

    source: Who
    seat: int
    count: int
    cards: tuple[str, ...] = ()
    reveals = True


@dataclass(frozen=True, slots=True)
class Poisoned(Event):
    target: Who
    poison: int


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    unit: Who


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    pieces: tuple[Who, ...]
    summoner: Who | None = None
    """None if its own card put it there."""
    stats: tuple[int, ...] = ()
    """A unit's Attack, Defense, Health and Speed, or a building's Health."""
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Expired(Event):
    building: Who


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    seat: int
    card: Card
    cost: int
    target: Who | None
    mode: str = ""
    first: bool = False
    """True the first time that it is played in this match."""


@dataclass(frozen=True, slots=True)
class Told(Event):
    """A rival has chosen its cards (AR-16)."""

    seat: int
    tell: Tell


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    """A boss changes (AR-8)."""

    phase: Phase


@dataclass(frozen=True, slots=True)
class ManaGained(Event):
    source: str
    amount: int
    mana: int


@dataclass(frozen=True, slots=True)
class FirstBlood(Event):
    seat: int
    mana: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    cards: tuple[str, ...]
    reveals = True


@dataclass(frozen=True, slots=True)
class PhaseEnded(Event):
    seat: int
    cards_played: int
    kept: bool = False
    """True if it did not play all that it had chosen (AR-16)."""
    reveals = True


@dataclass(frozen=True, slots=True)
class BattleBegan(Event):
    turn: int


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    """The summary of AR-40, by seat."""

    fortresses_before: tuple[int, int]
    fortresses: tuple[int, int]
    units_before: tuple[int, int]
    units: tuple[int, int]


@dataclass(frozen=True, slots=True)
class DeckDealt(Event):
    theme: str
    cards: tuple[Card, ...]
    is_new: bool = True
    """False when it is shown again after a reward."""
    is_guesswork: bool = False
    may_teach: bool = False
    reveals = True


@dataclass(frozen=True, slots=True)
class MatchBegan(Event):
    number: int
    terrain: Terrain
    names: tuple[str, str]
    themes: tuple[str, str]
    greeting: str = ""
    learned: tuple[str, ...] = ()
    """The habits that this opponent has prepared for (AR-4)."""
    boss: bool = False
    boast: str = ""
    phases: tuple[Phase, ...] = ()
    sight: bool = False
    emoji: str = ""
    """The rival's."""
    reveals = True


@dataclass(frozen=True, slots=True)
class MatchEnded(Event):
    number: int
    winner: int | None
    names: tuple[str, str]
    turns: int
    conceded: bool
    last_words: str = ""
    last_chance: bool = False
    """One more loss ends the campaign (AR-7)."""
    reveals = True


@dataclass(frozen=True, slots=True)
class Titled(Event):
    """A card of the player's has earned a name."""

    card: str
    title: str
    kills: int
    last_blow: bool


@dataclass(frozen=True, slots=True)
class Offered(Event):
    cards: tuple[str, ...]
    reveals = True


@dataclass(frozen=True, slots=True)
class DeckChanged(Event):
    """An upgrade has both cards; a removal only `before`; a new card only `after`."""

    before: Card | None
    after: Card | None
    doctrine: Doctrine | None = None


@dataclass(frozen=True, slots=True)
class SceneTold(Event):
    title: str
    text: tuple[str, ...]
    reveals = True


@dataclass(frozen=True, slots=True)
class Chose(Event):
    text: str
    reveals = True


@dataclass(frozen=True, slots=True)
class CampaignEnded(Event):
    title: str


EVENTS = (
    Hit, Healed, StatChanged, Granted, Befell, Poisoned, Skipped, Arrived, Expired, CardPlayed,
    ManaGained, Drew, PhaseEnded, BattleBegan, BattleEnded, DeckDealt, MatchBegan, MatchEnded,
    Offered, DeckChanged, CampaignEnded, Rolled, Postponed, Repriced, Discarded, Told, PhaseBegan,
    Titled, FirstBlood, SceneTold, Chose,
)  # fmt: skip
