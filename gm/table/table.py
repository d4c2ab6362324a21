"""The table. No transaction stays open while a bot or a model thinks: a clash is met by loading again."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached

from engine.game import Event, IllegalMove, Move
from gm.content.game_content import ContentServices, GameContent
from gm.content.policy import ContentPolicy
from gm.errors import BadInput
from gm.games import kit_for
from gm.games.kit import Setup
from gm.games.packs import read_pack
from gm.games.records import load_records
from gm.llm.progress import Watcher
from gm.settings import Settings
from gm.store.games import Conflict, Damaged, GameRow, NameTaken
from gm.store.store import Store
from gm.store.usage import Caps, Payer
from gm.table import duels
from gm.table.hints import advise, play_out
from gm.table.new_game import check_name, seats_for
from gm.table.pending import PendingMoves
from gm.table.save import IMPORTED, IMPORTED_CONTENT, Notice, Report, Save, read_state
from gm.table.undo import without_last_line
from gm.text import clean

if TYPE_CHECKING:
    from gm.content.assistant import Assistant

_STATES_KEPT = 1024
"""By their snapshots, which are slow to read: each move starts from the state that the last one stored."""


class Table:
    """Safe to share between threads, and between processes on one database."""

    def __init__(
        self,
        settings: Settings,
        *,
        caps: Caps | None = None,
        policy: Callable[[str], ContentPolicy] = lambda guild: ContentPolicy(),
        idle_limit: float | None = None,
        in_background: bool = True,
        annotate: Callable[[Report], None] = lambda report: None,
    ) -> None:
        """`policy` gives a server's own rules. `idle_limit` is in seconds, for games between people.

        `annotate` is told of each step within the transaction that stores it.
        Without `in_background`, what a game waits for is made only by a call of `advance`: no job is stored.
        """
        self.store, self._caps = Store(settings.store_address), caps
        self.in_background = in_background
        self.configure(settings)
        self._policy, self._idle_limit, self._annotate = policy, idle_limit, annotate
        self._states, self._states_lock = LRUCache[tuple[str, str], object](_STATES_KEPT), Lock()
        self._read_state = cached(self._states, lambda *key: key, self._states_lock)(read_state)

    def configure(self, settings: Settings) -> None:
        self.settings = settings
        self.content_services = ContentServices(settings, self.store, self._caps, read_pack=read_pack)

    def content_for(self, row: GameRow, seat: int = 0) -> GameContent:
        """The maker of a game's content and story, charged to a seat's member."""
        policy = self._policy(row.guild)
        payer = Payer(row.id or None, row.seats[seat].member or "", row.guild)
        return self.content_services.for_game(
            row.seed, payer, replace(policy, voice=row.voice or policy.voice)
        )

    def _inventor(self, save: Save, seat: int = 0) -> GameContent:
        content = self.content_for(save.row, seat if seat in save.people else 0)
        content.imported_content = load_records(save.kit, content.recall(IMPORTED_CONTENT) or "[]")
        content.log_length = save.row.length
        content.backdrop = save.kit.story.scene(save.view(None)).backdrop
        return content

    def create(
        self,
        name: str,
        game: str,
        setup: Setup,
        members: Sequence[str] = (),
        *,
        guild: str = "",
        ranked: bool = False,
        voice: str | None = None,
        admit: Callable[[], None] | None = None,
    ) -> Report:
        """Store a new game. `advance` then makes its first content."""
        kit = kit_for(game)
        if self.store.games.exists(check_name(name)):
            raise NameTaken(name)
        seats = seats_for(kit, setup, members)
        kit.rules.check_options(setup.options)
        row = GameRow(
            name=name,
            game=kit.name,
            rules_version=kit.game.rules_version,
            seed=setup.seed,
            seats=seats,
            snapshot="",
            decisions=(0,) * kit.seats,
            guild=guild,
            ranked=ranked,
            voice=voice,
        )
        content = self.content_for(row)
        content.voice()
        unlocked = self.store.results.unlocked(seats[0].member or "", kit.name)
        ranks = tuple(self.store.results.rating(seat.member, kit.name) for seat in seats if seat.member)
        state = kit.rules.start(replace(setup, unlocked=setup.unlocked | unlocked, ranks=ranks), content)
        row = PendingMoves(Save(row, kit, state), self._idle_limit).row(undoable=False, continues=False)
        waits = self.in_background and Save(row, kit, state).waits_for_host
        save = Save(self.store.games.create(row, row.snapshot, waits=waits, admit=admit), kit, state)
        return Report(save, notices=list(map(Notice, content.notices())))

    def load(self, name: str) -> Save:
        return Save.open(self.store.games.get(name), self._read_state)

    def set_voice(self, save: Save, voice: str) -> Save:
        row = replace(save.row, voice=voice)
        self.content_for(row).voice()
        self.store.games.set_voice(row)
        return replace(save, row=row)

    def play(self, save: Save, seat: int, moves: Sequence[Move], decision: int | None = None) -> Report:
        """Make all of a seat's moves or none, let bots answer, and store it in one transaction.

        If the report's save `waits_for_host`, call `advance` next.
        """
        while True:
            save.check_decision(seat, decision)
            play = PendingMoves(save, self._idle_limit)
            try:
                for move in moves:
                    play.move(seat, move)
            except IllegalMove as error:
                raise BadInput(str(error)) from None
            play.let_bots_answer()
            row = save.row
            continues = bool(row.undoable) and self.store.games.log(row, row.length - 1)[0].seat == seat
            after = play.row(undoable=len(play.entries) == len(moves), continues=continues)
            if report := self._commit(save, play, after):
                return report
            save = self.load(row.name)

    def finish(self, name: str, seat: int, decision: int | None = None) -> Report:
        """Play out a match that is decided. As after `play`, `advance` may have to follow."""
        while True:
            save = self.load(name)
            save.check_decision(seat, decision)
            play_out(save, seat, play := PendingMoves(save, self._idle_limit))
            if report := self._commit(save, play, play.row(undoable=False, continues=False)):
                return report

    def advance(
        self,
        name: str,
        watcher: Watcher | None = None,
        assistant: "Callable[[Save, GameContent], Assistant] | None" = None,
    ) -> Report:
        """Make the content that the game waits for, and let bots move, until a person must act.

        An assistant is never asked for a bot's own things. If it raises `Unanswered`, earlier steps stand.
        """
        report = Report(self.load(name))
        while (save := report.save).waits_for_host:
            play, need = PendingMoves(save, self._idle_limit), save.kit.game.need(save.state)
            seat = need.wanted_by if need else 0
            content = self._inventor(save, seat)
            if need is not None:
                content.watcher = watcher if len(save.people) == 1 else None  # others must not see the cards
                content.assistant = assistant(save, content) if assistant and seat in save.people else None
                play.supply(save.kit.content.invent(need, content))
            play.let_bots_answer()
            notices = [Notice(text, seat if save.is_shared else None) for text in content.notices()]
            step = self._commit(save, play, play.row(undoable=False, continues=False), notices)
            report = report.then(step or Report(self.load(name)))
        if not save.row.over and self.content_services.has_model:
            save.kit.content.prefetch(save.state, self._inventor(save))
        return report

    def undo(self, name: str, seat: int, decision: int | None = None) -> Report:
        """Take back the seat's last line, with all its moves."""
        while True:
            save = self.load(name)
            save.check_decision(seat, decision)
            undone = without_last_line(
                save, seat, self.store.games.log(save.row, save.row.length - save.row.undoable)
            )
            with suppress(Conflict):
                return Report(replace(undone, row=self.store.games.update(undone.row, ())))

    def expire(self, name: str) -> Report:
        """Move for everyone whose time has run out. As after `play`, `advance` may have to follow."""
        while True:
            save = self.load(name)
            if save.row.deadline is None or save.row.deadline > time.time():
                return Report(save)
            play, game = PendingMoves(save, self._idle_limit), save.kit.game
            for seat in save.awaited:
                if seat in game.actors(play.state) and game.phase(play.state) == game.phase(save.state):
                    play.move(seat, save.kit.rules.timeout_move(game.view(play.state, seat)))
            play.let_bots_answer()
            if report := self._commit(save, play, play.row(undoable=False, continues=False)):
                return report

    def hint(self, save: Save, seat: int) -> tuple[list[Move], str]:
        """A strong bot's plan for the seat, and its reason, both from what the seat may see."""
        return advise(save, seat)

    def events(self, save: Save, seat: int | None, start: int) -> list[Event]:
        """What a seat may know of the log, from an entry on."""
        entries = self.store.games.log(save.row, max(0, min(start, save.row.length)))
        return save.events(seat, entries)

    def events_since(self, save: Save, seat: int | None, revision: int) -> list[Event] | None:
        """What a seat may know of all that followed a revision. None for an undone or unknown one."""
        entries = self.store.games.log_since(save.row, revision)
        return None if entries is None else save.events(seat, entries)

    @contextmanager
    def faults_as_damage(self, save: Save) -> Iterator[None]:
        """No check at import finds every edit, so a later fault in an imported game is named as damage."""
        try:
            yield
        except (LookupError, ValueError, ArithmeticError, TypeError, AttributeError, AssertionError) as error:
            if not self.store.games.note(save.row.id, IMPORTED):
                raise
            cause = f"it cannot go on, as if its export had been edited: {clean(repr(error), 100)}"
            raise Damaged(save.row.name, cause) from error

    def _commit(
        self, save: Save, play: PendingMoves, row: GameRow, notices: Sequence[Notice] = ()
    ) -> Report | None:
        """None if another move was stored first."""

        def report(stored: GameRow) -> Report:
            return Report(Save(stored, save.kit, play.state), play.events, notices)

        if (results := play.results()) and duels.is_rated(save):
            results = duels.rated(results, save.kit.game.winners(play.state) or (), self.store.results)
        try:
            row = self.store.games.update(
                row,
                play.entries,
                results,
                lambda stored: self._annotate(report(stored)),
                waits=self.in_background and report(row).save.waits_for_host,
            )
        except Conflict:
            return None
        with self._states_lock:
            self._states[row.game, row.snapshot] = play.state
        return report(row)
