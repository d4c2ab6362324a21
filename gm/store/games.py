"""Saved games: a snapshot to resume from, and the log that leads to it."""

import json
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import groupby

from gm.errors import BadInput, Failure, Stale
from gm.store.database import Database, Garbled, Row, marks
from gm.store.invitations import STARTING
from gm.store.jobs import StoredJobs
from gm.store.logs import Entry, Logs
from gm.store.results import ResultRow, Results
from gm.text import printable

MAX_SEED = 2**63 - 1


class Conflict(Exception):
    """Someone else stored a move since this game was loaded."""


class Damaged(Failure):
    for_players = "This game's save is damaged, and was left as it is. The server's log says how."

    def __init__(self, name: str, cause: object) -> None:
        super().__init__(f"The save “{name}” is damaged ({str(cause)[:200]}). It was left as it is.")
        self._parts = name, str(cause)

    def __reduce__(self) -> tuple[type["Damaged"], tuple[str, str]]:
        return Damaged, self._parts  # it may come back from another process


@dataclass(frozen=True, slots=True)
class Seat:
    member: str | None
    """Who sits there: a user's id, or None for a bot."""
    level: int


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRow:
    name: str
    game: str
    rules_version: int
    seed: int
    seats: tuple[Seat, ...]
    snapshot: str
    decisions: tuple[int, ...]
    guild: str = ""
    ranked: bool = False
    voice: str | None = None
    length: int = 0
    revision: int = 0
    undone_at: int = 0
    """The revision of the last undo. The log only grew from there."""
    checkpoint: str | None = None
    """The snapshot before the last `undoable` entries."""
    undoable: int = 0
    over: bool = False
    progress: str = ""
    deadline: float | None = None
    updated: float = field(default_factory=time.time)
    id: int = 0


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    game: str
    progress: str
    over: bool
    moves: int
    updated: float


def _is_garbled(value: object) -> bool:
    return isinstance(value, Garbled | bytes)


def _game_row(stored: Row) -> GameRow:
    """SQLite keeps any value in any column, so a damaged row raises ValueError or TypeError."""
    for column, value in stored.items():
        if _is_garbled(value):
            raise ValueError(f"its {column} is not UTF-8 text")
    seats = tuple(Seat(**seat) for seat in json.loads(stored["seats"]))
    decisions = tuple(int(number) for number, _ in zip(json.loads(stored["decisions"]), seats, strict=True))
    numbers = "rules_version", "seed", "length", "revision", "undone_at", "undoable"
    read: Row = {name: int(stored[name]) for name in numbers}
    read |= {
        "seats": seats,
        "decisions": decisions,
        "ranked": bool(stored["ranked"]),
        "over": bool(stored["over"]),
    }
    return GameRow(**stored | read)


def _listed(row: Row) -> Listed:
    progress = "damaged; see `gamemaster doctor`" if any(map(_is_garbled, row.values())) else row["progress"]
    read: Row = {"over": bool(row["over"]), "progress": progress}
    return Listed(**row | read)


def _changing_columns(row: GameRow) -> dict[str, object]:
    """What a move may change. It leaves the voice alone, which may have been set since it was loaded."""
    names = "snapshot length revision undone_at checkpoint undoable over progress deadline updated"
    return {name: getattr(row, name) for name in names.split()} | {"decisions": json.dumps(row.decisions)}


class NoSuchSave(BadInput):
    def __init__(self, name: str) -> None:
        super().__init__(f"There is no save called “{name[:60]}”. `gamemaster saves` lists them.")


class NameTaken(BadInput):
    def __init__(self, name: str) -> None:
        super().__init__(f"A save called “{name}” already exists. Choose another name.")


_PRUNED_AT_ONCE = 200
"""Moves wait meanwhile."""
_FIELDS = ", ".join(GameRow.__slots__)


class Games:
    def __init__(self, db: Database) -> None:
        self._db, self._logs = db, Logs(db)

    def create(
        self,
        row: GameRow,
        opening: str,
        entries: Sequence[Entry] = (),
        notes: Mapping[str, str] = {},
        *,
        waits: bool = False,
        admit: Callable[[], None] | None = None,
    ) -> GameRow:
        """`waits` stores a job with it. `admit` may refuse it, while nobody else is being admitted."""
        columns = asdict(row) | _changing_columns(row) | {"opening": opening}
        columns["seats"] = json.dumps(columns["seats"])
        del columns["id"]
        with self._db.transaction(lock=STARTING if admit else None):
            if admit:
                admit()
            if not (made := self._db.insert("games", columns, "ON CONFLICT DO NOTHING RETURNING id").rows):
                raise NameTaken(row.name)
            row = replace(row, id=made[0]["id"])
            for member in {seat.member for seat in row.seats if seat.member}:
                self._db.insert("players", {"member": member, "game_id": row.id})
            self._write_log(row, entries)
            for key, value in notes.items():
                self.set_note(row.id, key, value)
            if waits:
                StoredJobs(self._db).add(row.id, row.revision)
        return row

    def update(
        self,
        row: GameRow,
        entries: Sequence[Entry],
        results: Sequence[ResultRow] = (),
        alongside: Callable[[GameRow], None] = lambda stored: None,
        *,
        waits: bool = False,
    ) -> GameRow:
        """Store a loaded row, changed, with the entries that end its log. A shorter log is cut.

        Whatever `alongside` stores is part of the same transaction.
        """
        stored = replace(row, revision=row.revision + 1, updated=time.time())
        columns = _changing_columns(stored)
        sql = f"""UPDATE games SET {", ".join(f"{name} = ?" for name in columns)}
            WHERE id = ? AND revision = ? RETURNING voice"""
        with self._db.transaction():
            if not (updated := self._db.write(sql, *columns.values(), row.id, row.revision).rows):
                raise Conflict
            self._write_log(stored, entries)
            for result in results:
                Results(self._db).record(result)
            if row.over:
                self._db.write("DELETE FROM requests WHERE game_id = ?", row.id)
            if waits:
                StoredJobs(self._db).add(row.id, stored.revision)
            alongside(stored)
            self._db.announce(row.id)
        return replace(stored, voice=updated[0]["voice"])

    def _write_log(self, row: GameRow, entries: Sequence[Entry]) -> None:
        self._logs.end_with(row.id, row.length, row.revision, entries)
        if row.over:
            self._logs.pack(row.id, self.opening(row), row.snapshot)

    def _find(self, name: str) -> int | None:
        sql = "SELECT id FROM games WHERE lower(name) = lower(?)"
        game_id: int | None = self._db.value(sql, printable(name))
        if game_id is None and "\ufffd" in name:  # a damaged name, as `listing` shows it
            rows = self._db.query("SELECT id, CAST(name AS TEXT) AS name FROM games")
            return next((row["id"] for row in rows if row["name"] == name), None)
        return game_id

    def exists(self, name: str) -> bool:
        return self._find(name) is not None

    def id_of(self, name: str) -> int:
        if (game_id := self._find(name)) is None:
            raise NoSuchSave(name)
        return game_id

    def revision(self, game_id: int) -> int | None:
        """None if there is no such game."""
        revision: int | None = self._db.value("SELECT revision FROM games WHERE id = ?", game_id)
        return revision

    def revisions(self, game_ids: Collection[int]) -> dict[int, int]:
        sql = f"SELECT id, revision FROM games WHERE id IN ({marks(game_ids) or 'NULL'})"
        return {row["id"]: row["revision"] for row in self._db.query(sql, *game_ids)}

    def get(self, name: str) -> GameRow:
        if not (rows := self._db.query(f"SELECT {_FIELDS} FROM games WHERE id = ?", self.id_of(name))):
            raise NoSuchSave(name)
        try:
            row = _game_row(rows[0])
        except (ValueError, TypeError) as error:
            raise Damaged(name, error) from None
        return replace(row, snapshot=row.snapshot or self._logs.packed_state(row.id, "snapshot"))

    def name_of(self, game_id: int) -> str | None:
        name: str | None = self._db.value("SELECT name FROM games WHERE id = ?", game_id)
        return name

    def guild_of(self, name: str) -> str | None:
        guild: str | None = self._db.value("SELECT guild FROM games WHERE name = ?", name)
        return guild

    def opening(self, row: GameRow) -> str:
        opening = self._db.value("SELECT opening FROM games WHERE id = ?", row.id)
        return str(opening or self._logs.packed_state(row.id, "opening"))

    def log(self, row: GameRow, start: int = 0) -> list[Entry]:
        entries = self._logs.between(row.id, start, row.length)
        if len(entries) != row.length - start:
            raise Damaged(row.name, "its log has gaps") if self.revision(row.id) == row.revision else Stale
        return entries

    def log_since(self, row: GameRow, revision: int) -> list[Entry] | None:
        """The entries that lead from a revision to the row's. None for an undone or unknown one."""
        if revision > row.revision or (revision < row.undone_at and not self._logs.stands(row.id, revision)):
            return None
        entries = self._logs.between_revisions(row.id, revision, row.revision)
        # Asked last, since an undo may have cut the log after the row was loaded.
        whole = self._db.value("SELECT undone_at <= ? FROM games WHERE id = ?", row.revision, row.id)
        return entries if whole else None

    def latest_run(self, game_id: int, seats: Sequence[int]) -> int:
        """Where in the log the last unbroken run of moves by one of these seats began."""
        start = number = 0
        for seat, run in groupby(self._logs.seats(game_id)):
            if seat in seats:
                start = number
            number += len(list(run))
        return start

    def listing(self, member: str | None = None) -> list[Listed]:
        """Newest first. It reads no snapshot, so a damaged one hides nothing."""
        sql = """SELECT CAST(name AS TEXT) AS name, CAST(game AS TEXT) AS game,
            CAST(progress AS TEXT) AS progress, over, CAST(length AS INTEGER) AS moves,
            CAST(updated AS DOUBLE PRECISION) AS updated FROM games"""
        if member is None:
            rows = self._db.query(f"{sql} ORDER BY updated DESC")
        else:
            sql += " JOIN players ON game_id = id WHERE member = ? ORDER BY updated DESC"
            rows = self._db.query(sql, member)
        return [_listed(row) for row in rows]

    def overdue(self, now: float, *, not_of: str) -> list[str]:
        """The games whose time has run out, but for one member's."""
        sql = """SELECT name FROM games WHERE deadline <= ?
            AND NOT EXISTS (SELECT 1 FROM players WHERE game_id = id AND member = ?)"""
        return [row["name"] for row in self._db.query(sql, now, not_of)]

    def set_voice(self, row: GameRow) -> None:
        self._db.write("UPDATE games SET voice = ? WHERE id = ?", row.voice, row.id)

    def delete(self, game_id: int) -> None:
        self._db.write("DELETE FROM games WHERE id = ?", game_id)

    def prune(self, before: float) -> int:
        """Delete some of the games that had ended by then, and count them. Their results stay."""
        sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE over AND updated < ? LIMIT ?)"
        return self._db.write(sql, before, _PRUNED_AT_ONCE).rowcount

    def note(self, game_id: int, key: str) -> str | None:
        """Something kept with a game but outside its log, such as talk."""
        value: str | None = self._db.value(
            "SELECT value FROM notes WHERE game_id = ? AND key = ?", game_id, key
        )
        return value

    def set_note(self, game_id: int, key: str, value: str) -> None:
        sql = """INSERT INTO notes (game_id, key, value) SELECT id, ?, ? FROM games WHERE id = ?
            ON CONFLICT (game_id, key) DO UPDATE SET value = excluded.value"""
        self._db.write(sql, key, value, game_id)

    def numbered_note(self, game_id: int, key: str) -> tuple[int, str] | None:
        """The revision and value that `keep_newer_note` has kept."""
        sql = "SELECT revision, value FROM notes WHERE game_id = ? AND key = ? AND revision IS NOT NULL"
        return next(((row["revision"], row["value"]) for row in self._db.query(sql, game_id, key)), None)

    def keep_newer_note(self, game_id: int, key: str, revision: int, value: str) -> None:
        """Store a note, unless the one there is of a later revision."""
        sql = """INSERT INTO notes (game_id, key, revision, value) SELECT id, ?, ?, ? FROM games WHERE id = ?
            ON CONFLICT (game_id, key) DO UPDATE SET revision = excluded.revision, value = excluded.value
            WHERE notes.revision IS NULL OR notes.revision <= excluded.revision"""
        self._db.write(sql, key, revision, value, game_id)
        self._db.announce(game_id)

    def delete_note(self, game_id: int, key: str) -> None:
        self._db.write("DELETE FROM notes WHERE game_id = ? AND key = ?", game_id, key)
