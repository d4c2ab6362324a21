"""Finished games: a user's history, Ranks and leaderboards."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.games import kit_for
from gm.service.users import User, public_name
from gm.store.results import STARTING_RATING, ResultRow
from gm.store.store import Store
from gm.store.usage import Total

_PLACES = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Placing:
    board: str
    name: str
    rank: int | None
    summary: str
    times: int
    """How often they have reached that score."""


class Standings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def history(self, user: User) -> Sequence[ResultRow]:
        return self._store.results.history(user.id)

    def rank(self, user: User, game: str) -> int:
        return self._store.results.rating(user.id, game)

    def unlocked(self, user: User, game: str) -> frozenset[str]:
        return self._store.results.unlocked(user.id, game)

    def leaderboard(self, user: User, game: str) -> list[Placing]:
        """Outside a community, a user sees only their own results."""
        kit, only = kit_for(game), None if user.community else user.id
        return [
            Placing(
                board=f"{kit.title} {entry.board}",
                name=public_name(self._store, entry.member),
                rank=max(0, STARTING_RATING + entry.rating_change) if entry.rating_change else None,
                summary=entry.summary,
                times=entry.times,
            )
            for entry in self._store.community.leaderboard(user.community, kit.name, _PLACES, only)
        ]

    def unrank(self, user: User, game: str) -> int:
        """Take a user's results off their community's leaderboard, and count them."""
        return self._store.community.unrank(user.community, kit_for(game).name, user.id)

    def usage(self, save: str | None, *, by_user: bool) -> list[Total]:
        """The model's calls and tokens."""
        return self._store.usage.totals(by_user, self._store.games.id_of(save) if save else None)
