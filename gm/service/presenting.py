"""Making an `Update`. It only reads, so any number of subscribers get the same."""

import hashlib
from collections.abc import Sequence

from engine.game import Event, Move, write_move
from gm.games.records import record_json
from gm.service.activity import Activities
from gm.service.commands import commands_of
from gm.service.notes import Notes
from gm.service.policy import hint_refusal
from gm.service.updates import Choice, Lookup, Person, Screens, Story, Update
from gm.service.users import public_name
from gm.store.users import LOCAL
from gm.table import duels
from gm.table.save import Save
from gm.table.table import Table


def choice_id(move: Move) -> str:
    return hashlib.blake2s(write_move(move).encode(), digest_size=6).hexdigest()


def offered(save: Save, seat: int) -> tuple[list[Move], list[Move]]:
    """The legal moves, and the extra ones."""
    return (save.legal(seat), save.kit.input.extras(save.view(seat))) if seat in save.awaited else ([], [])


class Presenter:
    def __init__(self, table: Table, notes: Notes, activities: Activities) -> None:
        self._table, self._notes, self._activities = table, notes, activities

    def update(self, save: Save, seat: int | None, since: int | None = None) -> Update:
        """With what has happened after a revision. Without one, or across a gap, it is whole."""
        row, kit, view = save.row, save.kit, save.view(seat)
        events = None if since is None else self._table.events_since(save, seat, since)
        since = None if events is None else since
        told = self._latest_turn(save, seat) if events is None else events
        choices = () if seat is None else self._choices(save, seat, view)
        return Update(
            save=row.name,
            game_id=row.id,
            game=kit.name,
            title=kit.title,
            community=row.guild,
            revision=row.revision,
            seat=seat,
            decision=0 if seat is None else row.decisions[seat],
            phase=kit.game.phase(save.state),
            summary=row.progress,
            over=row.over,
            waiting=save.waits_for_host,
            deadline=row.deadline,
            people=tuple(self._person(save, person) for person in save.people),
            private_hands=kit.private_hands,
            screens=Screens(kit, view, told),
            choices=choices,
            lookups=tuple(
                Lookup(word=word, help=command.help, has_picture=command.picture is not None)
                for word, command in kit.presenter.commands.items()
            ),
            words=(*kit.input.words(view), *kit.presenter.commands, *commands_of(kit)),
            may_undo=bool(choices and row.undoable),
            may_hint=bool(choices) and hint_refusal(save) is None,
            since=since,
            events=tuple(map(record_json, events or ())),
            tips=() if seat is None else self._notes.tips(save, seat, since),
            notices=() if since is None else self._notes.notices(save, seat, since),
            story=self.story(row.id, row.revision),
            progress=self._activities.of(row.id).progress if save.waits_for_host else None,
        )

    def story(self, game_id: int, revision: int) -> Story | None:
        """The one that is still being told, or else the stored one."""
        return self._activities.of(game_id).story or self._notes.story(game_id, revision)

    def _latest_turn(self, save: Save, seat: int | None) -> Sequence[Event]:
        """Where all move at once in private, the latest of somebody else's would show this seat nothing."""
        movers = [seat] if seat is not None and save.kit.private_hands and save.is_shared else save.people
        return self._table.events(save, seat, self._table.store.games.latest_run(save.row.id, movers))

    def _choices(self, save: Save, seat: int, view: object) -> tuple[Choice, ...]:
        def choice(move: Move, extra: bool) -> Choice:
            shown = save.kit.input.choice(view, move)
            return Choice(
                id=choice_id(move),
                line=write_move(move),
                label=shown.label,
                menu=shown.menu,
                detail=shown.detail,
                source=shown.source,
                target=shown.target,
                extra=extra,
                warning=shown.warning,
                card=shown.card,
            )

        legal, extras = offered(save, seat)
        return (*(choice(move, False) for move in legal), *(choice(move, True) for move in extras))

    def _person(self, save: Save, seat: int) -> Person:
        store, user = self._table.store, save.row.seats[seat].member or ""
        result = save.kit.rules.result(save.view(seat))
        rated = bool(result and (result.rating_change or duels.is_rated(save)))
        return Person(
            seat=seat,
            user=user,
            name=f"Player {seat + 1}" if user == LOCAL and not save.is_shared else public_name(store, user),
            awaited=seat in save.awaited,
            verdict=result.summary if result else None,
            rank=store.results.rating(user, save.kit.name) if rated and save.row.ranked else None,
            unranked=rated and not save.row.ranked,
            unlocked=result.unlocks if result else None,
        )
