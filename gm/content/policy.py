"""A server's own rules for the story."""

import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ContentPolicy:
    voice: str | None = None
    rating: str = "teen"
    """`family`, `teen` or `mature`."""
    blocked: tuple[str, ...] = ()

    @property
    def blocklist(self) -> re.Pattern[str] | None:
        """Finds a blocked word, or its plural, in any letter case."""
        words = "|".join(map(re.escape, self.blocked))
        return re.compile(rf"(?<![a-z])(?:{words})(?:e?s)?(?![a-z])", re.IGNORECASE) if words else None
