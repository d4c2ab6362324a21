"""The owner's `[discord]` table in settings.toml."""

from typing import Annotated

from pydantic import Field

from gm.service import Limits
from gm.settings import Settings
from gm.validation import Written, validate

Tokens = Annotated[int, Field(ge=0, strict=True)]
Count = Annotated[int, Field(ge=1, strict=True)]


class Config(Written):
    servers: tuple[int, ...] = ()
    """The servers that may play. Empty: any."""
    direct_messages: bool = True
    daily_tokens: Tokens = 2_000_000
    daily_tokens_per_server: Tokens = 1_000_000
    daily_tokens_per_member: Tokens = 150_000
    games_per_server: Count = 500
    games_per_member: Count = 10
    idle_minutes: Count = 24 * 60
    """How long a duel waits for a move."""
    challenge_minutes: Count = 60
    lobby_seconds: Count = 120
    lobby_rank_gap: Count = 200
    model_jobs: Count = 12
    """Games whose content is made at once. Decks are playtested, so many more would only share one core."""

    @property
    def limits(self) -> Limits:
        return Limits(
            daily_tokens=self.daily_tokens,
            daily_tokens_per_community=self.daily_tokens_per_server,
            daily_tokens_per_user=self.daily_tokens_per_member,
            games_per_community=self.games_per_server,
            games_per_user=self.games_per_member,
            idle_seconds=60 * self.idle_minutes,
            challenge_seconds=60 * self.challenge_minutes,
            lobby_seconds=self.lobby_seconds,
            lobby_rank_gap=self.lobby_rank_gap,
            model_jobs=self.model_jobs,
        )


def read_config(settings: Settings) -> Config:
    return validate(Config, settings.discord, f"{settings.home / 'settings.toml'}, [discord]")
