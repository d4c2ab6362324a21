"""The owner's `[web]` table in settings.toml."""

from typing import Annotated, Literal

from pydantic import Field

from gm.settings import Settings
from gm.validation import AnyCase, Written, validate


class Config(Written):
    address: str = Field(default="", max_length=200, pattern=r"^(https?://[^/\s@]+/?)?$")
    """Where others reach this server, such as https://cards.example.org. Links are made with it."""
    guests: Annotated[Literal["invited", "anyone"], AnyCase] = "invited"
    requests_a_minute: int = Field(default=600, ge=1)
    """For each guest."""
    new_guests_an_hour: int = Field(default=20, ge=1)
    """From each network address."""

    @property
    def origin(self) -> str:
        return self.address.rstrip("/").lower()


def read_config(settings: Settings) -> Config:
    return validate(Config, settings.web, f"{settings.home / 'settings.toml'}, [web]")
