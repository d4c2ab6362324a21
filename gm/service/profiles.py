"""What one user has achieved in a community."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.games import GAMES, kit_for
from gm.service.daily import Daily
from gm.service.users import User
from gm.store.results import ResultRow
from gm.store.store import Store
from gm.table import duels

_TITLES = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRecord:
    title: str
    finished: int
    rank: int | None
    duels: int
    duels_won: int
    best: str | None
    streak: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    name: str
    records: tuple[GameRecord, ...]
    titles: tuple[str, ...]
    """The finest first."""
    best_save: str | None
    """The best campaign that is still stored."""


class Profiles:
    def __init__(self, store: Store, daily: Daily) -> None:
        self._store, self._daily = store, daily

    def of(self, user: User) -> Profile:
        here = (each for each in self._store.results.history(user.id) if each.guild == user.community)
        results = sorted(here, key=lambda each: (not each.ranked, -each.score))
        records = (
            self._record(user, game, [each for each in results if each.game == game]) for game in GAMES
        )
        titled = [each for each in results if each.title]
        return Profile(
            name=user.name,
            records=tuple(record for record in records if record.finished or record.streak),
            titles=tuple(dict.fromkeys(each.title for each in titled if each.title))[:_TITLES],
            best_save=next(filter(None, (self._store.games.name_of(each.game_id) for each in titled)), None),
        )

    def _record(self, user: User, game: str, results: Sequence[ResultRow]) -> GameRecord:
        ranked = [each for each in results if each.ranked]
        fought = [each for each in ranked if each.board == duels.BOARD]
        is_rated = any(each.rating_change for each in ranked)
        return GameRecord(
            title=kit_for(game).title,
            finished=len(results),
            rank=self._store.results.rating(user.id, game) if is_rated else None,
            duels=len(fought),
            duels_won=sum(each.score > 0 for each in fought),
            best=next((each.summary for each in ranked if each.board != duels.BOARD), None),
            streak=self._daily.streak(user.id, game),
        )
