"""The offline generator's reading of a theme: the player's own words, and others that go with them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from gm.content.phrases import FILLER, LINKS, singular
from gm.content.wordbook import Motif

M_co = TypeVar("M_co", bound=Motif, covariant=True)

_MAX_WORD = 14
_ENOUGH = 4


def _words(theme: str) -> list[str]:
    """An emoji stands for its name. Japanese and Chinese part at their joining particles."""
    spelled = "".join(
        f" {unicodedata.name(char, '')} " if unicodedata.category(char) == "So" else char for char in theme
    )
    pieces = "".join(
        c if unicodedata.category(c)[0] in "LMN" or c in "'-" else " " for c in spelled.casefold()
    )
    words = [word.strip("'-")[:_MAX_WORD] for word in re.split(r"[\sのと的之]+", pieces)]
    return [word for word in words if word and word not in FILLER]


@dataclass(frozen=True, slots=True)
class Lexicon(Generic[M_co]):
    subject: str
    """What the theme is about: "Librarian"."""
    qualities: tuple[str, ...]
    """The theme's other words: "Angry"."""
    adjectives: tuple[str, ...]
    folk: tuple[str, ...]
    things: tuple[str, ...]
    places: tuple[str, ...]
    motifs: tuple[M_co, ...]
    """Those that the theme called up."""


def read_theme(theme: str, known: Mapping[str, M_co], own: Sequence[M_co] = ()) -> Lexicon[M_co]:
    """`own` are words written for this theme, which come before any motif's."""
    words = _words(theme)
    link = next((place for place, word in enumerate(words) if place and word in LINKS), len(words))
    subject = words[link - 1] if words else theme[:_MAX_WORD]
    others = [word for word in dict.fromkeys(words) if word != subject and word not in LINKS][:4]
    motifs = list(own)
    for word in (subject, *others):
        motifs += [motif for motif in known.values() if _calls_up(word, motif) and motif not in motifs]
    motifs = motifs[: len(own) if any(len(motif.folk) >= _ENOUGH for motif in own) else max(2, len(own))]
    plain = known["plain"]

    def gather(field: str) -> tuple[str, ...]:
        found = [word for motif in motifs for word in getattr(motif, field)]
        return tuple(dict.fromkeys(found if len(found) >= _ENOUGH else [*found, *getattr(plain, field)]))

    return Lexicon(
        singular(subject).capitalize(),
        tuple(singular(word).capitalize() for word in others),
        gather("adjectives"),
        gather("folk"),
        gather("things"),
        gather("places"),
        tuple(motifs),
    )


def _calls_up(word: str, motif: Motif) -> bool:
    stem = singular(word)
    return any(
        stem == cue or (len(cue) > 4 and word.startswith(cue)) or (not cue.isascii() and cue in word)
        for cue in motif.cues
    )
