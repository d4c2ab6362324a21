"""The words of a theme that colour a subject: angry, tiny, undead."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import ConfigDict

from gm.content.wordbook import Filled, Names
from gm.validation import AnyKeys, Name, Written


class Quality(Written):
    """What it does to a card is a game's to read."""

    model_config = ConfigDict(extra="ignore")

    cues: Names
    adjectives: Annotated[Names, Filled]


class Qualities(Written):
    qualities: Annotated[Mapping[str, Quality], AnyKeys]
    last_resort: Mapping[Name, Names]
    """By subject: words too vague to be aliases, which lead to it only if nothing else leads anywhere."""
