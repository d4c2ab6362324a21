"""Who should be told that a game with other people waits for them. Nobody is, unless they have asked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from gm.errors import Failure
from gm.service.users import User
from gm.store.places import Place
from gm.table.save import Save
from gm.table.table import Table

PATIENCE = 30
"""Seconds. Whoever moves within them was looking anyway."""
_MOST_NOTICE = 3600
_LOOK_BACK = 3600
"""For what fell due while the process was down."""

Cause = Literal["turn", "forfeit"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Reminder:
    user: str
    cause: Cause
    title: str
    community: str
    place: Place
    deadline: float


class Reminders:
    def __init__(self, table: Table, idle_seconds: float | None) -> None:
        self._table, self._store = table, table.store
        self._notice = min(_MOST_NOTICE, (idle_seconds or 0) / 4)

    def are_wanted_by(self, user: str) -> bool:
        return self._store.fact(f"member {user}", "reminders") == "on"

    def switch(self, user: User, *, on: bool) -> None:
        self._store.set_fact(f"member {user.id}", "reminders", "on" if on else "off")

    def due(
        self, after: float, until: float, serves: Callable[[str], bool] = lambda community: True
    ) -> list[Reminder]:
        """Those that fell due in that time. None is given twice."""
        after = max(after, until - _LOOK_BACK)
        stalled = self._store.places.changed(after - PATIENCE, until - PATIENCE)
        lapsing = self._store.places.running_out(max(until, after + self._notice), until + self._notice)
        return [
            *(reminder for name, *_ in stalled for reminder in self._of(name, "turn", serves)),
            *(reminder for name in lapsing for reminder in self._of(name, "forfeit", serves)),
        ]

    def _of(self, name: str, cause: Cause, serves: Callable[[str], bool]) -> Iterator[Reminder]:
        try:
            save = self._table.load(name)
        except Failure:  # deleted or damaged, which must not silence the other games
            return
        row, games = save.row, self._store.games
        if not (
            serves(row.guild) and save.is_shared and row.deadline and (place := self._store.places.of(row.id))
        ):
            return
        for seat in save.awaited:
            user, key = row.seats[seat].member or "", f"reminded {seat} {cause}"
            occasion = self._occasion(save, seat, cause) if self.are_wanted_by(user) else None
            if occasion and occasion != games.note(row.id, key):
                games.set_note(row.id, key, occasion)
                yield Reminder(
                    user=user,
                    cause=cause,
                    title=save.kit.title,
                    community=row.guild,
                    place=place,
                    deadline=row.deadline,
                )

    def _occasion(self, save: Save, seat: int, cause: Cause) -> str | None:
        """It changes when another reminder would be news."""
        if save.kit.rules.time_limit(save.view(None)) is not None:  # an hourglass forfeits nothing
            return "begun" if cause == "turn" else None
        last = self._store.games.log(save.row, max(0, save.row.length - 1))
        is_in_mid_turn = any(entry.seat == seat for entry in last)
        return None if cause == "turn" and is_in_mid_turn else str(save.row.decisions[seat])
