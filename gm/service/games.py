"""The service: all that a front end may ask of a game. It blocks, and is safe to share between threads."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from gm import metrics
from gm.errors import BadInput
from gm.service.actions import Action, NewGame
from gm.service.communities import Communities
from gm.service.daily import Daily, daily_save
from gm.service.health import Health
from gm.service.jobs import Jobs
from gm.service.links import Links
from gm.service.lobbies import Lobbies
from gm.service.notes import Notes
from gm.service.policy import Limits, place_of, seat_of
from gm.service.presenting import Presenter
from gm.service.profiles import Profiles
from gm.service.reminders import Reminders
from gm.service.saves import Saves
from gm.service.standings import Standings
from gm.service.starting import Starter, check_new_game
from gm.service.subscription import Subscriptions
from gm.service.tokens import Tokens
from gm.service.updates import Reply, Story, Update
from gm.service.upkeep import Upkeep
from gm.service.users import Login, User
from gm.settings import Settings
from gm.store.usage import Caps
from gm.store.users import LOCAL
from gm.table.save import Report, Save
from gm.table.table import Table

if TYPE_CHECKING:
    from gm.service.art import Art
    from gm.service.replays import Replays
    from gm.service.transfers import Transfers


class GameService:
    def __init__(
        self, settings: Settings, limits: Limits | None = None, *, in_background: bool = True
    ) -> None:
        """Without `in_background`, no job makes the content that a game waits for."""
        limits = limits or Limits()
        caps = Caps(
            member=limits.daily_tokens_per_user,
            guild=limits.daily_tokens_per_community,
            everyone=limits.daily_tokens,
        )
        self._table = table = Table(
            settings,
            caps=caps,
            policy=lambda community: self.communities.content_policy(community),
            idle_limit=limits.idle_seconds,
            in_background=in_background,
            annotate=lambda report: self._notes.annotate(report),
        )
        self._store = table.store
        self._notes: Notes = Notes(table.store)
        self.communities: Communities = Communities(table.store, settings.home)
        self._starter = Starter(table, self.communities, limits)
        self._jobs = Jobs(table, self._notes, limits.model_jobs)
        self._presenter = Presenter(table, self._notes, self._jobs.activities)
        self.subscriptions = Subscriptions(table, self._presenter, self._jobs)
        self.upkeep = Upkeep(table, self._jobs)
        self.saves = Saves(table.store)
        self.health = Health(table)
        self.standings = Standings(table.store)
        self.lobbies = Lobbies(table.store, self._starter, limits)
        self.links = Links(table, self._starter, limits)
        self.daily = Daily(table.store)
        self.profiles = Profiles(table.store, self.daily)
        self.reminders = Reminders(table, limits.idle_seconds)
        self.tokens = Tokens(table.store)
        self.places = table.store.places
        """Where in a chat each game's board is."""

    @property
    def settings(self) -> Settings:
        return self._table.settings

    def take_up(self, settings: Settings) -> None:
        """Another model or voice, for all that is made from now on."""
        self._table.configure(settings)

    @property
    def replays(self) -> "Replays":
        from gm.service.replays import Replays

        return Replays(self._table)

    @property
    def art(self) -> "Art":
        from gm.service.art import Art  # Pillow is slow to import

        return Art(self._table)

    @property
    def transfers(self) -> "Transfers":
        from gm.service.transfers import Transfers  # slow to import, and no game needs it

        return Transfers(self._table, self._starter, self.communities)

    def sign_in(self, login: Login, name: str, community: str = "") -> User:
        return User(id=self._store.users.sign_in(login.kind, login.handle), name=name, community=community)

    def known_by(self, login: Login, community: str = "") -> User | None:
        """Unlike `sign_in`, it makes no user."""
        if (id := self._store.users.find(login.kind, login.handle)) is None:
            return None
        return User(id=id, name=self._store.users.name(id) or "A guest", community=community)

    def publish_name(self, user: User) -> None:
        self._starter.publish_name(user)

    def handle_of(self, user: str, kind: str) -> str | None:
        return self._store.users.handle(user, kind)

    def is_newcomer(self, user: User, game: str) -> bool:
        """True once for each user and game."""
        return self._store.first_time(f"member {user.id}", f"{game} welcome")

    def start(self, user: User, new: NewGame) -> Update:
        report = self._starter.against_bots(user, new)
        notices = tuple(notice.text for notice in report.notices)
        return replace(self._follow(report, seat_of(user, report.save)), notices=notices)

    def start_or_resume(self, user: User, new: NewGame) -> Update:
        """A user has one daily challenge of each game a day."""
        if not new.daily:
            return self.start(user, new)
        game = check_new_game(new).game
        if self.saves.exists(name := daily_save(game) + f"-{user.id[-8:]}" * (user.id != LOCAL)):
            return self.open(user, name)
        is_first_try = not self.daily.has_tried(user, game)  # they may have deleted it, to try again
        update = self.start(user, replace(new, save=name, ranked=new.ranked and is_first_try))
        self.daily.note_try(user, game)
        return update

    def attend(self, user: User, game: str, *, seat: int | None = None, since: int | None = None) -> Update:
        """As `current`, and what the game was left waiting for is taken up."""
        if (update := self.current(user, game, seat=seat, since=since)).waiting:
            self._jobs.advance(self._table.load(game))
        return update

    def open(
        self, user: User | None, name: str, *, game: str | None = None, voice: str | None = None
    ) -> Update:
        """Take a save up again, with whatever was interrupted. Without a user, as `public` shows it."""
        save = self._table.load(name)
        if game not in (None, save.kit.name):
            raise BadInput(f"“{name}” is a game of {save.kit.title}. Choose another name for a new game.")
        seat = seat_of(user, save) if user else _public_seat(save)
        if voice and voice != save.row.voice:
            save = self._table.set_voice(save, voice)
        with self._table.faults_as_damage(save):
            if not save.waits_for_host:
                self._table.advance(name)  # which only starts to prefetch
            return self._follow(Report(save), seat)

    def current(self, user: User, game: str, *, seat: int | None = None, since: int | None = None) -> Update:
        """For a player, or for someone who has followed a link to watch."""
        save = self._table.load(game)
        with self._table.faults_as_damage(save):
            return self._presenter.update(save, place_of(user, save, self._store.watchers, seat), since)

    def public(self, game: str) -> Update:
        """What anyone may see who looks on."""
        save = self._table.load(game)
        return self._presenter.update(save, _public_seat(save))

    def act(self, user: User, game: str, action: Action) -> Update:
        """Answer a command, or store a move and start on what follows it. A refusal raises `BadInput`."""
        update, _ = self._act(user, self._table.load(game), action)
        return update

    def _act(self, user: User, save: Save, action: Action) -> tuple[Update, Save]:
        from gm.service.interpreter import Interpreter  # after the first screen, which it would delay

        began, seat = time.monotonic(), seat_of(user, save, action.seat)
        self.communities.check_welcome(save.row.guild, user.id)
        self.communities.check_words(save.row.guild, action.line)
        with self._table.faults_as_damage(save):
            interpreter = Interpreter(self._table, self._notes, save, seat, action)
            try:
                outcome = interpreter.run()
            except BadInput as refusal:
                refusal.args = (" ".join([str(refusal), *interpreter.content.notices()]),)
                raise
            if isinstance(outcome, Reply):
                update = self._presenter.update(save, seat, save.row.revision)
                return replace(update, reply=outcome, notices=tuple(interpreter.content.notices())), save
            metrics.count("moves", save.kit.name)
            metrics.observe("move_seconds", save.kit.name, time.monotonic() - began)
            update, after = self._follow(outcome, seat, save.row.revision), outcome.save
            is_private = not outcome.events(None) and after.awaited == save.awaited
            update = replace(update, seen_by_all=update.whole or update.waiting or not is_private)
            if action.watch:
                show = save.kit.presenter.show(save.view(seat), outcome.events(seat), after.view(seat))
                update = replace(update, show=show)
            return update, after

    def subscribe(self, user: User, game: str, since: int | None = None) -> Iterator[Update]:
        """What has happened after a revision, and then each update as it comes, from any process."""
        yield (first := self.current(user, game, since=since))
        yield from self.subscriptions.after(first)

    def until_ready(self, update: Update) -> Iterator[Update]:
        """The updates that follow one that is `waiting`, as far as the first that is not."""
        later = self.subscriptions.after(update)
        while update.waiting:
            yield (update := next(later))

    def story_of(self, update: Update) -> Iterator[Story]:
        """An unfinished story as it grows."""
        return self.subscriptions.story(update)

    def expire(self, game: str) -> None:
        """Move for everyone whose time has run out."""
        self._jobs.announce(self._table.expire(game))

    def overdue(self) -> list[str]:
        """The games to `expire`, but for the local player's, whose time runs only while they are at it."""
        self._store.community.finish_forgetting(now := time.time())
        return self._store.games.overdue(now, not_of=LOCAL)

    def _follow(self, report: Report, seat: int | None, since: int | None = None) -> Update:
        if not report.all_events:  # no step was stored, as at the opening
            self._notes.give_tips(report)
        self._jobs.announce(report)
        update = self._presenter.update(report.save, seat, since)
        self._jobs.advance(report.save)
        return update


def _public_seat(save: Save) -> int | None:
    """Alone against bots, a player has nobody to hide a hand from."""
    return None if save.kit.private_hands and save.is_shared else (save.awaited or save.people)[0]
