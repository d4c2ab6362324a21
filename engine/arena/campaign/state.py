"""A whole game of Arena, and the content that it asks for on the way."""

from dataclasses import dataclass, field, replace
from typing import Literal

from engine.arena.campaign.habits import Habit
from engine.arena.campaign.story import Hero, Lore, Passage, Story
from engine.arena.cards.model import Card, Doctrine, Phase, Terrain
from engine.arena.cards.vocabulary import Style
from engine.arena.design.concepts import Concept
from engine.arena.match.state import Match
from engine.game import Content, Need
from engine.rng import Rng

MAX_OPPONENTS = 100
Stage = Literal[
    "theme", "deck", "story", "pairing", "action", "spoils", "upgrade", "remove", "choose", "over"
]
"""In `deck`, `pairing` and `spoils` the game waits for content."""


@dataclass(frozen=True, slots=True)
class Persona:
    """Who an opponent is. All of it is public."""

    name: str
    theme: str
    style: Style
    manner: str = ""
    greeting: str = ""
    lines: tuple[str, ...] = ()
    gloat: str = ""
    lament: str = ""
    boast: str = ""
    """A boss's warning of its signature."""
    tells: tuple[str, ...] = ()
    """What it is seen to do before a light, a usual and a heavy turn, after its name (AR-16)."""
    signature: str = ""
    """Its deck's signature, in words."""
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Rung:
    """One opponent's place on a ladder, and whatever its writer has pinned."""

    level: int
    strength: float = 1
    persona: dict[str, str | tuple[str, ...]] = field(default_factory=dict)
    terrain: Terrain | None = None
    cards: tuple[Card, ...] = ()
    sight: bool = False
    boss: bool | None = None


@dataclass(frozen=True, slots=True)
class Ladder:
    name: str
    rank: int
    rungs: tuple[Rung, ...]
    opens: str | None = None
    voice: str | None = None
    story: Story | None = None
    hero: Hero | None = None
    lore: tuple[Lore, ...] = ()
    folder: str = ""
    """The name of the folder that holds its own voice, packs and templates."""

    def is_boss(self, place: int) -> bool:
        """The last opponent is, unless its writer has said who is."""
        if any(rung.boss is not None for rung in self.rungs):
            return bool(self.rungs[place].boss)
        return place == len(self.rungs) - 1


@dataclass(frozen=True, slots=True)
class Nemesis:
    """The boss, as the player hears of it from the start, and what it has taken from them."""

    name: str
    theme: str
    prize: str


@dataclass(frozen=True, slots=True)
class Summoner:
    name: str
    theme: str = ""
    deck: tuple[Card, ...] = ()
    source: str = ""
    concepts: tuple[Concept, ...] = ()
    """Its cards as their author wrote them, kept for as long as the deck can be revised."""
    doctrines: tuple[Doctrine, ...] = ()
    subjects: tuple[str, ...] = ()
    """Those of the library that its theme was matched to."""
    lesson: str = ""
    """The heroes, things and places that its player has named."""

    @property
    def is_guesswork(self) -> bool:
        """True if its deck was made by someone who knew nothing of its theme."""
        return self.source == "offline" and not self.subjects and not self.lesson


@dataclass(frozen=True, slots=True)
class Record:
    """A finished match, from the first seat's side."""

    number: int
    opponent: str
    theme: str
    winner: int | None
    turns: int
    fortress: int
    conceded: bool = False
    lowest: int | None = None
    """The least HP that the fortress had. None in a match from before this was kept."""
    their_fortress: int | None = None
    finisher: str = ""
    """What brought the loser's fortress down."""
    hero: str = ""
    kills: int = 0
    """Those of the `hero`, the unit card that had most."""


@dataclass(frozen=True, slots=True)
class Decision:
    """A choice that a story offered, after so many matches."""

    after: int
    text: str


@dataclass(slots=True)
class Arena:
    """With a ladder it is a campaign; without, a single match between two summoners."""

    rng: Rng
    summoners: tuple[Summoner, Summoner]
    ladder: Ladder | None
    stage: Stage
    duel: bool = False
    number: int = 1
    match: Match | None = None
    rival: Persona | None = None
    records: tuple[Record, ...] = ()
    spent: dict[str, int] = field(default_factory=dict)
    plays: dict[str, int] = field(default_factory=dict)
    """How often the player has played each card, by name."""
    learned: tuple[Habit, ...] = ()
    offered: tuple[int, ...] = ()
    spoils: "Spoils | None" = None
    fresh: bool = True
    """No move has been made in any match, so the deck may still be changed."""
    redeals: int = 0
    wish: str = ""
    last: int | None = None
    """A simulation plays on to this match and no further, whatever AR-7 says."""
    passed_over: tuple[str, ...] = ()
    """The cards that the player has been offered or has given up, so that none is offered again."""
    renames: int = 0
    kills: dict[str, int] = field(default_factory=dict)
    """By the name of each of the player's unit cards."""
    nemesis: Nemesis | None = None
    prologue: Passage = ()
    """The one that was made for this run, so that a new deck does not have it told again."""
    rung: int | None = None
    """In a story, whose order of opponents is its own."""
    scene: str = ""
    decisions: tuple[Decision, ...] = ()
    title: str = ""
    """The legacy that a story has awarded."""

    @property
    def place(self) -> int:
        """The current opponent's, on the ladder."""
        return self.number - 1 if self.rung is None else self.rung

    @property
    def story(self) -> Story | None:
        return self.ladder.story if self.ladder else None

    def rename_kills(self, old: str, new: str) -> None:
        self.kills = {new if name == old else name: count for name, count in self.kills.items()}

    def copy(self) -> "Arena":
        return replace(self, rng=self.rng.copy(), match=self.match and self.match.copy())

    def set_summoner(self, seat: int, summoner: Summoner) -> None:
        self.summoners = (self.summoners[0], summoner) if seat else (summoner, self.summoners[1])


@dataclass(frozen=True, slots=True)
class DeckNeed(Need):
    seat: int
    summoner: Summoner
    redeals: int
    wish: str
    matches_skipped: int
    """When a campaign starts past match 1, the deck should already show their rewards."""
    hero: Hero | None = None

    @property
    def wanted_by(self) -> int:
        return self.seat


@dataclass(frozen=True, slots=True)
class StartingDeck(Content):
    summoner: Summoner
    learned: tuple[Habit, ...] = ()


@dataclass(frozen=True, slots=True)
class PairingNeed(Need):
    number: int
    """The opponent's place on the ladder, from 1."""
    summoners: tuple[Summoner, Summoner]
    ladder: Ladder | None
    """None when both summoners are known, and only a terrain is wanted."""
    learned: tuple[Habit, ...]
    records: tuple[Record, ...]
    nemesis: Nemesis | None = None


@dataclass(frozen=True, slots=True)
class Pairing(Content):
    number: int
    terrain: Terrain
    rival: Persona | None = None
    deck: tuple[Card, ...] = ()
    answers: tuple[Card, ...] = ()
    source: str = ""
    phases: tuple[Phase, ...] = ()
    scene: Passage = ()
    """What is told before it, where no writer has a story."""
    nemesis: Nemesis | None = None


@dataclass(frozen=True, slots=True)
class SpoilsNeed(Need):
    number: int
    player: Summoner
    beaten: Summoner
    offered: tuple[Card, ...]
    passed_over: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Fork:
    """The other way in which a card on offer can be upgraded."""

    card: Card
    doctrine: Doctrine | None = None


@dataclass(frozen=True, slots=True)
class Spoils(Content):
    upgrades: tuple[Card, ...]
    cards: tuple[Card, Card]
    """One of the player's theme, and a trophy from the opponent just beaten."""
    forks: tuple[Fork, ...] = ()
    """One for each of `upgrades`, or none."""
