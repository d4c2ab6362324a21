"""What a front end asks for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

MAX_LINE = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class Action:
    """A typed line, or else the id of a choice."""

    line: str = ""
    choice: str | None = None
    decision: int | None = None
    """The one that the player was looking at. If it has passed, a move is refused as `Stale`."""
    seat: int | None = None
    """For a user with several. Default: the first that is awaited."""
    watch: bool = False
    """True to be given a `Show` of what follows."""


@dataclass(frozen=True, slots=True, kw_only=True)
class NewGame:
    game: str
    save: str | None = None
    themes: tuple[str, ...] = ()
    seed: int | None = None
    players: int = 1
    """People who share the user's keyboard."""
    level: int | None = None
    campaign: str | None = None
    match: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    config: Path | None = None
    voice: str | None = None
    daily: bool = False
    ranked: bool = True
    """False opts out. True is only a wish, which `policy.is_ranked` may deny."""

    @property
    def is_customised(self) -> bool:
        """True if anything was chosen that a resumed game would not take up."""
        chosen = self.themes or self.level or self.campaign or self.options or self.config
        return bool(chosen) or self.seed is not None or self.players > 1 or (self.match or 1) > 1
