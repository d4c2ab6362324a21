"""What every game takes from a theme pack: its names. The rest of the file is a game's to read."""

from typing import Annotated

from pydantic import ConfigDict

from gm.content.wordbook import Motif
from gm.validation import AnyCase, Name, Sentence, Written


class _Part(Written):
    model_config = ConfigDict(extra="ignore")


class PackCard(_Part):
    name: Name
    role: Annotated[str, AnyCase]
    flavor: Sentence = ""


class PackPlace(_Part):
    name: Name
    flavor: Sentence = ""


class Pack(_Part):
    name: Name
    blurb: Sentence = ""
    words: Motif = Motif.model_construct()
    terrains: tuple[PackPlace, ...] = ()
    cards: tuple[PackCard, ...]
