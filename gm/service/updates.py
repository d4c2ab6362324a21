"""What a front end is told. These are the API's own types, so the stored format can change beneath them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, JsonValue

from engine.game import Event
from gm.drawing import Drawing
from gm.games.blocks import Block, Show
from gm.games.kit import AnyKit, CardButton
from gm.llm.progress import Progress

if TYPE_CHECKING:
    from gm.games.tableau import Tableau

Blocks = tuple[Block, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Choice:
    """A move as something to click, or to drag from its source to its target."""

    id: str
    """Short, since a whole line may be longer than a control's id can be."""
    line: str
    label: str
    menu: str | None
    """Choices that name the same menu are listed together. None: a button of its own."""
    detail: str
    source: str | None
    target: str | None
    extra: bool
    """True for a way out of the game's own course, such as a reroll."""
    warning: str = ""
    """A question to put to a person before this move is made. A script is not asked."""
    card: Annotated[CardButton | None, Field(exclude=True)] = None
    """For a chat. A browser has the card itself."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    revision: int
    """Of the move that it tells of."""
    text: str
    finished: bool = True
    notices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    seat: int
    user: str
    name: str
    awaited: bool
    verdict: str | None
    """How the game ended for them."""
    rank: int | None
    """Their new Rank, if the game changed it."""
    unranked: bool
    """The result would have changed their Rank, had the game been ranked."""
    unlocked: str | None

    @property
    def rank_news(self) -> str:
        if self.unranked:
            return "This game is unranked, so your Rank stays as it was."
        return "" if self.rank is None else f"Your Rank is now {self.rank}."


@dataclass(frozen=True, slots=True, kw_only=True)
class Lookup:
    """A word that shows something of this game, and changes nothing."""

    word: str
    help: str
    has_picture: bool
    """True for the one that shows the seat's own cards, as `Screens.own_cards` does."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """The answer to a line that was a command."""

    command: str
    blocks: Blocks = ()
    next_page: str | None = None
    """The line that shows more of the same."""


class Screens:
    """One view in each medium. A front end wants only one of them, so each is drawn when it is first read."""

    def __init__(self, kit: AnyKit, view: object, events: Sequence[Event]) -> None:
        self._kit, self._view, self._events = kit, view, events

    def without_news(self) -> "Screens":
        return Screens(self._kit, self._view, ()) if self._events else self

    @cached_property
    def json(self) -> JsonValue:
        return self._kit.presenter.view_json(self._view)

    @cached_property
    def log(self) -> Blocks:
        return tuple(self._kit.presenter.tell(self._events, self._view))

    @cached_property
    def board(self) -> Blocks:
        return tuple(self._kit.presenter.board(self._view))

    @cached_property
    def recap(self) -> Blocks:
        """The board for someone who has just seen it in this phase."""
        return tuple(self._kit.presenter.recap(self._view))

    @cached_property
    def pocket(self) -> Blocks:
        """The whole board in words, for a narrow screen or a screen reader."""
        return tuple(self._kit.presenter.pocket(self._view))

    @cached_property
    def picture(self) -> Drawing | None:
        """The board for a phone."""
        return self._kit.presenter.picture(self._view)

    @cached_property
    def caption(self) -> Blocks:
        """What `picture` cannot say, with the gist of `Update.log`."""
        return tuple(self._kit.presenter.caption(self._events, self._view))

    @cached_property
    def own_cards(self) -> Drawing | None:
        commands = self._kit.presenter.commands.values()
        return next((command.picture(self._view) for command in commands if command.picture), None)

    @cached_property
    def tableau(self) -> "Tableau | None":
        """The board for a browser, with the events of `Update.log` to play out."""
        return self._kit.presenter.tableau(self._view, self._events)


@dataclass(frozen=True, slots=True, kw_only=True)
class Update:
    """All that one seat, or an onlooker, may know of a game."""

    save: str
    game_id: int
    game: str
    title: str
    community: str
    revision: int
    """The cursor for `subscribe`. It only ever rises, undo included."""
    seat: int | None
    decision: int
    phase: str
    summary: str
    over: bool
    waiting: bool
    """Content is being made, so there are no choices yet."""
    deadline: float | None
    people: tuple[Person, ...]
    private_hands: bool

    screens: Screens = field(compare=False)

    choices: tuple[Choice, ...]
    lookups: tuple[Lookup, ...]
    words: tuple[str, ...]
    """Names and commands that are worth completing."""
    may_undo: bool
    may_hint: bool

    since: int | None
    """The revision that it follows on from."""
    events: tuple[JsonValue, ...]
    tips: Blocks
    notices: tuple[str, ...]
    story: Story | None
    progress: Progress | None = None
    reply: Reply | None = None
    show: Show | None = None
    seen_by_all: bool = True
    """False after a move that changed nothing for an onlooker."""

    @property
    def view(self) -> JsonValue:
        return self.screens.json

    @property
    def log(self) -> Blocks:
        return self.screens.log

    @property
    def whole(self) -> bool:
        """True if it follows on from no earlier update. Then `log` is the latest turn, and `events` empty."""
        return self.since is None

    @property
    def awaited(self) -> list[int]:
        return [person.seat for person in self.people if person.awaited]

    @property
    def is_shared(self) -> bool:
        """True between different users, and so not in hot seat."""
        return len({person.user for person in self.people}) > 1
