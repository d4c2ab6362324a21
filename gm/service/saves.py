"""Stored games as wholes: finding, moving, checking and deleting them."""

import time
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from engine.game import seen_by
from gm.errors import BadInput
from gm.files.parsing import parse, read_data
from gm.files.reading import decode
from gm.games.records import record_json
from gm.service.communities import Communities
from gm.service.starting import Starter
from gm.service.updates import Blocks
from gm.service.users import User
from gm.store.community import Running
from gm.store.games import Listed
from gm.store.places import Place
from gm.table import archive
from gm.table.new_game import check_name
from gm.table.replay import replayed
from gm.table.table import Table
from gm.text import clean

_LISTED = 25


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    name: str
    game: str
    over: bool
    verified: bool
    """False if it began under older rules, so that these are only its stored events."""
    moves: int
    view: JsonValue
    events: list[JsonValue]
    log: Blocks


class Saves:
    def __init__(self, table: Table, starter: Starter, communities: Communities) -> None:
        self._table, self._store, self._starter, self._communities = table, table.store, starter, communities

    def exists(self, name: str) -> bool:
        return self._store.games.exists(check_name(name))

    def name_of(self, game_id: int) -> str:
        if (name := self._store.games.name_of(game_id)) is None:
            raise BadInput("This game no longer exists.")
        return name

    def everyones(self) -> list[Listed]:
        return self._store.games.listing()

    def latest_running(self, user: User, game: str | None) -> str | None:
        running = (save for save in self._store.games.listing(user.id) if not save.over)
        return next((save.name for save in running if game in (None, save.game)), None)

    def of(self, user: User) -> list[Running]:
        """In the user's community: the running ones first, and the newest of those first."""
        return self._store.community.games_of(user.id, user.community)

    def running_in(self, community: str, containing: str) -> list[Running]:
        return self._store.community.running_in(community, containing, _LISTED)

    def find(self, user: User, name: str | None, *, rather: str | None = None) -> str:
        """The user's game of that name. Without one, `rather` if it is theirs, or else their latest."""
        names = [game.name for game in self.of(user)]
        if name is not None and name not in names:
            raise BadInput(f"You have no game called “{clean(name, 60)}” here.")
        if not names:
            raise BadInput("You have no game here yet.")
        return name or (rather if rather and rather in names else names[0])

    def delete_own(self, user: User, name: str) -> Place | None:
        """It opens no snapshot, so that a damaged game can be deleted too."""
        row = self._store.games.get(self.find(user, name))
        if {seat.member for seat in row.seats} - {user.id, None}:
            raise BadInput("A game between people is not yours alone to delete. Concede to leave it.")
        return self.delete(name)

    def end(self, community: str, name: str) -> Place | None:
        """Delete any running game of a community, for its administrators."""
        if name not in (game.name for game in self.running_in(community, name)):
            raise BadInput(f"No game called “{clean(name, 60)}” is running on this server.")
        return self.delete(name)

    def check_exists(self, name: str) -> None:
        self._store.games.id_of(name)

    def delete(self, name: str) -> Place | None:
        """Returns where its board was."""
        place = self._store.places.of(game_id := self._store.games.id_of(name))
        self._store.games.delete(game_id)
        return place

    def forget(self, user: User) -> list[Place]:
        """Delete all of a user's data, and return where the boards of their games were."""
        if name := self._store.community.shared_game_of(user.id):
            raise BadInput(f"Others are still playing “{name}” with you. Finish or concede it first.")
        return self._store.community.forget(user.id, time.time())

    def export(self, name: str) -> str:
        return archive.export(self._table, self._table.load(name))

    def import_file(self, user: User, file: Path, name: str | None, *, afresh: bool) -> str:
        """Store an export as a new, unranked game of the user's, and return its name."""
        return self._restore(user, read_data(file, archive.MAX_BYTES), str(file), name, afresh=afresh)

    def upload(self, user: User, file: bytes) -> str:
        """As `import_file`, under a name of ours."""
        data = parse(decode(file, "That file"), "That file", archive.MAX_BYTES)
        return self._restore(
            user, data, "That file", self._starter.free_name(user.id, "import"), afresh=False
        )

    def _restore(self, user: User, data: object, origin: str, name: str | None, *, afresh: bool) -> str:
        self._starter.check_can_join(user)
        save = archive.restore(
            self._table, data, origin, name, member=user.id, guild=user.community, afresh=afresh
        )
        try:
            self._communities.check_words(user.community, save.kit.story.scene(save.view(None)).theme)
        except BadInput:
            self._store.games.delete(save.row.id)
            raise
        return save.row.name

    def replay(self, name: str) -> Replay:
        save = self._table.load(name)
        kit, seat = save.kit, save.people[0] if len(save.people) == 1 else None
        log, events = [], []
        for state, happened in replayed(self._table, save):
            events += (seen := seen_by(happened, seat))
            log += kit.presenter.tell(seen, kit.game.view(state, seat))
        return Replay(
            name=save.row.name,
            game=kit.name,
            over=save.row.over,
            verified=save.row.rules_version == kit.game.rules_version,
            moves=save.row.length,
            view=kit.presenter.view_json(save.view(seat)),
            events=list(map(record_json, events)),
            log=tuple(log),
        )

    def backup(self, target: Path) -> None:
        self._store.db.backup(target)
