"""A game's log: a row for each entry while it runs, and packed with its states once it is over."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass
from typing import Literal

from gm.store.database import Database


@dataclass(frozen=True, slots=True)
class Entry:
    """A seat's move, or content, and the events that followed. Content and events are JSON."""

    seat: int | None
    move: str | None
    content: str | None
    events: str
    revision: int | None = None
    """The revision that stored it, which the moves of one line share. None if it is not known."""


class Logs:
    """Rows are read before the pack, so that a game which ends in between is still found."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def end_with(self, game_id: int, length: int, revision: int, entries: Sequence[Entry]) -> None:
        """Make these the last entries of a log of that length."""
        self._db.write("DELETE FROM log WHERE game_id = ? AND number >= ?", game_id, length)
        for number, entry in enumerate(entries, length - len(entries)):
            self._db.insert(
                "log", asdict(entry) | {"game_id": game_id, "number": number, "revision": revision}
            )

    def between(self, game_id: int, start: int, stop: int) -> list[Entry]:
        return (
            self._rows(game_id, "number >= ? AND number < ?", start, stop)
            or self._packed(game_id)[start:stop]
        )

    def between_revisions(self, game_id: int, after: int, last: int) -> list[Entry]:
        rows = self._rows(game_id, "revision > ? AND revision <= ?", after, last)
        return rows or [entry for entry in self._packed(game_id) if after < (entry.revision or 0) <= last]

    def stands(self, game_id: int, revision: int) -> bool:
        """Undo cuts from the end, and never into what a game was created with."""
        return revision == 0 or bool(self.between_revisions(game_id, revision - 1, revision))

    def seats(self, game_id: int) -> list[int | None]:
        """Whose move each entry is."""
        rows = self._db.query("SELECT seat FROM log WHERE game_id = ? ORDER BY number", game_id)
        return [row["seat"] for row in rows] or [entry.seat for entry in self._packed(game_id)]

    def pack(self, game_id: int, opening: str, snapshot: str) -> None:
        """Compressed as a whole, a log takes a quarter of what its entries would take one by one."""
        entries = [astuple(entry) for entry in (*self._packed(game_id), *self._rows(game_id, "TRUE"))]
        parts = {"opening": opening, "snapshot": snapshot, "log": entries}
        row = {name: zlib.compress(json.dumps(part).encode()) for name, part in parts.items()}
        again = "ON CONFLICT (game_id) DO UPDATE SET snapshot = excluded.snapshot, log = excluded.log"
        self._db.insert("packed", {"game_id": game_id, **row}, again)
        self._db.write("UPDATE games SET opening = '', snapshot = '' WHERE id = ?", game_id)
        self._db.write("DELETE FROM log WHERE game_id = ?", game_id)

    def packed_state(self, game_id: int, which: Literal["opening", "snapshot"]) -> str:
        return str(json.loads(self._unpack(game_id, which) or '""'))

    def _packed(self, game_id: int) -> list[Entry]:
        return [Entry(*entry) for entry in json.loads(self._unpack(game_id, "log") or "[]")]

    def _unpack(self, game_id: int, part: str) -> bytes:
        """Empty if it is missing or damaged, which shows as a gap in the log or an unreadable state."""
        try:
            return zlib.decompress(self._db.value(f"SELECT {part} FROM packed WHERE game_id = ?", game_id))
        except (zlib.error, TypeError):
            return b""

    def _rows(self, game_id: int, condition: str, *values: int) -> list[Entry]:
        sql = (
            f"SELECT {', '.join(Entry.__slots__)} FROM log WHERE game_id = ? AND {condition} ORDER BY number"
        )
        return [Entry(**row) for row in self._db.query(sql, game_id, *values)]
