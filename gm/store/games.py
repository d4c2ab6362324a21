"""Saved games: a snapshot to resume from, and the log that leads to it."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from gm.errors import BadInput, Failure, Stale
from gm.store.database import Database, marks
from gm.store.results import ResultRow, Results
from gm.text import printable

MAX_SEED = 2**63 - 1


class Conflict(Exception):
    """Someone else stored a move since this game was loaded."""


class Damaged(Failure):
    def __init__(self, name: str, cause: object) -> None:
        super().__init__(f"The save “{name}” is damaged ({str(cause)[:200]}). It was left as it is.")


@dataclass(frozen=True, slots=True)
class Seat:
    member: str | None
    """Who sits there: a user's id, or None for a bot."""
    level: int


@dataclass(frozen=True, slots=True)
class Entry:
    """A seat's move, or content, and the events that followed. Content and events are JSON."""

    seat: int | None
    move: str | None
    content: str | None
    events: str
    revision: int | None = None
    """The revision that stored it, which the moves of one line share. None if it is not known."""


@dataclass(frozen=True, slots=True)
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


def _changing_columns(row: GameRow) -> dict[str, object]:
    """What a move may change. It leaves the voice alone, which may have been set since it was loaded."""
    names = "snapshot length revision undone_at checkpoint undoable over progress deadline updated"
    return {name: getattr(row, name) for name in names.split()} | {"decisions": json.dumps(row.decisions)}


class NameTaken(BadInput):
    def __init__(self, name: str) -> None:
        super().__init__(f"A save called “{name}” already exists. Choose another name.")


_FIELDS = ", ".join(GameRow.__slots__)
_ENTRIES = f"SELECT {', '.join(Entry.__slots__)} FROM log WHERE game_id = ?"


class Games:
    def __init__(self, db: Database) -> None:
        self._db = db

    def create(
        self, row: GameRow, opening: str, entries: Sequence[Entry] = (), notes: Mapping[str, str] = {}
    ) -> GameRow:
        columns = asdict(row) | _changing_columns(row) | {"opening": opening}
        columns["seats"] = json.dumps(columns["seats"])
        del columns["id"]
        with self._db.transaction():
            if not (made := self._db.insert("games", columns, "ON CONFLICT DO NOTHING RETURNING id").rows):
                raise NameTaken(row.name)
            row = replace(row, id=made[0]["id"])
            for member in {seat.member for seat in row.seats if seat.member}:
                self._db.insert("players", {"member": member, "game_id": row.id})
            self._append(row, entries)
            for key, value in notes.items():
                self.set_note(row.id, key, value)
        return row

    def update(self, row: GameRow, entries: Sequence[Entry], results: Sequence[ResultRow] = ()) -> GameRow:
        """Store a loaded row, changed, with the entries that end its log. A shorter log is cut."""
        stored = replace(row, revision=row.revision + 1, updated=time.time())
        columns = _changing_columns(stored)
        sql = f"""UPDATE games SET {", ".join(f"{name} = ?" for name in columns)}
            WHERE id = ? AND revision = ? RETURNING voice"""
        with self._db.transaction():
            if not (updated := self._db.write(sql, *columns.values(), row.id, row.revision).rows):
                raise Conflict
            self._db.write("DELETE FROM log WHERE game_id = ? AND number >= ?", row.id, row.length)
            self._append(stored, entries)
            for result in results:
                Results(self._db).record(result)
            if row.over:
                self._db.write("DELETE FROM requests WHERE game_id = ?", row.id)
        return replace(stored, voice=updated[0]["voice"])

    def _append(self, row: GameRow, entries: Sequence[Entry]) -> None:
        for number, entry in enumerate(entries, row.length - len(entries)):
            place = {"game_id": row.id, "number": number, "revision": row.revision}
            self._db.insert("log", asdict(entry) | place)

    def _find(self, name: str) -> int | None:
        sql = "SELECT id FROM games WHERE lower(name) = lower(?)"
        game_id: int | None = self._db.value(sql, printable(name))
        return game_id

    def exists(self, name: str) -> bool:
        return self._find(name) is not None

    def id_of(self, name: str) -> int:
        if (game_id := self._find(name)) is None:
            raise BadInput(f"There is no save called “{name[:60]}”. `gamemaster saves` lists them.")
        return game_id

    def revision(self, game_id: int) -> int | None:
        """None if there is no such game."""
        revision: int | None = self._db.value("SELECT revision FROM games WHERE id = ?", game_id)
        return revision

    def get(self, name: str) -> GameRow:
        (row,) = self._db.query(f"SELECT {_FIELDS} FROM games WHERE id = ?", self.id_of(name))
        try:
            seats = tuple(Seat(**seat) for seat in json.loads(row["seats"]))
            decisions = tuple(
                int(number) for number, _ in zip(json.loads(row["decisions"]), seats, strict=True)
            )
            numbers = {
                key: int(row[key]) for key in ("rules_version", "seed", "length", "revision", "undoable")
            }
        except (ValueError, TypeError) as error:
            raise Damaged(name, error) from None
        row.update(
            numbers, seats=seats, decisions=decisions, ranked=bool(row["ranked"]), over=bool(row["over"])
        )
        return GameRow(**row)

    def name_of(self, game_id: int) -> str | None:
        name: str | None = self._db.value("SELECT name FROM games WHERE id = ?", game_id)
        return name

    def opening(self, row: GameRow) -> str:
        return str(self._db.value("SELECT opening FROM games WHERE id = ?", row.id))

    def log(self, row: GameRow, start: int = 0) -> list[Entry]:
        sql = f"{_ENTRIES} AND number >= ? AND number < ? ORDER BY number"
        entries = [Entry(**entry) for entry in self._db.query(sql, row.id, start, row.length)]
        if len(entries) != row.length - start:
            raise Damaged(row.name, "its log has gaps") if self.revision(row.id) == row.revision else Stale
        return entries

    def log_since(self, row: GameRow, revision: int) -> list[Entry] | None:
        """The entries that lead from a revision to the row's. None after an undo, or for an unknown one."""
        if not row.undone_at <= revision <= row.revision:
            return None
        sql = f"{_ENTRIES} AND revision > ? AND revision <= ? ORDER BY number"
        entries = [Entry(**entry) for entry in self._db.query(sql, row.id, revision, row.revision)]
        # Asked last, since an undo may have cut the log after the row was loaded.
        whole = self._db.value("SELECT undone_at <= ? FROM games WHERE id = ?", revision, row.id)
        return entries if whole else None

    def latest_run(self, game_id: int, seats: Sequence[int]) -> int:
        """Where in the log the last unbroken run of moves by one of these seats began."""
        sql = f"""SELECT number, seat FROM log WHERE game_id = ? AND seat IN ({marks(seats)})
            ORDER BY number DESC LIMIT 1"""
        for last in self._db.query(sql, game_id, *seats):
            sql = """SELECT number + 1 FROM log WHERE game_id = ? AND number < ? AND coalesce(seat, -1) != ?
                ORDER BY number DESC LIMIT 1"""
            return int(self._db.value(sql, game_id, last["number"], last["seat"]) or 0)
        return 0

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
        return [replace(Listed(**row), over=bool(row["over"])) for row in rows]

    def overdue(self, now: float, *, not_of: str) -> list[str]:
        """The games whose time has run out, but for one member's."""
        sql = """SELECT name FROM games WHERE deadline <= ?
            AND NOT EXISTS (SELECT 1 FROM players WHERE game_id = id AND member = ?)"""
        return [row["name"] for row in self._db.query(sql, now, not_of)]

    def set_voice(self, row: GameRow) -> None:
        self._db.write("UPDATE games SET voice = ? WHERE id = ?", row.voice, row.id)

    def delete(self, game_id: int) -> None:
        self._db.write("DELETE FROM games WHERE id = ?", game_id)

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

    def delete_note(self, game_id: int, key: str) -> None:
        self._db.write("DELETE FROM notes WHERE game_id = ? AND key = ?", game_id, key)
