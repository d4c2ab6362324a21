"""One sitting at a game, line by line: for one person, or several who share a keyboard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pydantic import JsonValue

from gm.errors import BadInput, Stale
from gm.games.blocks import Block, Show, Style, bold, heading, paragraph
from gm.service import LOCAL_USER, Action, GameService, Progress, Story, Update, catalogue
from gm.settings import OFFLINE, Settings
from gm.text import RULE_NUMBERS


@dataclass(slots=True)
class Output:
    """Shown in this order: the log, the story, the error, the screen, the tips."""

    log: list[Block] = field(default_factory=list)
    story: Update | None = None
    """An update whose story is new."""
    screen: list[Block] = field(default_factory=list)
    tips: Sequence[Block] = ()
    show: Show | None = None
    """The log as something to watch. `log` then holds only what it leaves out."""
    events: Sequence[JsonValue] = ()
    error: str | None = None
    is_board: bool = False
    """True if the screen is one to act on, and so is worth fitting to the terminal."""
    is_paged: bool = False
    """True if the screen is read from its top, however long it is."""
    handover: str | None = None
    """Who takes the keyboard between the log and the screen."""
    quit: bool = False


def welcome(game: str) -> list[Block]:
    info = catalogue.game_info(game)
    return [heading(info.title, "magenta"), *info.welcome, paragraph("")]


def offline_note(settings: Settings) -> list[Block]:
    note = "Playing offline. `gamemaster setup` adds a model, to invent and narrate."
    return [paragraph(note, "dim")] if settings.model == OFFLINE else []


def refusal(error: str, style: Style = "") -> Block:
    return paragraph(RULE_NUMBERS.sub(r" (see `rules \1`)", error), style)


def story_blocks(story: Story) -> list[Block]:
    return [*_notices(story.notices), paragraph(story.text, "story", depth=1)]


def _notices(notices: Sequence[str]) -> list[Block]:
    return [paragraph(notice, "yellow", label="!") for notice in notices]


class Sitting:
    """Its methods give one `Output`, or two where content is made in between, which may take long."""

    def __init__(self, service: GameService, update: Update) -> None:
        self.service, self.update = service, update
        self.progress: Progress | None = None
        self._seen = {person.seat: update.revision for person in update.people}
        self._told = update.story.revision if update.story else -1

    def greet(self) -> list[Block]:
        """The welcome, the first time that this game is played here."""
        return welcome(self.update.game) if self.service.is_newcomer(LOCAL_USER, self.update.game) else []

    def open(self) -> Iterator[Output]:
        return self._follow(self.update)

    def expire(self) -> Iterator[Output]:
        """What happens if the time for this phase has run out."""
        self.service.expire(self.update.save)
        if (update := self._current(self.update.seat)).revision != self.update.revision:
            yield from self._follow(update, Output(_notices(["Time is up."])))

    def answer(self, command: str) -> list[Block]:
        """To a command that nobody typed, so a refusal is not worth showing."""
        try:
            reply = self.service.act(LOCAL_USER, self.update.save, Action(line=command)).reply
        except BadInput:
            return []
        return list(reply.blocks) if reply else []

    def handle(self, line: str, *, watch: bool = False) -> Iterator[Output]:
        last = self.update
        try:
            update = self.service.act(
                LOCAL_USER, last.save, Action(line=line, decision=last.decision, seat=last.seat, watch=watch)
            )
        except Stale as error:
            yield from self._follow(self.service.open(LOCAL_USER, last.save), Output(error=str(error)))
            return
        except BadInput as error:
            yield Output(error=str(error))
            return
        if not (reply := update.reply):
            yield from self._follow(update, Output([paragraph("Undone.")] if update.whole else []))
            return
        if reply.command == "board":
            self.update = update
        blocks = update.screens.board if reply.command == "board" else reply.blocks
        yield Output(
            _notices(update.notices),
            screen=list(blocks),
            is_board=reply.command == "board",
            is_paged=reply.command != "log",
            quit=reply.command == "quit",
        )

    def _current(self, seat: int | None) -> Update:
        return self.service.current(LOCAL_USER, self.update.save, seat=seat, since=self._seen[seat or 0])

    def _follow(self, update: Update, output: Output | None = None) -> Iterator[Output]:
        before, output = self.update, self._news(update, output or Output())
        changed = update.whole or update.waiting or update.phase != before.phase
        if update.waiting:
            yield output
            for later in self.service.until_ready(update):
                self.progress, is_news = later.progress, later.revision != update.revision
                if is_news and later.waiting:
                    yield self._news(later, Output())
                update = later
            output = self._news(update, Output())
        if update.awaited and update.seat not in update.awaited:
            update, changed = self._current(update.awaited[0]), True
            self._seen[update.awaited[0]], output.events = update.revision, update.events
            if update.private_hands:
                output.handover, output.screen = f"Player {update.awaited[0] + 1}", list(update.log)
        self.update, output.is_board = update, True
        output.screen += [*(update.screens.board if changed else update.screens.recap), *_rank(update)]
        output.tips = update.tips
        yield output

    def _news(self, update: Update, output: Output) -> Output:
        self.update, self._seen[update.seat or 0] = update, update.revision
        output.log += [*(() if update.whole or update.show else update.log), *_notices(update.notices)]
        output.show, output.events = update.show, update.events
        if update.story and update.story.revision > self._told:
            output.story, self._told = update, update.story.revision
        return output


def _rank(update: Update) -> list[Block]:
    news = (person.rank_news for person in update.people if person.seat == update.seat)
    return [paragraph(bold(words)) for words in news if words]
