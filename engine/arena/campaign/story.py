"""What a writer may put around a campaign's matches (AR-17)."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.arena.cards.model import Card

Passage: TypeAlias = tuple[str, ...]
"""Paragraphs."""

END = "end"
"""Where a story goes when it is over. Any other `next` is the id of a scene or an opponent."""


@dataclass(frozen=True, slots=True)
class Choice:
    text: str
    next: str


@dataclass(frozen=True, slots=True)
class Scene:
    id: str
    title: str = ""
    text: Passage = ()
    question: str = ""
    choices: tuple[Choice, ...] = ()
    next: str = END
    legacy: str = ""
    """The title that a player who comes this way is remembered by."""

    @property
    def exits(self) -> list[str]:
        return [choice.next for choice in self.choices] or [self.next]


@dataclass(frozen=True, slots=True)
class Episode:
    """An opponent's part in a story."""

    id: str
    next: str
    next_if_lost: str
    before: Passage = ()
    won: Passage = ()
    lost: Passage = ()

    @property
    def exits(self) -> list[str]:
        return [self.next, self.next_if_lost]


@dataclass(frozen=True, slots=True)
class Story:
    start: str
    episodes: tuple[Episode, ...]
    """One for each rung of its ladder."""
    scenes: tuple[Scene, ...] = ()
    prologue: Passage = ()
    epilogue: Passage = ()
    defeat: Passage = ()
    """Told in place of the epilogue when three losses end it."""
    defeat_legacy: str = ""

    @property
    def parts(self) -> dict[str, Scene | Episode]:
        return {scene.id: scene for scene in self.scenes} | {episode.id: episode for episode in self.episodes}

    def reachable(self, start: str, *, past_matches: bool = True) -> list[Scene | Episode]:
        parts, ids = self.parts, [start]
        for id in ids:
            if (part := parts.get(id)) and (past_matches or isinstance(part, Scene)):
                ids += [exit for exit in dict.fromkeys(part.exits) if exit not in ids]
        return [parts[id] for id in ids if id in parts]

    def next_rungs(self, start: str) -> list[int]:
        """The places of the opponents that could be met first from there."""
        ahead = self.reachable(start, past_matches=False)
        return [place for place, episode in enumerate(self.episodes) if episode in ahead]


@dataclass(frozen=True, slots=True)
class Hero:
    """The deck that every player of a campaign is given."""

    theme: str
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Lore:
    keywords: tuple[str, ...]
    text: str
