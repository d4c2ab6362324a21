"""The owner's `[discord]` table in settings.toml."""

import os
from typing import Annotated, Self

from pydantic import Field, model_validator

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
    shard_count: int = Field(default=1, ge=1)
    """Of the whole bot."""
    shard_ids: tuple[int, ...] = ()
    """Those that this process runs. Empty: all."""

    @model_validator(mode="after")
    def _known_shards(self) -> Self:
        ids = self.shard_ids
        if len(set(ids)) < len(ids) or not all(0 <= id < self.shard_count for id in ids):
            raise ValueError(f"shard_ids: each is from 0 to {self.shard_count - 1}, and is given once")
        return self

    def serves(self, community: str) -> bool:
        """By Discord's formula. What belongs to no server is shard 0's, as direct messages are."""
        shard = (int(community) >> 22) % self.shard_count if community.isdecimal() else 0
        return not self.shard_ids or shard in self.shard_ids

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
    """The shards may also come from variables, so that processes can share one file."""
    values, origin = dict(settings.discord), f"{settings.home / 'settings.toml'}, [discord]"
    for key in "shard_count", "shard_ids":
        if value := os.environ.get(variable := f"GAMEMASTER_{key.upper()}", "").strip():
            values[key] = value.split(",") if key == "shard_ids" else value
            origin += f" with {variable}"
    return validate(Config, values, origin)
