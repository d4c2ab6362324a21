"""What a game hands to the service: its rules, its content, its words and its views."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, Self, TypeAlias

from pydantic_core import to_jsonable_python

from engine.game import Content, Event, Game, Move, Need, S, V, read_move
from gm.errors import BadInput
from gm.games.blocks import (
    Block,
    Inline,
)
from gm.text import YOU

if TYPE_CHECKING:
    from PIL.Image import Image

    from gm.content.game_content import GameContent

MAX_RUNGS = 50


@dataclass(frozen=True, slots=True)
class Setup:
    """How a new game is to start. People take the first seats, and bots the rest."""

    seed: int
    people: tuple[str, ...] = (YOU,)
    themes: tuple[str, ...] = ()
    """The people's themes, in seat order, as far as they are known."""
    level: int | None = None
    """The bots' level, if the player chose one."""
    campaign: str | None = None
    match: int = 1
    options: Mapping[str, str] = field(default_factory=dict)
    """Values for the kit's `options`."""
    config: Path | None = None
    """A user's copy of the game's tunable numbers."""
    unlocked: frozenset[str] = frozenset()
    """What the first person's earlier results have opened."""


@dataclass(frozen=True, slots=True)
class Trial:
    """What `simulate` was asked for. A bot is a level, or None for `random`."""

    game: str
    seed: int
    player: int | None
    opponent: int | None
    theme: str | None = None
    decks: int = 8
    campaign: str | None = None
    match: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    config: Path | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """A legal move as a button or a menu entry."""

    label: str
    menu: str | None = None
    """Moves that name the same menu are listed together. None: a button of its own."""
    detail: str = ""


MomentKind = Literal["arrival", "kill", "breach", "heal", "lull", "victory", "legacy"]


@dataclass(frozen=True, slots=True)
class Moment:
    """A public fact that is worth a line of story: `who` did `kind` to `whom`."""

    kind: MomentKind
    who: str = ""
    whom: str = ""


@dataclass(frozen=True, slots=True)
class Scene:
    """What the narrator may know beyond the events, all of it public."""

    theme: str
    rival: str = ""
    rival_manner: str = ""
    rival_lines: tuple[str, ...] = ()
    """What the rival says to `say` when there is no model."""
    setting: str = ""
    chronicle: tuple[str, ...] = ()
    """Short facts from earlier in the game, oldest first."""
    voice: str | None = None
    """The voice that a campaign asks for."""


@dataclass(frozen=True, slots=True)
class Command(Generic[V]):
    """A word that only shows something. `show` gets the view and the rest of the line."""

    help: str
    show: Callable[[V, str], list[Block]]
    pages: tuple[str, ...] = ()
    """If the word is typed alone, these take turns as the rest of the line."""


@dataclass(frozen=True, slots=True)
class Deck:
    """The answer to `gamemaster deck`."""

    theme: str
    source: str
    cards: list[dict[str, Any]]
    lines: list[Block]


@dataclass(frozen=True, slots=True)
class Result:
    """One seat's finished game, for the history and leaderboards. A higher `score` ranks first."""

    summary: str
    score: int
    board: str = ""
    """Results on the same board compete with each other."""
    rating_change: int = 0
    unlocks: str | None = None


class Kit(ABC, Generic[S, V]):
    """Everything but `start`, `invent` and `explain` works from a view, so it cannot leak a secret."""

    name: str
    title: str
    game: Game[S, V]
    seats: int = 2
    default_level: int = 3
    default_campaign: str | None = None
    """The ladder meant by `--match` or `--campaigns` without `--campaign`."""
    welcome: Sequence[Block]
    """One screen for a player's first game."""
    move_help: Mapping[str, str]
    """How to type each move, and what it does."""
    commands: Mapping[str, Command[V]] = {}
    options: Mapping[str, str] = {}
    """The keys that `--option KEY=VALUE` takes, and what each means."""
    sample_moves: Sequence[Move] = ()
    """Opening moves that ask the model for something, and that no bot makes: the writers' tools try them."""
    private_hands: bool = True
    """False if every seat sees the same, so that hot seat need not hide the screen."""

    @property
    def rules(self) -> Self:
        return self

    @property
    def content(self) -> Self:
        return self

    @property
    def input(self) -> Self:
        return self

    @property
    def presenter(self) -> Self:
        return self

    @property
    def story(self) -> Self:
        return self

    @property
    def simulation(self) -> Self:
        return self

    def check_options(self, options: Mapping[str, str]) -> None:
        if unknown := sorted(set(options) - set(self.options)):
            known = ", ".join(self.options) or "none"
            raise BadInput(f"{self.title} has no option “{unknown[0][:40]}”. Its options: {known}.")

    @abstractmethod
    def start(self, setup: Setup, content: "GameContent") -> S:
        """A new game, or `BadInput`. Slow content belongs in `invent`."""

    def restart(self, opening: S, imported_content: Sequence[Content]) -> S:
        """The start of a friend's run, from its first state and the content that it met."""
        return opening

    def invent(self, need: Need, content: "GameContent") -> Content:
        """Answer one of the game's needs."""
        raise NotImplementedError

    def prefetch(self, state: S, content: "GameContent") -> None:
        """Ask the model, in the background, for what a later `invent` will want."""

    @abstractmethod
    def deck(self, theme: str, content: "GameContent") -> Deck:
        """The cards, or other pieces, that a theme gives."""

    def claims(self, view: V, line: str) -> bool:
        """True if a line that starts like a command is a move all the same, such as a card's name."""
        return False

    def parse(self, view: V, line: str) -> list[Move]:
        """The moves that a line asks for, or `BadInput`. The engine then judges them, all or none."""
        if not line.strip():
            raise BadInput("Type a move, or `help`.")
        return [read_move(line.casefold())]

    def in_sequence(self, view: V, moves: Sequence[Move]) -> list[Move]:
        """Moves that are each legal now, renumbered where one shifts what the next refers to."""
        return list(moves)

    @abstractmethod
    def choice(self, view: V, move: Move) -> Choice:
        """How a legal move is offered."""

    def extras(self, view: V) -> list[Move]:
        """Moves that deserve a button, but that `legal` leaves out."""
        return []

    def words(self, view: V) -> list[str]:
        """Names that the prompt should complete, beyond the legal moves."""
        return []

    @abstractmethod
    def board(self, view: V) -> list[Block]:
        """The screen before a decision, ending with what the seat can do."""

    def recap(self, view: V) -> list[Block]:
        """The screen after a move that left the phase as it was."""
        return self.board(view)

    def pocket(self, view: V) -> list[Block]:
        """The board for a narrow screen with buttons: one thing a line."""
        return self.board(view)

    def picture(self, view: V) -> "Image | None":
        """The board for a phone. Import Pillow here, not at the top: it slows the first screen."""
        return None

    def view_json(self, view: V) -> Any:
        return to_jsonable_python(view)

    @abstractmethod
    def tell(self, events: Sequence[Event], view: V) -> list[Block]:
        """The log of these events. `view` is the reader's, after them."""

    def lessons(self, events: Sequence[Event], view: V) -> Iterable[tuple[str, Inline]]:
        """A key and a sentence for each rule that matters now. A player is shown each key once."""
        return ()

    @abstractmethod
    def moments(self, events: Sequence[Event], view: V) -> list[Moment]:
        """What to narrate, most striking first, from an onlooker's events and view. Empty: nothing."""

    @abstractmethod
    def facts(self, events: Sequence[Event], view: V) -> list[str]:
        """The same events in few words, for a model to narrate."""

    def notes(self, view: V, question: str) -> list[str]:
        """What the seat knows of the cards or pieces that a question names."""
        return []

    @abstractmethod
    def scene(self, view: V) -> Scene:
        """The narrator's background, from an onlooker's view."""

    @abstractmethod
    def explain(self, state: S, seat: int, plan: Sequence[Move]) -> str:
        """Why a bot advises `plan`. `state` is imagined, so it is free to try moves on."""

    @abstractmethod
    def result(self, view: V) -> Result | None:
        """How the viewing seat did, once the game is over for it."""

    @abstractmethod
    def progress(self, view: V) -> str:
        """A few words for the list of saves."""

    def time_limit(self, view: V) -> float | None:
        """Seconds that this phase allows, from an onlooker's view. None: the host's limit on idling."""
        return None

    def timeout_move(self, view: V) -> Move:
        """What a seat does when its time runs out."""
        return ("concede",)

    def fixture(self, trial: Trial, index: int, content: "GameContent") -> tuple[S, int]:
        """A game for `simulate`, and the player's seat in it. Its `Setup` has no people."""
        themes = (trial.theme,) if trial.theme else ()
        setup = Setup(
            content.seed, (), themes, None, trial.campaign, trial.match or 1, trial.options, trial.config
        )
        return self.start(setup, content), 0 if trial.campaign else index % self.seats

    def opening_cards(self, state: S, seat: int) -> tuple[str, Sequence[str]]:
        """A deck's name and the cards that chance dealt from it, so that `simulate` can rate them."""
        return "", ()

    def bouts(self, state: S, seat: int) -> list[tuple[bool | None, int]]:
        """Each match of a finished game: whether the seat won it (None: a draw), and its turns."""
        winners = self.game.winners(state)
        return [(seat in winners if winners else None, self.game.turn(state))]

    def check_campaign(self, name: str, content: "GameContent") -> list[str]:
        """A line for each opponent of a campaign file, or `BadInput`."""
        self.start(Setup(0, campaign=name), content)
        return []


AnyKit: TypeAlias = Kit[object, object]
"""Some game's kit. Its states and views mean nothing above it, and are only handed back to it."""
