"""What a campaign brings to a game's content: a voice, lore, and a folder of its own files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gm.files.finding import layered, slug

_LORE_AT_ONCE = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Backdrop:
    game: str = ""
    campaign: str = ""
    voice: str | None = None
    lore: Sequence[tuple[Sequence[str], str]] = ()
    """Keywords, and what a model is told when one of them comes up."""

    def folder(self, home: Path) -> Path | None:
        """Beside the campaign's file, under the same name. It is laid out as a home folder is."""
        file = (
            layered(home, f"campaigns/{self.game}", ".toml").get(slug(self.campaign))
            if self.campaign
            else None
        )
        return file.with_suffix("") if file and file.with_suffix("").is_dir() else None

    def lore_for(self, variables: Mapping[str, object]) -> list[str]:
        """The first few entries that a request speaks of."""
        text = "\n".join(_words(variables)) if self.lore else ""
        return [
            lore
            for keywords, lore in self.lore
            if any(
                re.search(rf"(?<![a-z]){re.escape(word)}(?:e?s)?(?![a-z])", text, re.I) for word in keywords
            )
        ][:_LORE_AT_ONCE]


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        # The card language is the same in every request, so its words are nobody's subject.
        yield from _words([inner for key, inner in value.items() if key != "parts"])
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _words(inner)
