"""One sitting at a game, line by line: for one person, or several who share a keyboard."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from engine.game import CONCEDE, Event, IllegalMove, Move, write_move
from gm.errors import BadInput, NotUnderstood, Stale
from gm.games.blocks import (
    Block,
    paragraph,
    text_of,
)
from gm.llm.request import Watcher
from gm.session import screens
from gm.session.rulebook import look_up
from gm.session.storyteller import Story, Storyteller
from gm.table.save import LOCAL, Report, Save
from gm.table.table import Table
from gm.text import clean

MAX_LINE = 1000
_ALIASES = {"?": "help", "exit": "quit", "resign": "concede", "surrender": "concede"}
_TAKE_WORDS = ("rules", "ask", "say")


@dataclass(slots=True)
class Reply:
    """Shown in this order: the log, the story, the screen."""

    log: list[Block] = field(default_factory=list)
    story: Story | None = None
    screen: list[Block] = field(default_factory=list)
    events: Sequence[Event] = ()
    error: str | None = None
    handover: str | None = None
    """Who takes the keyboard between the log and the screen."""
    quit: bool = False


class Session:
    def __init__(
        self,
        table: Table,
        save: Save,
        waiting: Callable[[], AbstractContextManager[Watcher | None]] = nullcontext,
    ) -> None:
        """`waiting` surrounds whatever may take long."""
        self.table, self.save, self._waiting = table, save, waiting
        self.seat = (save.awaited or save.people)[0]
        self._seen = dict.fromkeys(save.people, save.row.length)
        self._proposal: list[Move] = []
        self._notices: list[str] = []
        self._page = count()

    @property
    def view(self) -> Any:
        return self.save.view(self.seat)

    @property
    def legal(self) -> list[str]:
        return [write_move(move) for move in self.save.legal(self.seat)]

    def greet(self) -> list[Block]:
        """The welcome, the first time that this game is played here."""
        kit = self.save.kit
        return screens.welcome(kit) if screens.is_newcomer(self.table, LOCAL, kit) else []

    def open(self, notices: Sequence[str] = ()) -> Reply:
        """Finish whatever was interrupted, and show where the game stands."""
        return self._follow(Report(self.save, (), notices), whole=True)

    def expire(self) -> Reply | None:
        """What happens if the time for this phase has run out."""
        report = self.table.expire(self.save.row.name)
        if report.save.row.revision == self.save.row.revision:
            return None
        return self._follow(Report(report.save, report.all_events, ["Time is up.", *report.notices]))

    def concedes(self, line: str) -> bool:
        return _command_word(clean(line)) == "concede"

    def handle(self, line: str) -> Reply:
        proposal, self._proposal = self._proposal, []
        try:
            if len(line) > MAX_LINE:
                raise BadInput(f"A line takes at most {MAX_LINE:,} characters, and this has {len(line):,}.")
            line = clean(line)
            if proposal and line.casefold() in ("y", "yes"):
                reply = self._play(proposal)
            elif proposal and line.casefold() in ("n", "no"):
                reply = Reply(screen=[paragraph("Nothing was done.")])
            else:
                reply = self._command(line) or self._move(line)
        except Stale as error:
            self.save = self.table.load(self.save.row.name)
            reply = self.open()
            reply.error = str(error)
        except BadInput as error:
            reply = Reply(error=str(error))
        reply.log[:0] = _notice_lines(self._notices)
        self._notices.clear()
        return reply

    def _command(self, line: str) -> Reply | None:
        kit, name = self.save.kit, self.save.row.name
        word, _, rest = line.partition(" ")
        word = _command_word(word)
        if kit.input.claims(self.view, line):
            return None
        if word in kit.presenter.commands:
            if (pages := kit.presenter.commands[word].pages) and not rest:
                rest = pages[next(self._page) % len(pages)]
            return Reply(screen=kit.presenter.commands[word].show(self.view, rest))
        if word not in screens.COMMANDS or (rest and word not in (*_TAKE_WORDS, "help")):
            return Reply(screen=self._ask(line)) if line.endswith("?") else None
        match word:
            case "quit":
                return Reply(quit=True)
            case "concede":
                return self._play([CONCEDE])
            case "undo":
                reply = self._follow(self.table.undo(name, self.seat, self._decision), whole=True)
                reply.log.insert(0, paragraph("Undone."))
                return reply
            case "board":
                lines = kit.presenter.board(self.view)
            case "log":
                lines = screens.recent_log(self.table, self.save, self.seat)
            case "hint":
                lines = screens.advice(self.table, self.save, self.seat)
            case "say":
                lines = [paragraph(self._consult(lambda teller: teller.say(rest)), "italic")]
            case "ask":
                lines = self._ask(rest)
            case "usage":
                lines = screens.usage_table(self.table.store.usage.totals(game_id=self.save.row.id))
            case _:
                lines = look_up(kit.name, rest) if word == "rules" or rest else screens.help_screen(kit)
        return Reply(screen=lines)

    def _ask(self, question: str) -> list[Block]:
        passages = self._consult(lambda teller: teller.answer(self.seat, question))
        return [paragraph(passage, label="•") for passage in passages]

    def _consult(self, request: Callable[[Storyteller], Any]) -> Any:
        content = self.table.content_for(self.save.row, self.seat)
        with self._waiting():
            answer = request(Storyteller(content, self.save))
        self._notices += content.notices()
        return answer

    def _move(self, line: str) -> Reply:
        """Code reads the line first. Only a line that it makes nothing of goes to the model."""
        try:
            moves = self.save.kit.input.parse(self.view, line)
        except NotUnderstood as error:
            return self._propose(line, error)
        try:
            return self._play(moves)
        except Stale:
            raise
        except BadInput as error:
            verbs = {usage.split()[0] for usage in self.save.kit.input.move_help} | {
                text.split()[0] for text in self.legal
            }
            if moves and moves[0] and moves[0][0] in verbs:
                raise
            return self._propose(line, error)

    def _propose(self, line: str, error: BadInput) -> Reply:
        if not self.table.content_services.has_model or len(line.split()) < 2 or not self.legal:
            raise error
        moves = self._consult(lambda teller: teller.interpret(self.seat, line))
        try:
            words = screens.describe(self.save, self.seat, moves)
        except IllegalMove:
            raise error from None
        if not moves:
            raise error
        self._proposal = moves
        return Reply(error=f"Did you mean: {text_of(words)}? Type `yes` to do it.")

    @property
    def _decision(self) -> int:
        return self.save.row.decisions[self.seat]

    def _play(self, moves: Sequence[Move]) -> Reply:
        return self._follow(self.table.play(self.save.row.name, self.seat, moves, self._decision))

    def _follow(self, report: Report, *, whole: bool = False) -> Reply:
        """Let the host finish its part, then tell what came of it all."""
        before, kit = self.save, self.save.kit
        if report.save.waits_for_host or whole:
            with self._waiting() if report.save.waits_for_host else nullcontext() as watcher:
                report = report.then(self.table.advance(before.row.name, watcher))
        self.save = save = report.save
        mover, events = self.seat, report.events(self.seat)
        reply = Reply(kit.presenter.tell(events, self.view) + _notice_lines(report.notices), events=events)
        self._seen[mover] = save.row.length
        reply.story = Storyteller(self.table.content_for(save.row), save).narrate(report.events(None))
        if save.awaited and mover not in save.awaited:
            self.seat = save.awaited[0]
            events = reply.events = self.table.events(save, self.seat, self._seen[self.seat])
            self._seen[self.seat] = save.row.length
            if kit.private_hands:
                reply.handover = f"Player {self.seat + 1}"
                reply.screen = kit.presenter.tell(events, self.view)
        changed = whole or self.seat != mover or kit.game.phase(save.state) != kit.game.phase(before.state)
        reply.screen += kit.presenter.board(self.view) if changed else kit.presenter.recap(self.view)
        reply.screen += screens.rank(self.table, save, self.seat)
        reply.screen += screens.lessons(self.table, save, self.seat, events)
        return reply


def _command_word(typed: str) -> str:
    word = typed.casefold().removeprefix("/")
    return _ALIASES.get(word, word)


def _notice_lines(notices: Sequence[str]) -> list[Block]:
    return [paragraph(notice, "yellow", label="!") for notice in notices]
