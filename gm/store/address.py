"""Where a store is. `Settings.store_address` gives one."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Postgres:
    url: str = field(repr=False)
    connections: int
    """The most that one process pools."""


Address = Path | Postgres
"""A path is a SQLite file's."""
