"""What every game takes from a theme pack: its names. The rest of the file is a game's to read."""

from typing import Annotated

from pydantic import ConfigDict, Field

from gm.content.wordbook import Motif
from gm.validation import AnyCase, Emoji, Name, Sentence, Written


class _Part(Written):
    model_config = ConfigDict(extra="ignore")


class PackRule(_Part):
    do: Annotated[str, AnyCase]


class PackCard(_Part):
    name: Name
    emoji: Emoji = ""
    role: Annotated[str, AnyCase]
    hero: bool = False
    """Whether a player's own name suits it: "Luna the Mouser"."""
    keywords: tuple[Annotated[str, AnyCase], ...] = ()
    rules: tuple[PackRule, ...] = ()
    flavor: Sentence = ""


class PackPlace(_Part):
    name: Name
    emoji: Emoji = ""
    flavor: Sentence = ""


class PackHead(_Part):
    name: Name
    emoji: Emoji = ""
    blurb: Sentence = ""
    aliases: Annotated[tuple[Name, ...], Field(max_length=200)] = ()
    """Other words for it. A theme that has one of them is dealt these cards."""


class Pack(PackHead):
    words: Motif = Motif.model_construct()
    terrains: tuple[PackPlace, ...] = ()
    cards: tuple[PackCard, ...]
