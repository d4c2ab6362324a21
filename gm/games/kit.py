"""What a game hands to the service: a few small parts, each a record of functions.

The input, the presenter and the story work from a view, so they cannot leak a secret.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Literal, TypeAlias

from engine.game import CONCEDE, Content, Event, Game, Move, Need, S, V
from engine.rng import Rng
from gm.content.backdrop import Backdrop
from gm.errors import BadInput
from gm.games.blocks import Block, Inline, Show
from gm.portraits import CardFace
from gm.text import YOU

if TYPE_CHECKING:
    from pydantic import JsonValue

    from gm.content.game_content import GameContent
    from gm.drawing import Drawing
    from gm.games.tableau import Tableau

MAX_RUNGS = 100
DEFAULT_LEVEL = 3

Json: TypeAlias = dict[str, "JsonValue"]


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
    ranks: tuple[int, ...] = ()
    """The people's Ranks in this game, in seat order. Empty in a simulation."""
    hot_seat: bool = False
    """True if the people share one screen."""


@dataclass(frozen=True, slots=True)
class Result:
    """One seat's finished game, for the history and leaderboards. A higher `score` ranks first."""

    summary: str
    score: int
    board: str = ""
    """Results on the same board compete with each other."""
    rating_change: int = 0
    unlocks: str | None = None
    title: str | None = None
    """What the player will be remembered as."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RulesPart(Generic[S, V]):
    """How a game starts, how long it waits, and how it is scored."""

    title: str
    """The game's, for a refusal to name."""
    start: Callable[[Setup, "GameContent"], S]
    """A new game, or `BadInput`. Slow content belongs in `invent`."""
    restart: Callable[[S, Sequence[Content]], S] = lambda opening, imported_content: opening
    """The start of a friend's run, from its first state and the content that it met."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The keys that `--option KEY=VALUE` takes, and what each means."""
    result: Callable[[V], Result | None]
    """How the viewing seat did, once the game is over for it."""
    time_limit: Callable[[V], float | None] = lambda view: None
    """Seconds that this phase allows, from an onlooker's view. None: the host's limit on idling."""
    timeout_move: Callable[[V], Move] = lambda view: CONCEDE
    """What a seat does when its time runs out."""

    def check_options(self, options: Mapping[str, str]) -> None:
        if unknown := sorted(set(options) - set(self.options)):
            known = ", ".join(self.options) or "none"
            raise BadInput(f"{self.title} has no option “{unknown[0][:40]}”. Its options: {known}.")


@dataclass(frozen=True, slots=True)
class Deck:
    """What `gamemaster deck` shows."""

    theme: str
    source: str
    cards: list[Json]
    lines: list[Block]
    faces: Sequence[CardFace]
    subjects: Sequence[str]
    """Those of the library that the theme was matched to."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Campaign:
    name: str
    title: str
    blurb: str = ""
    rank: int = 0
    is_story: bool = False
    has_own_deck: bool = False
    is_locked: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ContentPart(Generic[S]):
    """What a theme adds to a game."""

    invent: Callable[[Need, "GameContent"], Content]
    """Meet one of the game's needs."""
    prefetch: Callable[[S, "GameContent"], None] = lambda state, content: None
    """Ask the model, in the background, for what a later `invent` will want."""
    deck: Callable[[str, "GameContent"], Deck]
    """The cards, or other pieces, that a theme gives."""
    check_campaign: Callable[[str, "GameContent"], list[str]] = lambda name, content: []
    """A line for each opponent of a campaign file, or `BadInput`."""
    campaign: Callable[[str, Path], Campaign] = lambda name, home: Campaign(name=name, title=name.title())
    """A campaign file as a menu shows it, or `BadInput`."""
    sample_moves: Sequence[Move] = ()
    """Opening moves that ask the model for something, and that no bot makes: the writers' tools try them."""


@dataclass(frozen=True, slots=True)
class CardButton:
    """The button of a card or a piece, behind which are all the moves with it as their source."""

    emoji: str
    name: str
    cost: str = ""
    way: str = ""
    """What tells this move from the card's others."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A legal move as a button, a menu entry, or a thing to click or drag.

    `source` and `target` are `KIND:KEY`, such as `hand:2`, `piece:u5` or `cell:c3`, with the keys that
    the view shows. No two legal moves with a source have both in common.
    """

    label: str
    menu: str | None = None
    """Moves that name the same menu are listed together. None: a button of its own."""
    detail: str = ""
    source: str | None = None
    """What is clicked or picked up. None: only a button makes this move."""
    target: str | None = None
    """Where it is dropped. None: a click on the source is enough."""
    warning: str = ""
    """A question to put to a person before this move is made. A script is not asked."""
    card: CardButton | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class InputPart(Generic[V]):
    """From what a player types or presses to moves."""

    move_help: Mapping[str, str]
    """How to type each move, and what it does."""
    parse: Callable[[V, str], list[Move]]
    """The moves that a line asks for, or `BadInput`. The engine then judges them, all or none."""
    claims: Callable[[V, str], bool] = lambda view, line: False
    """True if a line that starts like a command is a move all the same, such as a card's name."""
    in_sequence: Callable[[V, Sequence[Move]], list[Move]] = lambda view, moves: list(moves)
    """Moves that are each legal now, renumbered where one shifts what the next refers to."""
    choice: Callable[[V, Move], Choice]
    """How a legal move is offered."""
    extras: Callable[[V], list[Move]] = lambda view: []
    """Moves that deserve a button, but that `legal` leaves out."""
    words: Callable[[V], list[str]] = lambda view: []
    """Names that the prompt should complete, beyond the legal moves."""


@dataclass(frozen=True, slots=True)
class Command(Generic[V]):
    """A word that only shows something. `show` gets the view and the rest of the line."""

    help: str
    show: Callable[[V, str], list[Block]]
    pages: tuple[str, ...] = ()
    """If the word is typed alone, these take turns as the rest of the line."""
    picture: Callable[[V], "Drawing | None"] | None = None
    """The same as a picture, for the one command that shows a seat's own cards."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PresenterPart(Generic[S, V]):
    """What a player is shown."""

    welcome: Sequence[Block]
    """One screen for a player's first game."""
    board: Callable[[V], list[Block]]
    """The screen before a decision, ending with what the seat can do."""
    recap: Callable[[V], list[Block]]
    """The screen after a move that left the phase as it was."""
    pocket: Callable[[V], list[Block]]
    """The whole board in words, for a narrow screen or a screen reader: one thing a line."""
    picture: Callable[[V], "Drawing | None"]
    """The board for a phone, with the seat's hand."""
    caption: Callable[[Sequence[Event], V], list[Block]]
    """What goes with the picture: these events in brief, and whatever else it cannot say."""
    view_json: Callable[[V], Json]
    progress: Callable[[V], str]
    """A few words for the list of saves."""
    tell: Callable[[Sequence[Event], V], list[Block]]
    """The log of these events. The view is the reader's, after them."""
    lessons: Callable[[Sequence[Event], V], Iterable[tuple[str, Inline]]]
    """A key and a sentence for each rule that matters now. A player is shown each key once."""
    explain: Callable[[S, int, Sequence[Move]], str]
    """Why a bot advises a seat's plan. The state is imagined: it holds no secret, and is free to play on."""
    commands: Mapping[str, Command[V]]
    show: Callable[[V, Sequence[Event], V], Show | None] = lambda before, events, after: None
    """These events played out, if they are worth watching. The views are the reader's."""
    tableau: Callable[[V, Sequence[Event]], "Tableau | None"] = lambda view, events: None
    """What a browser draws, and the events that led to it as beats. None: it shows `board`, with buttons."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CoachPart(Generic[S]):
    """For a game of matches that can be judged before and after their end. It tells a seat no secret."""

    match: Callable[[S], int | None]
    """The number of the match that is being played, if one is."""
    doubt: Callable[[S, int, Rng], str | None]
    """Why the seat's match is still worth playing by hand. None if it is decided."""
    post_mortem: Callable[[Iterable[S], int], list[Block]]
    """What decided the seat's latest loss. It is given the state after each entry of the log."""


MomentKind = Literal["arrival", "kill", "breach", "heal", "lull", "victory", "legacy"]


@dataclass(frozen=True, slots=True)
class Moment:
    """A public fact that is worth a line of story: `who` did `kind` to `whom`."""

    kind: MomentKind
    who: str = ""
    whom: str = ""


BIG = 20
"""The weight from which a fact makes a big moment. A common death weighs 5."""


@dataclass(frozen=True, slots=True)
class Fact:
    """One true sentence, with owners, of what an onlooker saw."""

    text: str
    weight: float
    """When an account must be shortened, the lightest go."""
    moment: Moment | None = None
    """How a voice tells it without a model."""
    deaths: int = 0
    flavor: str = ""
    """That of the card which it brings in, with its name."""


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
    """A few short facts from earlier in the game, oldest first."""
    rival_theme: str = ""
    standing: tuple[str, ...] = ()
    """The score, and what is on the field."""
    remark: str = ""
    """What the rival would say of that."""
    journal: tuple[str, ...] = ()
    """The whole run, for its legacy."""
    backdrop: Backdrop = field(default_factory=Backdrop)


@dataclass(frozen=True, slots=True, kw_only=True)
class StoryPart(Generic[V]):
    """What the narrator is given. All but `notes` take an onlooker's events and view."""

    account: Callable[[Sequence[Event], V], list[Fact]]
    """What happened, in order. It is told if a fact has a moment, and otherwise waits for one that does."""
    scene: Callable[[V], Scene]
    notes: Callable[[V, str], list[str]]
    """What the seat knows of the cards or pieces that a question names."""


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

    def setup(self, seed: int) -> Setup:
        themes = (self.theme,) if self.theme else ()
        return Setup(
            seed,
            people=(),
            themes=themes,
            campaign=self.campaign,
            match=self.match or 1,
            options=self.options,
            config=self.config,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class SimulationPart(Generic[S]):
    """What `simulate` plays and counts."""

    fixture: Callable[[Trial, int, "GameContent"], tuple[S, int]]
    """A trial's game of this index, and the player's seat in it."""
    bouts: Callable[[S, int], list[tuple[bool | None, int]]]
    """Each match of a finished game: whether the seat won it (None: a draw), and its turns."""
    opening_cards: Callable[[S, int], tuple[str, Sequence[str]]] = lambda state, seat: ("", ())
    """A deck's name and the cards that chance dealt from it, so that they can be rated."""


def single_matches(
    game: Game[S, V], start: Callable[[Setup, "GameContent"], S], seats: int = 2
) -> SimulationPart[S]:
    """Ordinary games without people, in which the player takes each seat in turn."""

    def bouts(state: S, seat: int) -> list[tuple[bool | None, int]]:
        winners = game.winners(state)
        return [(seat in winners if winners else None, game.turn(state))]

    return SimulationPart(
        fixture=lambda trial, index, content: (start(trial.setup(content.seed), content), index % seats),
        bouts=bouts,
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Kit(Generic[S, V]):
    name: str
    title: str
    game: Game[S, V]
    seats: int = 2
    default_level: int = DEFAULT_LEVEL
    default_campaign: str | None = None
    """The ladder meant by `--match` or `--campaigns` without `--campaign`."""
    private_hands: bool = True
    """False if every seat sees the same, so that hot seat need not hide the screen."""

    rules: RulesPart[S, V]
    content: ContentPart[S]
    input: InputPart[V]
    presenter: PresenterPart[S, V]
    story: StoryPart[V]
    simulation: SimulationPart[S]
    coach: CoachPart[S] | None = None


AnyKit: TypeAlias = Kit[object, object]
"""Some game's kit. Its states and views mean nothing above it, and are only handed back to it."""
