"""A stored game, opened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.game import Event, Move, seen_by
from gm.errors import BadInput, Failure, Stale
from gm.games import kit_for
from gm.games.kit import AnyKit
from gm.games.records import NewerFormat, load_records, load_state
from gm.store.games import Damaged, GameRow
from gm.store.logs import Entry

IMPORTED, IMPORTED_CONTENT = "imported", "heirlooms"
"""The keys of an imported game's notes."""


def read_state(game: str, snapshot: str) -> object:
    return load_state(kit_for(game), snapshot)


@dataclass(frozen=True, slots=True)
class Save:
    row: GameRow
    kit: AnyKit
    state: object
    """Shared with other readers, so a change is made to a copy."""
    _views: dict[int | None, object] = field(default_factory=dict, init=False, repr=False, compare=False)

    @classmethod
    def open(cls, row: GameRow, read: Callable[[str, str], object] = read_state) -> "Save":
        try:
            kit = kit_for(row.game)
            if row.rules_version > kit.game.rules_version:
                raise NewerFormat
            return cls(row, kit, read(row.game, row.snapshot))
        except BadInput:
            raise Damaged(row.name, f"there is no game called “{row.game[:40]}”") from None
        except NewerFormat:
            raise Failure(
                f"“{row.name}” was saved by a newer gamemaster. Upgrade gamemaster to play it."
            ) from None
        except ValueError as error:
            raise Damaged(row.name, f"its snapshot cannot be read: {str(error).splitlines()[0]}") from None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.row.seats) if seat.member]

    @property
    def is_shared(self) -> bool:
        """True between different members, and so not in hot seat."""
        return len({self.row.seats[seat].member for seat in self.people}) > 1

    @property
    def awaited(self) -> list[int]:
        """The people who may move now."""
        actors = self.kit.game.actors(self.state)
        return [seat for seat in self.people if seat in actors]

    @property
    def waits_for_host(self) -> bool:
        """True while a bot has yet to move, or content to be made."""
        game = self.kit.game
        return game.need(self.state) is not None or len(game.actors(self.state)) > len(self.awaited)

    def check_decision(self, seat: int, decision: int | None) -> None:
        if decision not in (None, self.row.decisions[seat]):
            raise Stale

    def view(self, seat: int | None) -> object:
        """Built once for each seat, since many parts of one move read it."""
        if seat not in self._views:
            self._views[seat] = self.kit.game.view(self.state, seat)
        return self._views[seat]

    def legal(self, seat: int) -> list[Move]:
        return self.kit.game.legal(self.state, seat)

    def events(self, seat: int | None, entries: Sequence[Entry]) -> list[Event]:
        """What a seat may know of some entries of the log."""
        try:
            return seen_by(
                (event for entry in entries for event in load_records(self.kit, entry.events)), seat
            )
        except (ValueError, TypeError) as error:
            raise Damaged(self.row.name, error) from None


class Notice(NamedTuple):
    """Why content is not what was asked for."""

    text: str
    seat: int | None = None
    """Who alone may read it, since it may quote their cards."""


@dataclass(frozen=True, slots=True)
class Report:
    """What came of a request, already stored."""

    save: Save
    all_events: Sequence[Event] = ()
    """Secret ones too. Front ends read `events`."""
    notices: Sequence[Notice] = ()

    def events(self, seat: int | None) -> list[Event]:
        return seen_by(self.all_events, seat)

    def then(self, later: "Report") -> "Report":
        return Report(later.save, [*self.all_events, *later.all_events], [*self.notices, *later.notices])
