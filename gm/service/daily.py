"""The daily challenge: one try a day, a streak, and a community's table."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from gm.service.users import User, public_name
from gm.store.store import Store


def today() -> date:
    return datetime.now(UTC).date()


def daily_seed() -> int:
    return today().toordinal()


def daily_save(game: str) -> str:
    return f"daily-{game}-{today()}"


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyEntry:
    name: str
    summary: str
    is_over: bool
    streak: int


class Daily:
    def __init__(self, store: Store) -> None:
        self._store = store

    def has_tried(self, user: User, game: str) -> bool:
        return self._record(user.id, game)[0] == today().toordinal()

    def note_try(self, user: User, game: str) -> None:
        if not self.has_tried(user, game):
            record = f"{today().toordinal()} {self.streak(user.id, game) + 1}"
            self._store.set_fact(f"member {user.id}", f"daily {game}", record)

    def streak(self, user: str, game: str) -> int:
        """The days in a row on which they took it up. It stands until a whole day is missed."""
        day, days = self._record(user, game)
        return days if today().toordinal() - day <= 1 else 0

    def table(self, user: User, game: str) -> list[DailyEntry]:
        """Today's: those who have finished, the best first, and then those who are playing."""
        store, start = self._store, daily_save(game)
        results = store.results.named_like(user.community, game, start)
        entries = [(each.member, each.summary, True) for each in results]
        entries += [(*each, False) for each in store.community.playing(user.community, start)]
        return [
            DailyEntry(
                name=public_name(store, member),
                summary=summary or "just begun",
                is_over=is_over,
                streak=self.streak(member, game),
            )
            for member, summary, is_over in entries
            if user.community or member == user.id
        ]

    def _record(self, user: str, game: str) -> tuple[int, int]:
        day, days = (self._store.fact(f"member {user}", f"daily {game}") or "0 0").split()
        return int(day), int(days)
