"""Saved games: a snapshot to resume from, and the log that leads to it."""

import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from gm.errors import BadInput, Failure
from gm.store.database import Database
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
    """Who sits there: `local` in a terminal, a member's id on Discord, None for a bot."""
    level: int


@dataclass(frozen=True, slots=True)
class Entry:
    """A seat's move, or content, and the events that followed. Content and events are JSON."""

    seat: int | None
    move: str | None
    content: str | None
    events: str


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


def _columns(row: GameRow) -> dict[str, Any]:
    columns = asdict(row)
    del columns["id"]
    return columns | {"seats": json.dumps(columns["seats"]), "decisions": json.dumps(row.decisions)}


_FIELDS = ", ".join(GameRow.__slots__)


class Games:
    def __init__(self, db: Database) -> None:
        self._db = db

    def create(self, row: GameRow, opening: str, entries: Sequence[Entry] = ()) -> GameRow:
        with self._db.transaction():
            try:
                row = replace(row, id=self._db.insert("games", _columns(row) | {"opening": opening}))
            except sqlite3.IntegrityError:
                raise BadInput(f"A save called “{row.name}” already exists. Choose another name.") from None
            for member in {seat.member for seat in row.seats if seat.member}:
                self._db.insert("players", {"member": member, "game_id": row.id})
            self._append(row.id, 0, entries)
        return row

    def update(self, row: GameRow, entries: Sequence[Entry]) -> GameRow:
        """Store a loaded row, changed, with the entries that end its log. A shorter log is cut."""
        stored = replace(row, revision=row.revision + 1, updated=time.time())
        columns = _columns(stored)
        with self._db.transaction():
            sql = f"UPDATE games SET {', '.join(f'{c} = ?' for c in columns)} WHERE id = ? AND revision = ?"
            if not self._db.write(sql, *columns.values(), row.id, row.revision).rowcount:
                raise Conflict
            start = row.length - len(entries)
            self._db.write("DELETE FROM log WHERE game_id = ? AND number >= ?", row.id, start)
            self._append(row.id, start, entries)
        return stored

    def _append(self, game_id: int, start: int, entries: Sequence[Entry]) -> None:
        for number, entry in enumerate(entries, start):
            self._db.insert("log", {"game_id": game_id, "number": number, **asdict(entry)})

    def exists(self, name: str) -> bool:
        return bool(self._db.value("SELECT 1 FROM games WHERE name = ?", name))

    def id_of(self, name: str) -> int:
        game_id: int | None = self._db.value("SELECT id FROM games WHERE name = ?", printable(name))
        if game_id is None:
            raise BadInput(f"There is no save called “{name[:60]}”. `gamemaster saves` lists them.")
        return game_id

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
        sql = """SELECT seat, move, content, events FROM log
            WHERE game_id = ? AND number >= ? AND number < ? ORDER BY number"""
        entries = [Entry(**entry) for entry in self._db.query(sql, row.id, start, row.length)]
        if len(entries) != row.length - start:
            raise Damaged(row.name, "its log has gaps")
        return entries

    def listing(self, member: str | None = None) -> list[Listed]:
        """Newest first. It reads no snapshot, so a damaged one hides nothing."""
        sql = """SELECT CAST(name AS TEXT) AS name, CAST(game AS TEXT) AS game,
            CAST(progress AS TEXT) AS progress, over, CAST(length AS INTEGER) AS moves,
            CAST(updated AS REAL) AS updated FROM games"""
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
        """Something kept with a game but outside its log, such as prefetched content."""
        value: str | None = self._db.value(
            "SELECT value FROM notes WHERE game_id = ? AND key = ?", game_id, key
        )
        return value

    def set_note(self, game_id: int, key: str, value: str) -> None:
        sql = "INSERT OR REPLACE INTO notes SELECT id, ?, ? FROM games WHERE id = ?"
        self._db.write(sql, key, value, game_id)
