"""The protocol that every game implements.

Bots, saves, replay, simulation and every front end are written once against it.
States, views, events and content are plain dataclasses, so that the service can store
them as JSON: no sets, no callables, and no object that two fields share and mutate.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, Protocol, TypeAlias, TypeVar

from engine.rng import Rng

S = TypeVar("S")
V = TypeVar("V")
S_contra = TypeVar("S_contra", contravariant=True)

Move: TypeAlias = tuple[str | int, ...]
"""A verb and its arguments, such as `("play", 4, "u2")`. No word holds a space."""

CONCEDE: Move = ("concede",)
LEVELS = range(1, 11)
MAX_WORDS = 200
"""Characters of a player's own words in a move, such as a theme."""

_NUMBER = re.compile("0|[1-9][0-9]{0,8}")


def write_move(move: Move) -> str:
    return " ".join(map(str, move))


def read_move(line: str) -> Move:
    """The inverse of `write_move`."""
    return tuple(int(word) if _NUMBER.fullmatch(word) else word for word in line.split())


class IllegalMove(Exception):
    """A refused move. The message says why, in words for the player, and names the rule."""


@dataclass(frozen=True, slots=True)
class Event:
    """A fact, with its arithmetic and names in it, so that it can be told without the state."""

    only: tuple[int, ...] | None = field(default=None, kw_only=True)
    """The seats that may know it. None: everyone."""

    reveals: ClassVar[bool] = False
    """True if it shows what was hidden or left to chance, which closes `undo`."""


Log: TypeAlias = list[Event] | None
"""Where events go. Search passes None, and then none are built."""


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The one place where secret events are removed. Seat None is an onlooker."""
    return [event for event in events if event.only is None or seat in event.only]


@dataclass(frozen=True, slots=True)
class Need:
    """A game's request for content, holding all that is required to invent it."""

    @property
    def wanted_by(self) -> int:
        """The seat whose words it is made from."""
        return 0


@dataclass(frozen=True, slots=True)
class Content:
    """The answer to a `Need`. It is logged like a move, and never shown."""


class Bot(Protocol[S_contra]):
    def plan(self, state: S_contra, seat: int, rng: Rng) -> list[Move]:
        """One or more moves that are legal in this order, whatever is hidden.

        The result depends only on `rng` and on what the seat may see, and effort is
        capped by work done, never by the clock. `state` is left as it was.
        """


class Game(ABC, Generic[S, V]):
    """The rules of one game, over its state `S` and a seat's view `V`. Seats count from 0."""

    state_type: type[S]
    records: Sequence[type[Event] | type[Content]]
    """Every kind of event and content, so that a log can be read back."""

    rules_version: int = 1
    """Raised whenever a logged move would play out differently."""

    @abstractmethod
    def actors(self, state: S) -> Sequence[int]:
        """The seats that may move now. Empty only when the game is over or needs content."""

    @abstractmethod
    def legal(self, state: S, seat: int) -> list[Move]:
        """The seat's moves, without conceding. Empty exactly when it may not act."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: Move, log: Log) -> None:
        """Make a move in place, or raise `IllegalMove` and change nothing.

        `move` may be any tuple at all. `CONCEDE` is accepted even out of turn.
        """

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What the seat, or an onlooker, may know. It shares nothing mutable with the state."""

    @abstractmethod
    def copy(self, state: S) -> S:
        """A cheap, independent copy."""

    @abstractmethod
    def imagine(self, state: S, seat: int, rng: Rng) -> S:
        """A copy with the same view for `seat`, and all that it cannot see drawn anew from `rng`."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...] | None:
        """None while the game runs; empty for a draw."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """The turn or round, as the rulebook counts a game's length."""

    @abstractmethod
    def phase(self, state: S) -> str:
        """A name for the current stretch of play. When it changes, all open buttons go stale."""

    @abstractmethod
    def bot(self, level: int) -> Bot[S]:
        """A player of one of the `LEVELS`."""

    def level(self, state: S, seat: int) -> int | None:
        """The bot level that the game itself sets for a seat, as a ladder does."""
        return None

    def first_seat(self, state: S) -> int:
        """Who moved first."""
        return 0

    def need(self, state: S) -> Need | None:
        """The content that the game waits for. Nobody may act until it is supplied."""
        return None

    def supply(self, state: S, content: Content, log: Log) -> None:
        """Answer the current `need`, in place."""
        raise IllegalMove("This game takes no content.")
