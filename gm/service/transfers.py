"""Taking saves out and bringing them in: exports, imports, replays and backups."""

from dataclasses import dataclass
from functools import partial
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
from gm.store.exchanges import Exchange
from gm.store.users import LOCAL
from gm.table import archive
from gm.table.replay import refuse_if_secret, replayed
from gm.table.table import Table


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


class Transfers:
    def __init__(self, table: Table, starter: Starter, communities: Communities) -> None:
        self._table, self._store, self._starter, self._communities = table, table.store, starter, communities

    def export(self, name: str) -> str:
        return archive.export(self._table, self._table.load(name))

    def import_file(self, user: User, file: Path, name: str | None, *, afresh: bool) -> str:
        """Store an export as a new, unranked game of the user's, and return its name."""
        return self._restore(user, read_data(file, archive.MAX_BYTES), str(file), name, afresh=afresh)

    def upload(self, user: User, file: bytes) -> str:
        """As `import_file`, under a name of ours."""
        data = parse(decode(file, "That file"), "That file", archive.MAX_BYTES)
        restore = partial(self._restore, user, data, "That file", afresh=False)
        return self._starter.under_a_free_name(user.id, "import", restore)

    def _restore(self, user: User, data: object, origin: str, name: str | None, *, afresh: bool) -> str:
        self._starter.check_can_join(user)
        save = archive.restore(
            self._table,
            data,
            origin,
            name,
            member=user.id,
            guild=user.community,
            afresh=afresh,
            with_files=user.id == LOCAL,  # a guest may not give orders to a host's model
            admit=self._starter.last_check(user),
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

    def exchanges(self, name: str) -> list[Exchange]:
        """They hold the rivals' cards, as an export does."""
        refuse_if_secret(save := self._table.load(name))
        return self._store.exchanges.of(save.row.id)

    def migrate(self, url: str) -> int:
        """Copy the database into an empty one, and count its saves."""
        self._store.copy_to(url)
        return len(self._store.games.listing())

    def backup(self, target: Path) -> None:
        self._store.db.backup(target)
